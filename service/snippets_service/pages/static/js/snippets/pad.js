/** A player's pad. Words land on it at once, and the keyboard stays up whatever is tapped. */

import { form, plainInput } from "../shared/controls.js";
import { button, element } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { announce } from "../shared/messages.js";
import { patch } from "../shared/patch.js";
import { counted } from "../shared/phrases.js";
import { isSameWord, markedWord, presentable } from "../shared/word.js";
import { Outbox } from "./outbox.js";

/** @import { Room } from "../room/screen.js" */
/** @import { SnippetsView } from "./types.js" */

/** @typedef {"ready" | "open" | "paused" | "over"} PadState */

const MAX_WORD_LENGTH = 64;

export class Pad {
  element = element("section", { class: "pad stack", "aria-label": "Your pad" });
  #box = plainInput({ "aria-label": "Word", enterkeyhint: "enter", dir: "auto" });
  #list = element("div", { class: "stack" });
  #outbox;
  #snippet;
  /** @type {PadState} */
  #state = "ready";
  #repeated = "";

  /**
   * @param {Room} room
   * @param {SnippetsView} view
   */
  constructor(room, view) {
    this.#snippet = view.card?.snippet ?? "";
    this.#outbox = new Outbox(room, view, () => this.#draw());
    this.#box.value = this.#outbox.draft;
    this.#box.oninput = () => this.#take(this.#box.value);
    const entry = form(
      { class: "inline-form" },
      () => this.#take(`${this.#box.value} `),
      element("div", { class: "field" }, this.#box),
      element("button", { class: "button button-main" }, "Add"),
    );
    this.element.append(entry, this.#list);
    // A button would take the focus from the box, and the keyboard would go with it.
    this.element.onmousedown = (event) => {
      if (event.target === this.#box) return;
      event.preventDefault();
      this.focus();
    };
  }

  focus() {
    this.#box.focus({ preventScroll: true });
  }

  /**
   * @param {SnippetsView} view
   * @param {PadState} state
   */
  update(view, state) {
    this.#state = state;
    this.#outbox.update(view);
    const { draft } = this.#outbox;
    if (state === "over" && draft) {
      this.#outbox.add({ type: "write", word: draft, unfinished: true });
      this.#setDraft("");
    }
    const prompts = {
      ready: "Tap here and get ready",
      open: `A word with ${this.#snippet}`,
      paused: "Paused",
      over: "Time’s up",
    };
    this.#box.placeholder = prompts[state];
    this.element.dataset.state = state;
    this.#draw();
  }

  close() {
    this.#outbox.close();
  }

  /**
   * Phones' keyboards report no keys, so a space is noticed in the text. And a locked pad undoes
   * the typing, because disabling the box would put the keyboard away.
   * @param {string} text
   */
  #take(text) {
    if (this.#state !== "open") return this.#setDraft(this.#outbox.draft);
    const words = text.split(/\s+/).map((word) => [...word].slice(0, MAX_WORD_LENGTH).join(""));
    this.#setDraft(words.pop() ?? "");
    for (const word of words.filter(Boolean)) {
      const repeated = this.#outbox.words.some((entry) => isSameWord(entry.word, word));
      this.#repeated = repeated ? word : "";
      if (!repeated) this.#outbox.add({ type: "write", word });
      announce(`${presentable(word)} ${repeated ? "is already there" : "added"}`);
    }
    this.#draw();
  }

  /** @param {string} text */
  #setDraft(text) {
    this.#outbox.draft = text;
    // Setting it needlessly would move the caret and break off a composed letter.
    if (this.#box.value !== text) this.#box.value = text;
  }

  /** @param {string} word */
  #erase(word) {
    if (this.#state !== "open") return;
    this.#outbox.add({ type: "erase", word });
    this.#repeated = "";
    this.#draw();
    this.focus();
  }

  /** @param {string} word It changes places with whatever was in the box. */
  #edit(word) {
    if (this.#state !== "open") return;
    this.#take(`${this.#box.value} `);
    this.#erase(word);
    this.#setDraft(word);
  }

  #draw() {
    const { words } = this.#outbox;
    const status = this.#repeated
      ? `You already have “${presentable(this.#repeated)}”.`
      : words.length > 0
        ? `${counted(words.length, "word")}. Tap one to change it.`
        : "Space or Enter adds a word. Names, places and slang count.";
    const rows = words.reverse().map(({ word, sent }) =>
      element(
        "li",
        { "data-key": word, "data-sent": String(sent) },
        button(
          { class: "pad-word", "aria-label": `Change ${word}` },
          () => this.#edit(word),
          markedWord(word, this.#snippet),
        ),
        button(
          { class: "icon-button", "aria-label": `Remove ${word}` },
          () => this.#erase(word),
          icon("cross"),
        ),
      ),
    );
    patch(
      this.#list,
      element("p", { class: "hint" }, status),
      element("ul", { class: "written" }, ...rows),
    );
  }
}
