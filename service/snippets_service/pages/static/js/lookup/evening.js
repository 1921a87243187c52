/** The evening's look-ups, newest first, and the snippet in play. All forgotten by morning. */

import { fold } from "../shared/marking.js";
import { Stored } from "../shared/storage.js";

/** @import { Suggestion } from "../verdict/types.js" */
/** @import { Question } from "./question.js" */

/** @typedef {Question & Suggestion & {at: number}} Lookup */

const EVENING_MS = 8 * 60 * 60 * 1000;
const MAX_LOOKUPS = 100;

/** @type {Stored<Lookup[]>} */
const lookups = new Stored("lookups", 1, (value) => Array.isArray(value) && value.every(isLookup));
/** @type {Stored<{snippet: string, at: number}>} */
const inPlay = new Stored("snippet", 1, isDatedSnippet);

export function recentLookups() {
  return (lookups.read() ?? []).filter(isRecent);
}

export function snippetInPlay() {
  const last = inPlay.read();
  return last && isRecent(last) ? last.snippet : "";
}

/**
 * A word that is asked again keeps its place, so that the list holds still under a finger.
 * @param {Question} question
 * @param {Suggestion} suggestion
 */
export function remember({ word, snippet }, { advice, certainty }) {
  const lookup = { word, snippet, advice, certainty, at: Date.now() };
  const all = recentLookups();
  const place = all.findIndex(
    (old) => old.word.toLowerCase() === word.toLowerCase() && fold(old.snippet) === fold(snippet),
  );
  if (place < 0) all.unshift(lookup);
  else all[place] = lookup;
  lookups.write(all.slice(0, MAX_LOOKUPS));
  inPlay.write({ snippet, at: lookup.at });
}

export function forgetLookups() {
  lookups.write([]);
}

/** @param {{at: number}} dated */
function isRecent({ at }) {
  return Date.now() - at < EVENING_MS;
}

/** @param {any} value */
function isDatedSnippet(value) {
  return typeof value?.snippet === "string" && typeof value.at === "number";
}

/** @param {any} value */
function isLookup(value) {
  return (
    isDatedSnippet(value) &&
    typeof value.word === "string" &&
    ["accept", "reject"].includes(value.advice) &&
    ["sure", "doubtful"].includes(value.certainty)
  );
}
