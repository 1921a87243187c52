/** One word in review: what became of it, why, and the taps that change that. */

import { toggle } from "../shared/controls.js";
import { button, element } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { listed } from "../shared/phrases.js";
import { openSheet } from "../shared/sheet.js";
import { markedWord, presentable, tiledWord } from "../shared/word.js";
import { grounds } from "../verdict/grounds.js";
import { badge, headline } from "../verdict/stamp.js";
import { specialText } from "./special.js";

/** @import { Flagged, Review, Ruling, WordScore } from "./types.js" */

/** @type {Record<string, string>} */
const CONCERNS = {
  doubtful: "unsure",
  misspelt: "misspelt",
  lookalike: "look-alike",
  longest: "longest word",
};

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

/** @param {WordScore} score */
export function fateOf({ status, matched_with: others, repeats }) {
  if (status === "matched") return `Matches ${listed(others)}`;
  if (status === "repeated") return `Repeats “${presentable(repeats ?? "")}”`;
  return status === "remaining" ? "Counts" : "Doesn’t count";
}

/**
 * @param {Review} review
 * @param {Flagged} flagged
 */
export function flaggedWord(review, { player, score, concerns }) {
  const { word, verdict } = score;
  // What a word means is beside the point when it surely breaks a rule.
  const [evidence] =
    verdict.advice === "reject" && verdict.certainty === "sure" ? [] : verdict.evidence;
  const why = concerns.flatMap((concern) => CONCERNS[concern] ?? []);
  return element(
    "li",
    { class: "card flag", "data-key": `${player}\n${word}`, "aria-label": presentable(word) },
    button(
      { class: "flag-head" },
      () => review.inspect(player, score),
      markedWord(word, review.snippet),
      element("small", {}, element("bdi", {}, player), ...why.map((reason) => ` · ${reason}`)),
      fate(score),
    ),
    element("p", {}, verdict.explanation),
    evidence
      ? element(
          "p",
          { class: "flag-evidence" },
          evidence.summary,
          " ",
          element("cite", {}, evidence.source),
        )
      : null,
    ...decisions(review, player, score, () => {}),
  );
}

/**
 * @param {() => Review | null} current
 * @param {string} player
 * @param {WordScore} opened
 */
export function inspectWord(current, player, opened) {
  openSheet(`${player} wrote`, (close) => {
    const review = current();
    const words = review?.scores.players.find((pad) => pad.player === player)?.words ?? [];
    const same = words.filter(({ word }) => word === opened.word);
    const score = same.find(({ status }) => status === opened.status) ?? same[0];
    if (!review || !score) return null;
    const { word, verdict, status, fits_special: fits } = score;
    const { special, snippet, powers } = review;
    return [
      tiledWord(word, snippet),
      element("p", { class: "sheet-fate" }, fate(score)),
      element(
        "div",
        { class: "suggestion" },
        badge(verdict),
        element(
          "p",
          {},
          element("strong", {}, `Referee: ${headline(verdict).toLowerCase()}. `),
          verdict.explanation,
        ),
      ),
      ...decisions(review, player, score, close),
      special && powers.mark && status === "remaining"
        ? toggle(
            "Fits the special bonus",
            fits,
            (on) => powers.mark?.(word, on),
            specialText(special, snippet),
          )
        : null,
      grounds(verdict),
    ];
  });
}

/** @param {WordScore} score */
function fate(score) {
  const sign = /** @type {const} */ ({
    remaining: "tick",
    invalid: "cross",
    matched: "equals",
    repeated: "dash",
  });
  const { status, ruling, verdict } = score;
  const unsure =
    ["remaining", "invalid"].includes(status) && ruling === null && verdict.certainty !== "sure";
  return element(
    "span",
    { class: "fate", "data-status": status, "data-unsure": String(unsure) },
    icon(unsure ? "query" : sign[status]),
    fateOf(score),
  );
}

/**
 * @param {Review} review
 * @param {string} player
 * @param {WordScore} score
 * @param {() => void} onVote
 */
function decisions(review, player, score, onVote) {
  const { word, status, ruling, verdict, lookalikes } = score;
  const { rule, vote, match } = review.powers;
  const merged = review.matches.some((words) => words.some((other) => isSameWord(other, word)));
  const open = status !== "matched";
  /** @type {Ruling} */
  const otherWay = (ruling ?? verdict.advice) === "accept" ? "reject" : "accept";
  const challenge = () => {
    vote?.(word, otherWay);
    onVote();
  };
  const wish = otherWay === "accept" ? "Count it" : "Cross it out";
  const votes = review.voteOn?.(word);
  const entered = ruling !== null && !votes;
  const ruled = `Ruled ${ruling === "accept" ? "in" : "out"} by ${votes ? `a vote of ${votes}` : "the table"}.`;
  const twins = listed(lookalikes.map((other) => `“${presentable(other)}”`));
  const controls = [
    rule && entered && button({}, () => rule(word, null), "Undo the ruling"),
    rule &&
      open &&
      !entered &&
      button({}, () => rule(word, otherWay), icon(otherWay === "accept" ? "tick" : "cross"), wish),
    vote &&
      open &&
      !(rule && entered) &&
      button({}, challenge, rule ? "Call a vote" : `Challenge: ${wish.toLowerCase()}`),
    match && merged && button({}, () => match(score, false), "Undo the match"),
    match &&
      open &&
      twins &&
      button({}, () => match(score, true), icon("equals"), `Match with ${twins}`),
  ].filter((control) => control instanceof HTMLElement);
  return [
    ruling !== null && element("p", { class: "ruled" }, ruled),
    open &&
      !match &&
      twins !== "" &&
      element("p", { class: "hint" }, `Looks like ${twins} on another pad.`),
    controls.length > 0 && element("div", { class: "row" }, ...controls),
    ...(review.wordExtras?.(score, player) ?? []),
  ];
}
