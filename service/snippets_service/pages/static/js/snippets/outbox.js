/** What a player has typed that the server has yet to take. It outlasts a refresh or a lost signal. */

import { newId } from "../room/commands.js";
import { asProblem } from "../shared/api.js";
import { toast } from "../shared/messages.js";
import { pause } from "../shared/pause.js";
import { listed } from "../shared/phrases.js";
import { Stored } from "../shared/storage.js";
import { isSameWord } from "../shared/word.js";

/** @import { Room } from "../room/screen.js" */
/** @import { SnippetsView } from "./types.js" */

/** @typedef {{type: "write" | "erase", word: string, unfinished?: boolean}} Move */
/**
 * Several words at once. `unfinished` is said of the last.
 * @typedef {{type: "write", words: string[], unfinished?: boolean}} Run
 */
/** @typedef {(Move | Run) & {id: string}} Stroke One command. */

const MAX_RUN_WORDS = 200;

/** @type {Stored<{pad: string, strokes: Stroke[], draft: string}>} */
const stored = new Stored("outbox", 1, (value) => Array.isArray(value?.strokes));

export class Outbox {
  #room;
  #view;
  #onChange;
  #pad;
  /** @type {Stroke[]} */
  #strokes = [];
  #draft = "";
  #sending = false;
  #closed = false;

  /**
   * @param {Room} room
   * @param {SnippetsView} view
   * @param {() => void} onChange
   */
  constructor(room, view, onChange) {
    this.#room = room;
    this.#view = view;
    this.#onChange = onChange;
    this.#pad = [view.code, view.you.id, view.round, view.card?.snippet].join(" ");
    const left = stored.read();
    if (left?.pad === this.#pad) [this.#strokes, this.#draft] = [left.strokes, left.draft];
  }

  /** The text in the box. */
  get draft() {
    return this.#draft;
  }

  set draft(text) {
    this.#draft = text;
    this.#save();
  }

  /** The pad as it will be once all is sent. */
  get words() {
    let words = this.#view.you.words.map((word) => ({ word, sent: true }));
    for (const { type, word, unfinished } of this.#strokes.flatMap(wordByWord)) {
      if (type === "erase") words = words.filter((entry) => !isSameWord(entry.word, word));
      else if (!unfinished && !words.some((entry) => isSameWord(entry.word, word)))
        words.push({ word, sent: false });
    }
    return words;
  }

  /** @param {Move} move */
  add(move) {
    // Words that must wait go together. The first stroke may be under way, so it never grows.
    const last = this.#strokes.slice(1).at(-1);
    const joined = last && join(last, move);
    if (joined) this.#strokes.pop();
    this.#strokes.push({ ...(joined ?? move), id: newId() });
    this.#save();
    this.#send();
  }

  /** @param {SnippetsView} view */
  update(view) {
    this.#view = view;
    this.#send();
  }

  /** Writing is over. The stroke under way, if any, is reported when its reply comes. */
  close() {
    this.#closed = true;
    if (!this.#sending) this.#giveUp();
  }

  /** One at a time, as an erasure must not overtake its word. */
  async #send() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.#strokes[0] && !this.#closed && !this.#view.paused) {
      const stroke = this.#strokes[0];
      const { type, ...fields } = stroke;
      /** @type {Move[]} */
      let again = [];
      try {
        await this.#room.send(type, { ...fields, round: this.#view.round });
      } catch (error) {
        const { worthRetrying, code, message, waitMs } = asProblem(error);
        if (waitMs) {
          toast(message);
          await pause(waitMs);
        }
        if (worthRetrying) continue;
        // The clock has stopped or run out, and the next view will say which.
        if (["wrong_phase", "outdated", "unknown_token"].includes(code)) break;
        // The server takes all of the words or none, and some may do by themselves.
        if ("words" in stroke) again = wordByWord(stroke);
        else toast(message);
      }
      this.#strokes.splice(0, 1, ...again.map((move) => ({ ...move, id: newId() })));
      this.#save();
      if (!this.#closed) this.#onChange();
    }
    this.#sending = false;
    if (this.#closed) this.#giveUp();
  }

  #giveUp() {
    const lost = this.words.filter(({ sent }) => !sent).map(({ word }) => `“${word}”`);
    if (lost.length > 0)
      toast(`Time ran out before ${listed(lost)} got through. The host can add words to your pad.`);
    this.#strokes = [];
  }

  #save() {
    stored.write({ pad: this.#pad, strokes: this.#strokes, draft: this.#draft });
  }
}

/**
 * One command for both, if there can be one.
 * @param {Stroke} stroke
 * @param {Move} move
 * @returns {Run | null}
 */
function join(stroke, { type, word, unfinished }) {
  if (stroke.type !== "write" || type !== "write" || stroke.unfinished) return null;
  const words = [...wordByWord(stroke).map((each) => each.word), word];
  return words.length <= MAX_RUN_WORDS ? { type, words, unfinished } : null;
}

/**
 * @param {Stroke} stroke
 * @returns {Move[]}
 */
function wordByWord(stroke) {
  if ("word" in stroke) return [stroke];
  const { type, words, unfinished } = stroke;
  return words.map((word, at) => ({
    type,
    word,
    unfinished: unfinished && at === words.length - 1,
  }));
}
