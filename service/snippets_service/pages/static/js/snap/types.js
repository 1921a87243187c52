/** Snap's view, as docs/front-ends/snap-api.md describes it. */

/** @import { Player, View } from "../room/screen.js" */

/** @typedef {{rank: string, suit: "clubs" | "diamonds" | "hearts" | "spades"}} Face */

/** @typedef {{player: string, reaction_ms: number, late: boolean}} Call */

/**
 * @typedef {object} WonSnap
 * @property {number} flip
 * @property {string} winner
 * @property {number} cards
 * @property {{player: string, top: Face}[]} piles
 * @property {Call[]} calls
 * @property {number | null} margin_ms
 */

/** @typedef {{flip: number, player: string, paid_to: string | null, out: boolean}} Penalty */

/**
 * @typedef {object} Shared
 * @property {string | null} turn
 * @property {number} flip
 * @property {string | null} turner
 * @property {number | null} flip_in_ms
 * @property {number | null} auto_flip_in_ms
 * @property {number | null} seconds_left
 * @property {boolean} paused
 * @property {WonSnap | null} last_snap
 * @property {Penalty[]} penalties
 * @property {"all_cards" | "stalemate" | "time_cap" | "host" | "abandoned" | null} ending
 */

/**
 * @typedef {object} Hand
 * @property {number} pack
 * @property {number} pile
 * @property {Face | null} top
 * @property {boolean} out
 * @property {boolean} dealt_in
 * @property {boolean} last_chance
 * @property {boolean} idle
 * @property {number} false_calls
 * @property {number} snaps
 * @property {number | null} best_ms
 */

/** @typedef {Player & Hand} SnapPlayer */
/** @typedef {View<Shared, {called: boolean}, Hand>} SnapView */

export {};
