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

/** @typedef {{id: string, type: "write" | "erase", word: string, unfinished?: boolean}} Stroke */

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
    for (const { type, word, unfinished } of this.#strokes) {
      if (type === "erase") words = words.filter((entry) => !isSameWord(entry.word, word));
      else if (!unfinished && !words.some((entry) => isSameWord(entry.word, word)))
        words.push({ word, sent: false });
    }
    return words;
  }

  /** @param {Omit<Stroke, "id">} stroke */
  add(stroke) {
    this.#strokes.push({ ...stroke, id: newId() });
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
      const { type, ...fields } = this.#strokes[0];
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
        toast(message);
      }
      this.#strokes.shift();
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
