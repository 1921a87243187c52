/** The review of a round: live totals, the words that need a look, then every pad. */

import { button, element } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { markedWord } from "../shared/word.js";
import { padCards } from "./pads.js";
import { specialText } from "./special.js";
import { flaggedWord } from "./word.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Review } from "./types.js" */

/**
 * @param {Review} review
 * @param {Child[]} urgent Comes before the words that need a look.
 */
export function reviewBoard(review, ...urgent) {
  return [
    totals(review),
    element(
      "div",
      { class: "review-board" },
      element(
        "div",
        { class: "review-rail stack" },
        ...urgent,
        needsALook(review),
        marking(review),
      ),
      padCards(review),
    ),
  ];
}

/** @param {Review} review */
function totals({ scores, leaders }) {
  const cells = scores.players.map(({ player, total }) => {
    const leads = leaders.includes(player);
    return element(
      "li",
      { "data-key": player, "data-leading": String(leads) },
      element("bdi", {}, player),
      element("strong", { "data-key": String(total) }, leads && icon("crown"), String(total)),
    );
  });
  const list = element("ol", { class: "card totals", "aria-label": "Totals" }, ...cells);
  list.style.setProperty("--columns", String(columnsFor(cells.length)));
  return list;
}

/**
 * Even rows, each short enough that a phone has room for the names.
 * @param {number} players
 */
function columnsFor(players) {
  return players <= 5 ? players : Math.min(Math.ceil(players / 2), 6);
}

/** @param {Review} review */
function needsALook(review) {
  const { flagged, scores } = review;
  if (scores.players.every(({ words }) => words.length === 0)) return null;
  return element(
    "section",
    { class: "stack flagged", "aria-labelledby": "flagged-title" },
    element(
      "h2",
      { id: "flagged-title" },
      flagged.length > 0 ? `Needs a look (${flagged.length})` : "Nothing needs a look",
    ),
    element("ul", { class: "stack" }, ...flagged.map((item) => flaggedWord(review, item))),
  );
}

/**
 * No program knows every animal or food, so for a category the group goes through the words.
 * @param {Review} review
 */
function marking({ special, snippet, scores, powers: { mark } }) {
  if (special?.kind !== "category" || !mark) return null;
  const remaining = scores.players
    .flatMap(({ words }) => words)
    .filter(({ status }) => status === "remaining");
  const chips = remaining.map(({ word, fits_special: fits }) =>
    button(
      { class: "chip", "data-key": word, "aria-pressed": String(fits) },
      () => mark(word, !fits),
      fits && icon("star"),
      markedWord(word, null),
    ),
  );
  return element(
    "section",
    { class: "card panel stack", "aria-labelledby": "marking-title" },
    element("h2", { id: "marking-title" }, `Special: ${specialText(special, snippet)}`),
    element("p", { class: "hint" }, "Tap every word that fits. Be generous."),
    element("div", { class: "chips" }, ...chips),
  );
}
