/** Snap's settings, and the deal. */

import { choice, folded, toggle } from "../shared/controls.js";
import { button, element } from "../shared/dom.js";
import { counted } from "./words.js";

/** @import { Room } from "../room/screen.js" */
/** @import { SnapView } from "./types.js" */

const MIN_PLAYERS = 3;

/** @type {[number, string][]} */
const PACES = [
  [2000, "Relaxed"],
  [1000, "Brisk"],
  [600, "Frantic"],
];
/** @type {[number, string][]} */
const TIME_CAPS = [3, 5, 10, 20].map((minutes) => [minutes * 60, `${minutes} min`]);
/** @type {[number, string][]} */
const TURNS = [4, 8, 20].map((seconds) => [seconds, `${seconds} s`]);
/** @type {[number, string][]} */
const WINDOWS = [150, 300, 600].map((ms) => [ms, `${ms} ms`]);

/**
 * @param {SnapView} view
 * @param {(settings: object) => void} change
 */
export function settingsForm({ settings }, change) {
  /** @type {(label: string, options: [number, string][], name: string) => HTMLElement} */
  const setting = (label, options, name) =>
    choice(label, options, settings[name], (value) => change({ [name]: value }));
  return [
    setting("Pace", PACES, "flip_gap_ms"),
    setting("Time limit, then most cards wins", TIME_CAPS, "time_cap_seconds"),
    toggle("Three false calls and you are out", settings.three_false_calls, (on) =>
      change({ three_false_calls: on }),
    ),
    folded(
      "Timing",
      setting("Flip for a slow player after", TURNS, "turn_seconds"),
      setting("Wait for calls from slow connections", WINDOWS, "call_window_ms"),
    ),
  ];
}

/** @param {SnapView} view */
export function settingsSummary({ settings }) {
  const pace = PACES.find(([gap]) => gap === settings.flip_gap_ms)?.[1];
  const seconds = settings.time_cap_seconds;
  return [
    pace ? `${pace} pace` : `${settings.flip_gap_ms} ms a card`,
    `Up to ${seconds % 60 ? counted(seconds, "second") : counted(seconds / 60, "minute")}`,
    settings.three_false_calls ? "Three false calls and out" : "No limit on false calls",
  ];
}

/**
 * With too few people, the same tap fills the empty seats.
 * @param {SnapView} view
 * @param {Room} room
 */
export function startControls(view, room) {
  const missing = Math.max(0, MIN_PLAYERS - view.players.length);
  const why = `Snap needs three, so ${counted(missing, "computer player")} will join.`;
  return [
    missing > 0 && element("p", { class: "snap-note" }, why),
    button({ class: "button button-main" }, () => deal(room, missing), "Deal the cards"),
  ];
}

/**
 * @param {Room} room
 * @param {number} bots
 */
async function deal(room, bots) {
  for (let seated = 0; seated < bots; seated++) {
    if (!(await room.act("add_bot", { strength: "easy" }))) return;
  }
  await room.act("start_game");
}
