/** Snap, as the room's shell runs it. */

import { epilogue, standing } from "./finale.js";
import { settingsForm, settingsSummary, startControls } from "./lobby.js";
import { mountTable } from "./table.js";

/** @import { Game } from "../room/screen.js" */
/** @import { SnapView } from "./types.js" */

/** @type {Game<SnapView>} */
export const game = {
  title: "Snap",
  pitch: "Flip cards in turn. When the new card matches another pile, be the first to hit Snap!",
  stylesheets: ["snap.css", "snap-seats.css", "snap-cards.css", "snap-calls.css"],
  seatKinds: ["person", "bot"],
  settingsForm,
  settingsSummary,
  startControls,
  mount: mountTable,
  standing,
  epilogue,
};
