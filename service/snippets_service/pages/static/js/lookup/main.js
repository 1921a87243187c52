/** The look-up page. The address holds the question, so links, Back and refresh all just work. */

import { Problem } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { announce, toast } from "../shared/messages.js";
import { presentable } from "../shared/word.js";
import { followVerdict } from "../verdict/follow.js";
import { headline } from "../verdict/stamp.js";
import { forgetLookups, recentLookups, remember, snippetInPlay } from "./evening.js";
import { linkTo, questionIn, titleOf } from "./question.js";
import { lookupRow, problemView, verdictView, waitingView } from "./views.js";

/** @import { Verdict } from "../verdict/types.js" */
/** @import { Question } from "./question.js" */

const SITE_TITLE = document.title;
const snippetBox = byId("snippet", HTMLInputElement);
const wordBox = byId("word", HTMLInputElement);
const answer = byId("answer", HTMLElement);
const welcome = byId("welcome", HTMLElement);
const touchScreen = matchMedia("(pointer: coarse)");

/** @type {Question | null} Replies to any other question have come too late. */
let current = null;

function showAddress() {
  const { word, snippet } = questionIn(location.href);
  // Boxes limit only what is typed into them, and a link can hold any amount.
  wordBox.value = word.slice(0, wordBox.maxLength);
  snippetBox.value = word ? snippet : snippet || snippetInPlay();
  snippetBox.removeAttribute("aria-invalid");
  current = word ? { word: wordBox.value, snippet } : null;
  document.title = current ? `${titleOf(current)} · ${SITE_TITLE}` : SITE_TITLE;
  if (current) ask(current);
  else answer.replaceChildren(welcome);
}

/** @param {Question} question */
async function ask(question) {
  answer.replaceChildren(waitingView(question));
  announce("");
  try {
    const isWanted = () => question === current;
    for await (const verdict of followVerdict(question.word, question.snippet, isWanted)) {
      if (isWanted()) showVerdict(question, verdict);
    }
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (question === current) showProblem(error);
  }
}

/**
 * @param {Question} question
 * @param {Verdict} verdict
 */
function showVerdict(question, verdict) {
  // A keyboard's place on the card would be lost with the card.
  if (answer.contains(document.activeElement)) answer.focus({ preventScroll: true });
  answer.replaceChildren(verdictView(question, verdict, () => go(location.href)));
  announce(`${presentable(question.word)}: ${headline(verdict)}. ${verdict.explanation}`);
  remember(question, verdict);
  showEvening();
}

/** @param {Problem} problem */
function showProblem(problem) {
  answer.replaceChildren(problemView(problem, () => go(location.href)));
  announce(problem.message);
  if (problem.code === "invalid_snippet") {
    snippetBox.setAttribute("aria-invalid", "true");
    snippetBox.focus();
  }
}

function showEvening() {
  const lookups = recentLookups();
  byId("evening-list", HTMLElement).replaceChildren(...lookups.map(lookupRow));
  byId("evening", HTMLElement).hidden = lookups.length === 0;
}

/**
 * Goes to a look-up and turns to its answer, which also puts away a phone's keyboard.
 * @param {string} link
 */
function go(link) {
  if (link !== location.href) history.pushState(null, "", link);
  showAddress();
  answer.focus({ preventScroll: true });
  const inUpperHalf = answer.getBoundingClientRect().top + scrollY < innerHeight / 2;
  if (inUpperHalf) scrollTo(0, 0);
  else answer.scrollIntoView();
}

byId("question", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  const word = wordBox.value.trim();
  if (!word) {
    wordBox.value = "";
    wordBox.reportValidity();
    return;
  }
  go(linkTo({ word, snippet: snippetBox.value.trim().toUpperCase() }));
  // With a real keyboard, nothing hides the verdict, so stay ready for the next word.
  if (touchScreen.matches) return;
  wordBox.focus({ preventScroll: true });
  wordBox.select();
});

snippetBox.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  wordBox.focus();
});

// The next player types over the last one's word.
for (const box of [snippetBox, wordBox]) box.addEventListener("focus", () => box.select());

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("#welcome a, #evening a");
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!(link instanceof HTMLAnchorElement) || wantsNewTab) return;
  event.preventDefault();
  go(link.href);
});

byId("clear", HTMLButtonElement).addEventListener("click", () => {
  forgetLookups();
  showEvening();
  answer.focus();
  toast("Words cleared");
});

addEventListener("popstate", showAddress);
addEventListener("storage", showEvening);

showEvening();
showAddress();
