/** A player's counter: their initial, on a colour that goes with their place at the table. */

import { element } from "./dom.js";
import { lettersOf } from "./marking.js";

const COLOURS = 8;

/**
 * Decoration: always put the name with it.
 * @param {string} name
 * @param {number} place In the order of joining, from 0.
 */
export function avatar(name, place) {
  const attributes = {
    class: "avatar",
    "data-colour": String(place % COLOURS),
    "aria-hidden": "true",
  };
  return element("span", attributes, lettersOf(name)[0] ?? "");
}
