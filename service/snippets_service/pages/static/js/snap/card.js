/** A playing card. Only the rank decides a match, so it fills the face. */

import { element } from "../shared/dom.js";
import { rankName } from "./words.js";

/** @import { Face } from "./types.js" */

const SVG = "http://www.w3.org/2000/svg";

// Drawn here, as phones turn the suit characters into emoji.
const SUITS = {
  clubs:
    "M12 1a5.2 5.2 0 00-4.4 8A5.2 5.2 0 1011 16.4c-.2 3-1.3 5-3 6.6h8c-1.7-1.6-2.8-3.6-3-6.6A5.2 5.2 0 1016.4 9 5.2 5.2 0 0012 1z",
  diamonds: "M12 0q4 6.5 9.5 12Q16 17.5 12 24q-4-6.5-9.5-12Q8 6.5 12 0z",
  hearts: "M12 23C8 17.5 1 13.5 1 7.5 1 .8 9.8-.3 12 6c2.2-6.3 11-5.2 11 1.5 0 6-7 10-11 15.5z",
  spades:
    "M12 0C8.5 5 1.5 8.5 1.5 14c0 5 6.5 6.3 9.5 2.5-.2 3-1.3 5-3 6.5h8c-1.7-1.5-2.8-3.5-3-6.5 3 3.8 9.5 2.5 9.5-2.5C22.5 8.5 15.5 5 12 0z",
};

/**
 * @param {Face} face
 * @param {Record<string, string>} attributes
 */
export function faceUp(face, attributes = {}) {
  const label = `${rankName(face)} of ${face.suit}`;
  const own = { class: "snap-card", role: "img", "aria-label": label, "data-key": label };
  return element(
    "span",
    { ...own, "data-suit": face.suit, "data-rank": face.rank, ...attributes },
    element("b", {}, face.rank),
    pip(face.suit),
  );
}

/** @param {Face["suit"]} suit */
function pip(suit) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", SUITS[suit]);
  return svg;
}
