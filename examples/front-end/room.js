// Takes a seat, keeps it across reloads, and turns what the player does into commands.

import { SERVER, follow, join, makeRoom, send } from "./api.js";
import { draw } from "./draw.js";
import { byId, field, messageOf, onSubmit, say } from "./page.js";

// Named for the server, so that a token is never sent to another one.
const SAVED_SEAT = `seat at ${SERVER}`;

/** @type {import("./api.js").Seat | null} */
let seat = JSON.parse(sessionStorage.getItem(SAVED_SEAT) ?? "null");
/** @type {import("./api.js").Schemas["View"] | null} */
let shown = null;

/** @param {import("./api.js").Schemas["View"]} view */
function show(view) {
  // A command's reply can arrive after a newer view from the socket.
  if (!seat || (shown && view.version < shown.version)) return;
  shown = view;
  draw(view, give);
}

/** Whether it was taken. @param {import("./api.js").Command} command */
async function give(command) {
  if (!seat) return false;
  say("room-problem", "");
  try {
    show(await send(seat, command));
    return true;
  } catch (error) {
    say("room-problem", messageOf(error));
    return false;
  }
}

/** @param {import("./api.js").Seat} taken */
function sit(taken) {
  seat = taken;
  sessionStorage.setItem(SAVED_SEAT, JSON.stringify(seat));
  byId("entrance").hidden = true;
  follow(seat, {
    onView(view) {
      say("connection", "");
      show(view);
    },
    onDrop: () => say("connection", "Reconnecting…"),
    onEnd() {
      sessionStorage.removeItem(SAVED_SEAT);
      seat = shown = null;
      byId("room").hidden = true;
      byId("entrance").hidden = false;
      say("connection", "");
      say("room-problem", "Your seat in that room is gone.");
    },
  });
}

onSubmit("entrance", async () => {
  const code = field("code").value.trim();
  field("enter").disabled = true;
  say("room-problem", "");
  try {
    sit(await join(code ? { code } : await makeRoom(), field("name").value));
  } catch (error) {
    say("room-problem", messageOf(error));
  }
  field("enter").disabled = false;
});

onSubmit("writing", async () => {
  if (shown?.game !== "snippets") return;
  const box = field("word");
  const word = box.value;
  box.value = "";
  if (!(await give({ type: "write", word, round: shown.round }))) box.value ||= word;
});

byId("leave").addEventListener("click", async () => {
  if (!(await give({ type: "leave" }))) return;
  sessionStorage.removeItem(SAVED_SEAT);
  location.reload();
});

if (seat) sit(seat);
