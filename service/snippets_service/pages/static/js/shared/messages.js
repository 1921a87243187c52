/** Passing messages. Each page holds the live regions `#announcer` and `#toast`. */

import { byId } from "./dom.js";

const TOAST_MS = 4000;

/**
 * Tells screen readers what others can see.
 * @param {string} sentence
 */
export function announce(sentence) {
  byId("announcer", HTMLElement).textContent = sentence;
}

/**
 * Tells everyone, briefly.
 * @param {string} sentence
 */
export function toast(sentence) {
  // An open dialog covers the page's region, and has one of its own.
  const region = [...document.querySelectorAll("#toast, dialog[open] .toast")].at(-1);
  const text = new Text(sentence);
  region?.replaceChildren(text);
  setTimeout(() => text.remove(), TOAST_MS);
}
