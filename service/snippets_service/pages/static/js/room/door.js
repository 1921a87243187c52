/** What a device shows until it has a seat, or when it cannot get in. */

import { asProblem } from "../shared/api.js";
import { field, form, plainInput } from "../shared/controls.js";
import { button, element } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { asItIs, patch } from "../shared/patch.js";
import { listed } from "../shared/phrases.js";
import { tiledWord } from "../shared/word.js";
import { nameInput, nameKey } from "../shared/names.js";
import { groupLine } from "./group.js";
import { lastName } from "./keys.js";
import { regularChips, regularsOf } from "./regulars.js";
import { canReclaim } from "./roles.js";

/** @import { Problem } from "../shared/api.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Game, View } from "./screen.js" */
/** @import { Session } from "./session.js" */

const IF_DEAD = {
  company: "If it is dead, any player can do so within half a minute.",
  guarded: "If it is dead and no other player comes back, charge it or open a new room.",
  alone:
    "If it is dead, join under another name, and tap “Take over” when that shows. " +
    "Then in the menu, tap the pencil by your old name and “This is my seat”.",
};

const complaint = element("p", { class: "complaint", role: "alert" });
/** The seat that had the name which was last refused here. */
let namesakeId = "";

/**
 * @param {Session} session
 * @param {Game<any>} game
 * @param {() => void} redraw
 */
export function door(session, game, redraw) {
  const { view } = session;
  const { players, you } = view;
  /** @type {(name: string, attempt: Promise<void>) => Promise<void>} */
  const follow = async (name, attempt) => {
    patch(complaint);
    try {
      await attempt;
    } catch (error) {
      patch(complaint, asProblem(error).message);
      namesakeId = called(session.view.players, name)?.id ?? "";
      redraw();
    }
  };
  /** @param {string} name */
  const join = (name) => follow(name, session.takeSeat(name));
  const namesake = players.find(({ id, kind }) => id === namesakeId && kind !== "bot");
  const names = players.map(({ name }) => name);
  const regulars = regularsOf(session, redraw);
  // Or they would come in under a finger. But a door that is up may have been typed in.
  if (regulars === null && !complaint.isConnected) return null;
  const picks = regularChips(session, "Tap your name", regulars, join);
  // A phone's keyboard would cover the names.
  const typing = { value: lastName.read() ?? "", ...(!picks && { autofocus: "" }) };
  return element(
    "div",
    { class: "door stack" },
    element(
      "section",
      { class: "card panel stack" },
      tiledWord(game.title, "pet"),
      element("p", { class: "door-pitch" }, game.pitch),
      groupLine(view),
      picks,
      form(
        { class: "stack" },
        ({ name = "" }) => join(name),
        field("Your name", nameInput(typing)),
        asItIs(complaint),
        element(
          "button",
          { class: "button button-main" },
          you.host ? "Open the room" : "Join the game",
        ),
      ),
      element("div", { class: "door-status stack", role: "status" }, ...requestStatus(view)),
      namesake?.released === false &&
        you.request === null &&
        button(
          {},
          () => follow(namesake.name, session.askToJoin(namesake.name)),
          `I am ${namesake.name}, on a new phone`,
        ),
      canReclaim(view) && button({}, () => session.act("take_host"), "Be the host again"),
      ...players
        .filter(({ released }) => released)
        .map(({ name }) => button({}, () => join(name), `Carry on as ${name}`)),
      names.length > 0 && element("p", { class: "hint" }, `Already here: ${listed(names)}`),
    ),
    button({}, () => session.swapScreen(), icon("screen"), "Use this screen as the table"),
    element(
      "p",
      { class: "hint" },
      "For a TV or laptop that everyone can see. You don’t need one.",
    ),
  );
}

/**
 * @template {{name: string}} Named
 * @param {Named[]} all
 * @param {string} name
 */
function called(all, name) {
  return all.find((each) => nameKey(each.name) === nameKey(name));
}

/** @param {View} view */
function requestStatus({ you, host, players, requests, guarded }) {
  /** @type {(text: string, hint?: string) => Child[]} */
  const say = (text, hint) => [
    element("p", {}, text),
    hint ? element("p", { class: "hint" }, hint) : null,
  ];
  if (you.request === null) return [];
  if (you.request === "declined") return say("You weren’t let in. You can ask again in a minute.");
  const seat = called(requests, lastName.read() ?? "")?.player_id;
  if (!seat || seat !== host.player_id) return say("Waiting for the host to let you in…");
  const hasCompany = players.some(({ id, present }) => present && id !== seat);
  if (hasCompany && !host.present) return say("Ask any player to tap “Let in”.");
  const otherwise = hasCompany ? IF_DEAD.company : guarded ? IF_DEAD.guarded : IF_DEAD.alone;
  return say("Tap “Let in” on your old phone.", otherwise);
}

/** @param {Problem} problem */
export function closedDoor({ code, message }) {
  const reload = () => location.reload();
  /** @type {(title: string, text: string, action: HTMLElement) => HTMLElement} */
  const notice = (title, text, action) =>
    element(
      "div",
      { class: "door card notice" },
      element("h1", {}, title),
      element("p", {}, text),
      action,
    );
  if (code === "no_such_room") return notice("No such room", message, codeForm());
  const main = { class: "button button-main" };
  if (code !== "unknown_token")
    return notice("Can’t get in", message, button(main, reload, "Try again"));
  const why = "The host removed you, or your seat moved to another phone.";
  return notice("You’re out of the room", why, button(main, reload, "Join again"));
}

function codeForm() {
  const box = plainInput({ name: "code", required: "", autocapitalize: "characters" });
  return element(
    "form",
    { class: "inline-form", action: "room" },
    field("Room code", box, "field-code"),
    element("button", { class: "button" }, "Join"),
  );
}
