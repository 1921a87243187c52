/** What became of a word, and the referee's reasons: for the word alone, and for its pad. */

import { element } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { listed } from "../shared/phrases.js";
import { isSameWord, quoted } from "../shared/word.js";
import { badge, headline } from "../verdict/stamp.js";

/** @import { Verdict } from "../verdict/types.js" */
/** @import { Scores, WordScore } from "./types.js" */

const SIGNS = /** @type {const} */ ({
  remaining: "tick",
  invalid: "cross",
  matched: "equals",
  repeated: "dash",
});

/**
 * The word on the pads, and whose it is. Of several copies, the one that stands for the rest.
 * @param {Scores} scores
 * @param {string} word
 */
export function findWord({ players }, word) {
  const places = players.flatMap(({ player, words }) =>
    words.filter((score) => isSameWord(score.word, word)).map((score) => ({ player, score })),
  );
  return places.find(({ score }) => score.status !== "repeated") ?? places[0] ?? null;
}

/** @param {WordScore} score */
export function fateOf({ status, matched_with: others, repeats }) {
  if (status === "matched") return `Matches ${listed(others)}`;
  if (status === "repeated") return `Repeats ${quoted(repeats ?? "")}`;
  return status === "remaining" ? "Counts" : "Doesn’t count";
}

/**
 * The plain word, for one such as “cát” that matches although no other pad spells it so.
 * @param {WordScore} score
 */
export function matchedAs({ status, verdict }) {
  return status === "matched" ? verdict.read_as : null;
}

/**
 * Whether the word's fate rests on a guess of the referee's.
 * @param {WordScore} score
 */
export function isUnsure({ status, ruling, note, verdict }) {
  const byVerdict = status === "remaining" || status === "invalid";
  return ruling === null && (note !== null || (byVerdict && verdict.certainty !== "sure"));
}

/** @param {WordScore} score */
export function fate(score) {
  const unsure = isUnsure(score);
  const reading = matchedAs(score);
  return element(
    "span",
    { class: "fate", "data-status": score.status, "data-unsure": String(unsure) },
    icon(unsure ? "query" : SIGNS[score.status]),
    reading ? `${fateOf(score)} as ${quoted(reading)}` : fateOf(score),
  );
}

/**
 * The verdict on the word alone, which a note outranks.
 * @param {WordScore} score
 */
export function suggestion({ verdict, note }) {
  const call = `${note ? "On its own" : "Referee"}: ${headline(verdict).toLowerCase()}. `;
  return element(
    "div",
    { class: "suggestion" },
    // A tick beside a word that its note crosses out would say the opposite of its fate.
    !note && badge(verdict),
    element("p", {}, element("strong", {}, call), verdict.explanation),
  );
}

/** @param {WordScore} score */
export function noteOn({ note, ruling }) {
  if (!note) return null;
  const lifted = ruling === "accept";
  return element(
    "p",
    { class: "note", "data-lifted": String(lifted) },
    element("strong", {}, lifted ? "Overruled: " : "Referee: "),
    note.why,
  );
}

/** @param {Verdict} verdict */
export function bestEvidence({ advice, certainty, evidence: [first] }) {
  // What a word means is beside the point when it surely breaks a rule.
  if (!first || (advice === "reject" && certainty === "sure")) return null;
  const source = element("cite", {}, first.source);
  return element("p", { class: "best-evidence" }, first.summary, " ", source);
}
