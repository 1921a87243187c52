/** A paper pad, typed or pasted. */

import { NO_HELP } from "../shared/controls.js";
import { element } from "../shared/dom.js";
import { fold } from "../shared/marking.js";

const SEPARATORS = /[\r\n\t,;]+/;
const NUMBER_OR_BULLET = /(^|\s)(\d{1,3}[.)](?!\d)\s*|\d{1,3}(\s+|$)|[-*•–](\s+|$))/g;
const HEADING = /^(.*\s)?(words?|pad|round)$/i;
const LONGEST_PHRASE = 3;

export const PAPER_HINT = "Type or paste the words, with spaces, commas or new lines between them.";

/**
 * The words on a pad, without its title, numbers or bullets.
 * @param {string} text
 * @param {string} snippet
 * @param {string} player
 */
export function readPad(text, snippet, player) {
  /** @param {string} part */
  const holdsSnippet = (part) => fold(part).includes(fold(snippet));
  const entries = text
    .split(SEPARATORS)
    .map((entry) =>
      entry
        .replace(NUMBER_OR_BULLET, " ")
        .trim()
        .replace(/^"(.*)"$/, "$1"),
    )
    .filter(Boolean);
  const [first = ""] = entries;
  // Craig may well write his own name for CRA.
  const heading = (fold(first) === fold(player) || HEADING.test(first)) && !holdsSnippet(first);
  if (heading || first.endsWith(":")) entries.shift();
  return entries.flatMap((entry) => {
    const parts = entry.split(/\s+/);
    // In a list, “crab cake” is one entry, which the referee must see whole in order to refuse it.
    const phrase =
      entries.length > 1 && parts.length <= LONGEST_PHRASE && parts.filter(holdsSnippet).length < 2;
    return phrase ? [parts.join(" ")] : parts;
  });
}

/**
 * @param {string} name Of the box in its form.
 * @param {string} text
 */
export function padBox(name, text) {
  return element("textarea", { ...NO_HELP, name, rows: "3" }, text);
}
