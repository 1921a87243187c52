/** The three decks and the card that is turned from them. */

import { cardFields, cardIn, specialText } from "../review/special.js";
import { form } from "../shared/controls.js";
import { button, element } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { lettersOf } from "../shared/marking.js";
import { asItIs } from "../shared/patch.js";
import { openSheet } from "../shared/sheet.js";

/** @import { Room } from "../room/screen.js" */
/** @import { Card } from "./types.js" */

const DECKS = { easy: "Easy", medium: "Medium", hard: "Hard" };

/**
 * @param {Room} room
 * @param {string} title
 */
export function decks(room, title) {
  const piles = Object.entries(DECKS).map(([difficulty, name]) =>
    button(
      { class: "deck", "data-deck": difficulty },
      () => room.act("start_round", { difficulty }),
      name,
    ),
  );
  const own = button({ class: "deck", "data-deck": "own" }, () => askForCard(room), "Your own");
  return [
    element("fieldset", { class: "group decks" }, element("legend", {}, title), ...piles, own),
  ];
}

/** @param {Room} room */
function askForCard(room) {
  const fields = cardFields();
  openSheet("A card from the box", () => [
    form(
      { class: "stack" },
      (values) => room.act("start_round", cardIn(values)),
      asItIs(fields),
      element("button", { class: "button button-main" }, "Start the round"),
    ),
  ]);
}

/** @param {Card} card */
export function cardFace({ snippet, difficulty }) {
  const face = element(
    "p",
    { class: "card-face", "data-deck": difficulty ?? "own" },
    element("strong", {}, snippet),
  );
  face.style.setProperty("--letters", String(Math.max(3, lettersOf(snippet).length)));
  return face;
}

/** @param {Card} card */
export function specialLine({ snippet, special }) {
  if (!special) return null;
  return element(
    "p",
    { class: "special" },
    icon("star"),
    element("span", {}, "+5 for the most ", element("strong", {}, specialText(special, snippet))),
  );
}
