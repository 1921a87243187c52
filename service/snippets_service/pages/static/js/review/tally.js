/** The cards that a player has won, beside the places still to fill. */

import { element } from "../shared/dom.js";

const MOST_DRAWN = 7;

/**
 * @param {number} cards
 * @param {number} target
 */
export function cardsWon(cards, target) {
  const label = `${cards} of ${target} cards`;
  const places = Math.max(cards, target);
  if (places > MOST_DRAWN) return element("strong", { class: "won" }, label);
  const drawn = Array.from({ length: places }, (_, at) =>
    element("span", at < cards ? { "data-won": "" } : {}),
  );
  return element("span", { class: "won", role: "img", "aria-label": label }, ...drawn);
}
