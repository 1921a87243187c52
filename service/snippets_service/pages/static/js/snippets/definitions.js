/** The house rule “define your word”: the author answers first, and then the referee. */

import { decisions } from "../review/decisions.js";
import { findWord } from "../review/fate.js";
import { questionOf } from "../review/question.js";
import { field, folded, form } from "../shared/controls.js";
import { button, element } from "../shared/dom.js";
import { listed } from "../shared/phrases.js";
import { isSameWord, markedWord, presentable } from "../shared/word.js";
import { namesOf } from "./players.js";

/** @import { Review, WordScore } from "../review/types.js" */
/** @import { Room } from "../room/screen.js" */
/** @import { SnippetsView } from "./types.js" */

/**
 * The calls that wait for an answer.
 * @param {SnippetsView} view
 * @param {Room} room
 */
export function definitionCalls(view, room) {
  const { id, host } = view.you;
  return view.definitions
    .filter(({ answered }) => !answered)
    .map(({ word, authors }) => {
      const yours = id !== null && authors.includes(id);
      const answer = form(
        { class: "inline-form" },
        ({ text }) => room.act("define", { word, text: text || null }),
        field(
          "Say it aloud, or type it",
          element("input", { name: "text", maxlength: "200", autocomplete: "off" }),
        ),
        element("button", { class: "button" }, "Done"),
      );
      return element(
        "section",
        {
          class: "card ballot",
          "data-key": `define ${word}`,
          "aria-label": `Define ${presentable(word)}`,
        },
        element(
          "h2",
          {},
          element(
            "span",
            {},
            `${listed(namesOf(view, authors))}, what does `,
            markedWord(word, null),
            " mean?",
          ),
        ),
        yours ? answer : host && button({}, () => room.act("define", { word }), "They’ve answered"),
      );
    });
}

/**
 * The answers, for the top of the review: the latest in full, and the rest folded away.
 * @param {SnippetsView} view
 * @param {Review} review
 */
export function definitionsGiven({ definitions }, review) {
  // The question shows its own word's.
  const asked = questionOf(review)?.word ?? "";
  const [latest = null, ...earlier] = definitions
    .filter(({ word, answered }) => answered && !isSameWord(word, asked))
    .flatMap(({ word }) => findWord(review.scores, word) ?? [])
    .map(({ player, score }) =>
      element(
        "section",
        {
          class: "card flag defined",
          "data-key": score.word,
          "aria-label": `Definition of ${presentable(score.word)}`,
        },
        element("h2", {}, "What ", markedWord(score.word, null), " means"),
        ...(review.wordExtras?.(score, player) ?? []),
        ...decisions({ ...review, wordExtras: undefined }, player, score, () => {}),
      ),
    )
    .reverse();
  const title = `Earlier definitions (${earlier.length})`;
  return [latest, earlier.length > 0 && folded(title, ...earlier)];
}

/**
 * The way to ask for a word's definition, or the answer.
 * @param {SnippetsView} view
 * @param {Room} room
 * @param {WordScore} score
 * @param {string} player
 */
export function definitionOf(
  { definitions, settings, phase, you, players },
  room,
  { word, status },
  player,
) {
  const call = definitions.find((other) => isSameWord(other.word, word));
  if (call?.answered) {
    const known = call.evidence[0]?.summary ?? "I have no definition.";
    /** @type {(speaker: string, text: string) => HTMLElement} */
    const said = (speaker, text) => element("p", {}, element("strong", {}, `${speaker}: `), text);
    return [
      element(
        "div",
        { class: "definition" },
        said(player, call.text || "(answered aloud)"),
        said("Referee", known),
      ),
    ];
  }
  const author = players.find(({ name }) => name === player);
  const canAnswer = author && author.kind !== "bot" && author.id !== you.id;
  const mayAsk = phase === "review" && (you.host || you.id !== null) && canAnswer;
  if (call || !mayAsk || !settings.house_rules.define_words || status !== "remaining") return [];
  return [button({}, () => room.act("ask_definition", { word }), `Ask ${player} to define it`)];
}
