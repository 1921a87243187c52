// Draws a room from its latest view alone.

import { byId, element, say } from "./page.js";

/** @typedef {import("./api.js").Schemas} Schemas */
/** @typedef {import("./api.js").Command} Command */
/** @typedef {Schemas["SnippetsView"]} View */
/** @typedef {(command: Command) => unknown} Give */

let ticking = 0;

/** @param {Schemas["View"]} anyView @param {Give} give */
export function draw(anyView, give) {
  const view = anyView.game === "snippets" ? anyView : null;
  const writing = view?.phase === "writing" && view.you.playing;
  const players = view?.players.map(({ name, cards }) => `${name}: ${cards} won`);
  byId("room").hidden = false;
  byId("writing").hidden = !writing;
  say("room-code", anyView.code);
  say("snippet", view?.card?.snippet ?? "");
  say("special", view?.card?.special_text ?? "");
  say("news", view ? newsOf(view) : "This room is playing a game that this page cannot show.");
  list("players", players ?? []);
  list("pad", writing ? view.you.words : []);
  byId("question").replaceChildren(...(view ? firstQuestion(view, give) : []));
  byId("scores").replaceChildren(...(view ? scoredPads(view, give) : []));
  runClock(view);

  const next = view?.you.host ? nextStep(view) : null;
  byId("next").hidden = !next;
  say("next", next?.label ?? "");
  byId("next").onclick = () => next && give(next.command);
}

/** @param {string} id @param {string[]} texts */
function list(id, texts) {
  byId(id).replaceChildren(...texts.map((text) => element("li", text)));
}

/** @param {View} view */
function newsOf(view) {
  /** @param {string[]} ids */
  const named = (ids) =>
    view.players.flatMap(({ id, name }) => (ids.includes(id) ? name : [])).join(" and ") || "nobody";
  if (view.paused) return "Paused.";
  switch (view.phase) {
    case "lobby":
      return "Give the room code to the other players.";
    case "countdown":
      return "Get ready.";
    case "writing":
      return view.you.playing ? "Write words that hold the snippet." : "You play the next round.";
    case "review":
      return `In the lead: ${named(view.round_winners)}.`;
    case "round_over":
      return `The card goes to ${named(view.round_winners)}.`;
    case "finished":
      return `The game goes to ${named(view.winners)}.`;
    default:
      return "";
  }
}

/** @param {View} view @returns {{label: string, command: Command} | null} */
function nextStep({ phase, round_winners: winners }) {
  switch (phase) {
    case "lobby":
    case "round_over":
      return { label: "Start a round", command: { type: "start_round" } };
    case "writing":
      return { label: "Reveal the pads", command: { type: "end_writing" } };
    case "review":
      return { label: "Award the card", command: { type: "finish_round", winners } };
    case "finished":
      return { label: "Play again", command: { type: "rematch" } };
    default:
      return null;
  }
}

/** Counts down by this device's stopwatch, as its date may be wrong. @param {View | null} view */
function runClock(view) {
  const seconds = view?.starts_in ?? view?.seconds_left ?? null;
  const start = performance.now();
  function tick() {
    const passed = view?.paused ? 0 : (performance.now() - start) / 1000;
    say("clock", seconds === null ? "" : `${Math.max(0, Math.ceil(seconds - passed))} s`);
  }
  clearInterval(ticking);
  ticking = setInterval(tick, 250);
  tick();
}

/** Only the first, as each ruling brings a new list. @param {View} view @param {Give} give */
function firstQuestion({ phase, scores, you }, give) {
  const question = phase === "review" && scores?.questions?.[0];
  if (!question) return [];
  const { word, why } = question;
  /** @param {string} label @param {"accept" | "reject"} ruling */
  function answer(label, ruling) {
    const button = element("button", label);
    // The second click of a double click would answer the next question.
    button.onclick = ({ detail }) => detail < 2 && give({ type: "rule", word, ruling });
    return button;
  }
  const answers = you.host ? [answer("Yes", "accept"), answer("No", "reject")] : [];
  return [element("h3", `Does “${word}” count?`), element("p", why), ...answers];
}

/** @param {View} view @param {Give} give */
function scoredPads(view, give) {
  const mayRule = view.you.host && view.phase === "review";
  return (view.scores?.players ?? []).flatMap(({ player, total, words }) => [
    element("h3", `${player} scores ${total}`),
    element("ul", ...words.map((scored) => scoredWord(scored, mayRule ? give : null))),
  ]);
}

/** @param {Schemas["WordScore"]} scored @param {Give | null} give */
function scoredWord({ word, status, ruling, note, verdict, matched_with: others }, give) {
  const matched = status === "matched" && !note && `Also written by ${others.join(", ")}.`;
  const ruled = ruling && `The table chose to ${ruling} it.`;
  const row = element(
    "li",
    element(status === "remaining" ? "strong" : "s", word),
    // A note comes from the pad as a whole, and outranks the verdict on the word alone.
    element("small", matched || ruled || note?.why || verdict.explanation),
  );
  if (give) {
    const accepted = (ruling ?? (note ? "reject" : verdict.advice)) === "accept";
    const button = element("button", accepted ? "Reject" : "Accept");
    button.className = "quiet";
    button.ariaLabel = `${button.textContent} ${word}`;
    button.onclick = () => give({ type: "rule", word, ruling: accepted ? "reject" : "accept" });
    row.append(button);
  }
  return row;
}
