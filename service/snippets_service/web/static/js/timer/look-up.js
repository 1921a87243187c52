/** A verdict, shown over the timer so that nobody has to leave it. */

import { remember } from "../lookup/evening.js";
import { asProblem, fetchVerdict } from "../shared/api.js";
import { element } from "../shared/dom.js";
import { openSheet, redrawSheets } from "../shared/sheet.js";
import { verdictCard } from "../verdict/card.js";

/** @import { Verdict } from "../verdict/types.js" */

const ASK_AGAIN_MS = 2000;

/**
 * @param {string} word
 * @param {string} snippet
 */
export async function lookUp(word, snippet) {
  /** @type {() => HTMLElement} */
  let content = () => element("p", {}, "Asking the referee…");
  openSheet("Does it count?", () => [element("div", { "aria-live": "polite" }, content())]);
  try {
    for (;;) {
      const verdict = await fetchVerdict(word, snippet);
      content = () => verdictCard(verdict);
      remember({ word, snippet }, verdict);
      redrawSheets();
      if (!isPending(verdict)) return;
      await new Promise((resume) => setTimeout(resume, ASK_AGAIN_MS));
    }
  } catch (error) {
    const { message } = asProblem(error);
    content = () => element("p", { class: "complaint" }, message);
    redrawSheets();
  }
}

/** @param {Verdict} verdict */
export function isPending({ checks }) {
  return Object.values(checks).includes("pending");
}
