/** A player's word, whatever was typed: comparing it, and showing it with the snippet marked. */

import { element } from "./dom.js";
import { fold, lettersOf, markSnippet } from "./marking.js";

const MAX_SHOWN = 64;
const TILES_IN_A_ROW = 13;
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
/** Other scripts join their letters or run right to left, and tiles would garble them. */
const FITS_TILES = /^[ -~‐-’\p{Script=Latin}]+$/u;

/**
 * The word cut to a length that fits, and unable to reverse the text around it.
 * @param {string} word
 */
export function presentable(word) {
  const letters = lettersOf(word.replace(DIRECTION_CONTROLS, "").trim());
  return letters.slice(0, MAX_SHOWN).join("") + (letters.length > MAX_SHOWN ? "…" : "");
}

/** @param {string} word */
export function quoted(word) {
  return `“${presentable(word)}”`;
}

/**
 * Whether two texts are one word to the game, as near as a page needs to know.
 * @param {string} one
 * @param {string} other
 */
export function isSameWord(one, other) {
  /** @param {string} word */
  const spelling = (word) =>
    word
      .normalize("NFKC")
      .trim()
      .toLowerCase()
      .replace(/[‘’]/g, "'")
      .replace(/\p{Pd}/gu, "-")
      .replace(/[,.]+$/, "");
  return spelling(one) === spelling(other);
}

/**
 * The word as running text.
 * @param {string} word
 * @param {string | null} snippet
 */
export function markedWord(word, snippet) {
  const runs = markSnippet(presentable(word), snippet).map(({ letters, marked }) =>
    marked ? element("mark", {}, ...letters) : letters.join(""),
  );
  const built = element("bdi", { class: "word" }, ...runs);
  // Joined-up scripts need each run to be one piece of text.
  built.normalize();
  return built;
}

/**
 * The word in letter tiles as wide as its container allows, or in large text if tiles don't suit.
 * @param {string} word
 * @param {string | null} snippet
 */
export function tiledWord(word, snippet) {
  const shown = presentable(word);
  const count = lettersOf(shown).length;
  const rows = Math.ceil(count / TILES_IN_A_ROW);
  if (rows > 2 || !FITS_TILES.test(fold(shown))) {
    return element("p", { class: "rack rack-plain" }, markedWord(word, snippet));
  }
  const runs = markSnippet(shown, snippet).flatMap(({ letters, marked }) =>
    marked ? [element("mark", {}, ...letters.map(tile))] : letters.map(tile),
  );
  const tiles = element("span", { class: "tiles", role: "img", "aria-label": shown }, ...runs);
  tiles.style.setProperty("--columns", String(Math.ceil(count / rows)));
  return element("p", { class: "rack" }, tiles);
}

/** @param {string} letter */
function tile(letter) {
  return element("span", letter.trim() ? {} : { class: "tile-gap" }, letter);
}
