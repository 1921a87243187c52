/** The round that is being scored from paper, kept on this device until its card is given. */

import { readPad } from "../review/paper.js";
import { Stored } from "../shared/storage.js";
import { readBox } from "../timer/box.js";

/** @import { HouseRules, Ruling, Special } from "../review/types.js" */

/**
 * @typedef {object} ScoreSheet
 * @property {Special | null} special
 * @property {[string, string][]} pads Each player's name, and the text typed for them.
 * @property {[string, Ruling][]} rulings
 * @property {[string, boolean][]} marks
 * @property {string[][]} matches
 * @property {HouseRules} houseRules
 * @property {boolean} reviewing
 * @property {number} round How many cards had been won when it was begun.
 */

/** @type {Omit<ScoreSheet, "houseRules" | "round">} */
const BLANK = { special: null, pads: [], rulings: [], marks: [], matches: [], reviewing: false };
const NO_HOUSE_RULES = { exclude: [], merge_lookalikes: false, define_words: false };

/** @type {Stored<ScoreSheet>} */
const stored = new Stored("score-sheet", 1, (value) => Array.isArray(value?.pads));

/** @returns {ScoreSheet} Blank, but for its house rules, once the tally has moved on. */
export function readSheet() {
  const sheet = stored.read();
  const round = readBox().cards.length;
  if (sheet?.round === round) return sheet;
  return { ...BLANK, houseRules: sheet?.houseRules ?? NO_HOUSE_RULES, round };
}

/** @param {Partial<ScoreSheet>} changes */
export function changeSheet(changes) {
  stored.write({ ...readSheet(), ...changes });
}

/** @param {string} player */
export function textOf(player) {
  return new Map(readSheet().pads).get(player) ?? "";
}

/** The body for `POST /v1/scores`. */
export function roundRequest() {
  const { snippet, players } = readBox();
  const { special, rulings, marks, matches, houseRules } = readSheet();
  return {
    snippet,
    pads: players.map((player) => ({ player, words: readPad(textOf(player), snippet, player) })),
    special: special && { ...special, marks: Object.fromEntries(marks) },
    rulings: Object.fromEntries(rulings),
    matches,
    house_rules: houseRules,
  };
}
