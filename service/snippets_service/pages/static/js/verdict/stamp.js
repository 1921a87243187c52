/** The referee's suggestion at a glance. Words, icon and outline each tell the four apart. */

import { element } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/** @import { Suggestion } from "./types.js" */

/** @param {Suggestion} suggestion */
export function headline({ advice, certainty }) {
  if (certainty === "sure") return advice === "accept" ? "Counts" : "Doesn’t count";
  return advice === "accept" ? "Probably counts" : "Probably doesn’t count";
}

/**
 * The attributes that give an element, and the stamp or badge in it, the suggestion's look.
 * @param {Suggestion} suggestion
 */
export function lookOf({ advice, certainty }) {
  return { "data-advice": advice, "data-certainty": certainty };
}

/**
 * Large enough to read across a table.
 * @param {Suggestion} suggestion
 */
export function stamp(suggestion) {
  return element("h2", { class: "stamp" }, sign(suggestion), headline(suggestion));
}

/**
 * Small enough for a row in a list, which must also give the headline.
 * @param {Suggestion} suggestion
 */
export function badge(suggestion) {
  return element("span", { class: "badge", ...lookOf(suggestion) }, sign(suggestion));
}

/** @param {Suggestion} suggestion */
function sign({ advice, certainty }) {
  if (certainty === "doubtful") return icon("query");
  return icon(advice === "accept" ? "tick" : "cross");
}
