/** Which words to flag. A room's view lists them, but plain scores do not. */

/** @import { Flagged, PlayerScore, Scores, WordScore } from "../review/types.js" */

const MOST_PRESSING_FIRST = [
  "rejected",
  "noted",
  "doubtful",
  "misspelt",
  "lookalike",
  "longest",
  "challenged",
];

/**
 * @param {Scores} scores
 * @param {Flagged[]} before These keep their places, so that the list holds still under a finger.
 * @returns {Flagged[]}
 */
export function flag(scores, before) {
  const all = scores.players.flatMap((pad) =>
    pad.words
      .filter(({ status, note }) => status !== "repeated" || note)
      .map((score) => ({ player: pad.player, score, concerns: concernsOf(pad, score) })),
  );
  const kept = before.flatMap(
    (old) =>
      all.find(({ player, score }) => player === old.player && score.word === old.score.word) ?? [],
  );
  /** @param {Flagged} flagged */
  const urgency = ({ concerns: [first = ""] }) => MOST_PRESSING_FIRST.indexOf(first);
  const fresh = all
    .filter(({ score }) => score.status !== "matched" || score.note)
    .filter((item) => item.concerns.length > 0 && !kept.includes(item));
  return [...kept, ...fresh.sort((one, other) => urgency(one) - urgency(other))];
}

/**
 * @param {PlayerScore} pad
 * @param {WordScore} score
 */
function concernsOf(pad, { word, verdict, lookalikes, ruling, note }) {
  /** @type {Record<string, boolean>} */
  const holds = {
    rejected: verdict.advice === "reject",
    noted: note !== null,
    doubtful: verdict.certainty === "doubtful",
    misspelt: verdict.intended !== null,
    lookalike: lookalikes.length > 0,
    longest: pad.bonuses.brainiac > 0 && word === pad.longest_word,
    challenged: ruling !== null,
  };
  return MOST_PRESSING_FIRST.filter((concern) => holds[concern]);
}
