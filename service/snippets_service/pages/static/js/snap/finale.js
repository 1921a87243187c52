/** What Snap adds to the final standings. */

import { element } from "../shared/dom.js";
import { commentary } from "./commentary.js";
import { counted, nameOf, playerOf } from "./words.js";

/** @import { SnapView } from "./types.js" */

const ENDINGS = {
  all_cards: "All 52 cards are in one hand.",
  stalemate: "No two players held the same rank, so most cards wins.",
  time_cap: "Time ran out, so most cards wins.",
  host: "The host ended the game, so most cards wins.",
  abandoned: "Everyone left the table.",
};

/**
 * @param {SnapView} view
 * @param {string} playerId
 */
export function standing(view, playerId) {
  const player = playerOf(view, playerId);
  if (!player?.dealt_in) return { score: -1, caption: "Watched" };
  const cards = player.pack + player.pile;
  const held = player.out ? "Out" : counted(cards, "card");
  return { score: cards, caption: `${held} · ${counted(player.snaps, "Snap")}` };
}

/** @param {SnapView} view */
export function epilogue(view) {
  const [quickest] = view.players
    .filter((player) => player.best_ms !== null)
    .sort((one, other) => Number(one.best_ms) - Number(other.best_ms));
  const record = quickest && `Quickest Snap: ${nameOf(view, quickest.id)}, ${quickest.best_ms} ms.`;
  // The call that ends a game is gone from the table before anyone can read it.
  const endedOnCall = [view.last_snap, ...view.penalties].some((call) => call?.flip === view.flip);
  return [
    endedOnCall && commentary(view),
    view.ending !== null && element("p", { class: "snap-note" }, ENDINGS[view.ending]),
    record !== undefined && element("p", { class: "snap-note" }, record),
  ];
}
