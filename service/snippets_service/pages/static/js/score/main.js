/** Full scoring for the boxed game: paper pads in, the same review as in a room, a card out. */

import { finishLook, reviewBoard } from "../review/review.js";
import { Spotlight } from "../review/spotlight.js";
import { inspectWord } from "../review/word.js";
import { ROOT, asProblem, request } from "../shared/api.js";
import { button, byId, element } from "../shared/dom.js";
import { toast } from "../shared/messages.js";
import { patch } from "../shared/patch.js";
import { listed } from "../shared/phrases.js";
import { redrawSheets } from "../shared/sheet.js";
import { isSameWord } from "../shared/word.js";
import { awardCards, readBox } from "../timer/box.js";
import { entryForm } from "./entry.js";
import { flag } from "./flags.js";
import { changeSheet, readSheet, roundRequest } from "./score-sheet.js";

/** @import { Flagged, Review, Scores } from "../review/types.js" */
/** @import { ScoreSheet } from "./score-sheet.js" */

const ASK_AGAIN_MS = 2000;

/** @type {Scores | null} */
let scores = null;
/** @type {Flagged[]} */
let flagged = [];
let spotlight = new Spotlight();
let complaint = "";
/** Counts requests, as only the latest one's reply may be shown. */
let asked = 0;

/** @param {Partial<ScoreSheet>} changes */
async function score(changes = {}) {
  const turn = ++asked;
  changeSheet({ ...changes, reviewing: true });
  try {
    /** @type {Scores} */
    const reply = await request("v1/scores", { body: roundRequest() });
    if (turn !== asked) return;
    if (!scores) scrollTo(0, 0);
    [scores, flagged, complaint] = [reply, flag(reply, flagged), ""];
    if (isSearching(reply)) setTimeout(() => turn === asked && score(), ASK_AGAIN_MS);
  } catch (error) {
    const { message, waitMs } = asProblem(error);
    if (turn !== asked) return;
    complaint = waitMs ? `${message} Then the scores will follow.` : message;
    if (scores) toast(complaint);
    if (waitMs) setTimeout(() => turn === asked && score(), waitMs);
  }
  draw();
}

/** @param {Scores} scored */
function isSearching({ players }) {
  return players.some(({ words }) => words.some(({ verdict }) => verdict.checks.web === "pending"));
}

function edit() {
  asked++;
  [scores, flagged, spotlight, complaint] = [null, [], new Spotlight(), ""];
  changeSheet({ reviewing: false });
  draw();
}

/**
 * @template Value
 * @param {[string, Value][]} decisions
 * @param {string} word
 * @param {Value | null} value Null withdraws the decision.
 * @returns {[string, Value][]}
 */
function deciding(decisions, word, value) {
  const others = decisions.filter(([other]) => !isSameWord(other, word));
  return value === null ? others : [...others, [word, value]];
}

/** @returns {Review | null} */
function review() {
  if (!scores) return null;
  const { snippet, players } = readBox();
  const { special, rulings, marks, matches } = readSheet();
  return {
    snippet,
    special,
    scores,
    flagged,
    matches,
    rulings: rulings.map(([word, ruling]) => ({ word, ruling, votes: null })),
    voting: [],
    defining: [],
    padsToCome: [],
    searching: isSearching(scores),
    names: players,
    leaders: scores.winners,
    inspect: (player, opened) => inspectWord(review, player, opened),
    powers: {
      rule: (word, ruling) => score({ rulings: deciding(rulings, word, ruling) }),
      mark: (word, fits) => score({ marks: deciding(marks, word, fits) }),
      match: ({ word, lookalikes }, matched) => {
        const others = matches.filter((words) => !words.some((other) => isSameWord(other, word)));
        score({ matches: matched ? [...others, [word, ...lookalikes]] : others });
      },
    },
  };
}

/** @param {string[]} winners */
function giveCard(winners) {
  if (!scores) return;
  scores = null;
  awardCards(winners);
  location.assign(new URL("timer", ROOT));
}

function draw() {
  const current = review();
  const main = byId("main", HTMLElement);
  redrawSheets();
  if (!current) return patch(main, ...entryForm(draw, () => score(), complaint));
  const { leaders, snippet } = current;
  patch(
    main,
    element("h1", { class: "score-title" }, `Scores for ${snippet}`),
    ...reviewBoard(current, spotlight),
    element(
      "div",
      { class: "card dock row" },
      button({}, edit, "Edit pads"),
      leaders.length > 0 &&
        button(finishLook(current), () => giveCard(leaders), `Card to ${listed(leaders)}`),
    ),
  );
}

// Back may bring the page out of the browser's cache, showing a round that is over.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
if (readSheet().reviewing) score();
else draw();
