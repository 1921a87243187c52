/** Passing messages. Each page holds the live regions `#announcer` and `#toast`. */

import { byId } from "./dom.js";

const TOAST_MS = 4000;
let toastTimer = 0;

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
  const region = byId("toast", HTMLElement);
  region.textContent = sentence;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => region.replaceChildren(), TOAST_MS);
}
