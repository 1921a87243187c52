/** The form on which the card and the paper pads are typed in. */

import { scoringRules } from "../review/house-rules.js";
import { PAPER_HINT, padBox, readPad } from "../review/paper.js";
import { cardFields, cardIn } from "../review/special.js";
import { folded, form } from "../shared/controls.js";
import { element } from "../shared/dom.js";
import { asItIs } from "../shared/patch.js";
import { counted } from "../shared/phrases.js";
import { changeBox, readBox } from "../timer/box.js";
import { newPlayerForm } from "../timer/tally.js";
import { changeSheet, readSheet, textOf } from "./score-sheet.js";

const card = cardFields(readBox().snippet, readSheet().special);

/**
 * @param {() => void} redraw
 * @param {() => void} onScore
 * @param {string} complaint
 */
export function entryForm(redraw, onScore, complaint) {
  const { players, snippet } = readBox();

  const pads = form(
    { id: "pads", class: "stack" },
    onScore,
    asItIs(card),
    ...players.map((name, at) => padField(name, at, snippet)),
  );
  pads.oninput = ({ currentTarget }) => {
    keep(/** @type {HTMLFormElement} */ (currentTarget));
    redraw();
  };
  const rules = scoringRules(readSheet().houseRules, (houseRules) => {
    changeSheet({ houseRules });
    redraw();
  });
  return [
    element(
      "section",
      { class: "card panel stack paper" },
      element("h1", {}, "Score the pads"),
      element(
        "p",
        { class: "hint" },
        players.length > 0
          ? PAPER_HINT
          : "Add the players, then type or paste what each one wrote.",
      ),
      pads,
      newPlayerForm(redraw),
      folded("House rules", ...rules),
    ),
    players.length > 0 &&
      element(
        "div",
        { class: "card dock stack" },
        element("p", { class: "complaint", role: "alert" }, complaint || null),
        element("button", { class: "button button-main", form: "pads" }, "Score the round"),
      ),
  ];
}

/**
 * @param {string} name
 * @param {number} place
 * @param {string} snippet
 */
function padField(name, place, snippet) {
  const text = textOf(name);
  const count = element("small", {}, counted(readPad(text, snippet, name).length, "word"));
  const label = element("span", {}, element("bdi", {}, `${name}’s pad`), " ", count);
  return element(
    "label",
    { class: "field", "data-key": name },
    label,
    padBox(`pad-${place}`, text),
  );
}

/** @param {HTMLFormElement} filled */
function keep(filled) {
  /** @type {Record<string, string>} */
  const values = {};
  new FormData(filled).forEach((value, name) => (values[name] = String(value)));
  const { snippet, special } = cardIn(values);
  changeBox({ snippet: snippet.trim() });
  changeSheet({
    special,
    pads: readBox().players.map((name, at) => [name, values[`pad-${at}`] ?? ""]),
  });
}
