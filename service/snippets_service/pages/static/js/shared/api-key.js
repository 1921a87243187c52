/** The key to a server that its operator has closed. It is asked for once and kept in this browser. */

import { field, form, plainInput } from "./controls.js";
import { element } from "./dom.js";
import { asItIs } from "./patch.js";
import { openSheet } from "./sheet.js";
import { Stored } from "./storage.js";

/** A header can hold nothing else. */
const PLAIN_TEXT = "[ -~]+";

/** @type {Stored<string>} */
const stored = new Stored(
  "api-key",
  1,
  (value) => typeof value === "string" && new RegExp(`^${PLAIN_TEXT}$`).test(value),
);

/** @type {Promise<boolean> | null} */
let asking = null;
let lastAnswer = { at: -Infinity, gaveKey: false };

export function apiKey() {
  return stored.read();
}

/**
 * Requests that are refused together share one question, and one answer.
 * @param {number} sentAt When the refused request left, on the clock of `performance.now()`.
 * @returns {Promise<boolean>} Whether there is a new key to try.
 */
export async function askForKey(sentAt) {
  if (sentAt < lastAnswer.at) return lastAnswer.gaveKey;
  return (asking ??= showQuestion().then((gaveKey) => {
    asking = null;
    lastAnswer = { at: performance.now(), gaveKey };
    return gaveKey;
  }));
}

/** @returns {Promise<boolean>} */
function showQuestion() {
  return new Promise((answer) => {
    const box = plainInput({
      name: "key",
      type: "password",
      required: "",
      autofocus: "",
      pattern: ` *[!-~](${PLAIN_TEXT})?`,
      title: "Plain letters, digits and punctuation",
    });
    const question = form(
      { class: "stack" },
      ({ key = "" }) => {
        stored.write(key);
        answer(true);
        dialog.close();
      },
      element("p", {}, "Ask whoever runs it. Guests can join a room without one."),
      field("Key", box),
      apiKey() !== null &&
        element("p", { class: "complaint", role: "alert" }, "That key didn’t work."),
      element("button", { class: "button button-main" }, "Unlock"),
    );
    const dialog = openSheet("This referee needs a key", () => [asItIs(question)]);
    dialog.addEventListener("close", () => answer(false));
  });
}
