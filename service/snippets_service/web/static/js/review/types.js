/** A round under review, whether it lives in a room or on this device alone. */

/** @import { Child } from "../shared/dom.js" */
/** @import { Verdict } from "../verdict/types.js" */

/** @typedef {"accept" | "reject"} Ruling */

/**
 * @typedef {object} WordScore
 * @property {string} word
 * @property {"remaining" | "matched" | "invalid" | "repeated"} status
 * @property {Ruling | null} ruling
 * @property {number} letters
 * @property {boolean} fits_special
 * @property {string[]} matched_with
 * @property {string | null} repeats
 * @property {string[]} lookalikes
 * @property {Verdict} verdict
 */

/**
 * @typedef {object} PlayerScore
 * @property {string} player
 * @property {number} total
 * @property {number} remaining
 * @property {number} crossed_out
 * @property {string | null} longest_word
 * @property {number} fitting_special
 * @property {{creativity: number, brainiac: number, special: number}} bonuses
 * @property {WordScore[]} words
 */

/** @typedef {{players: PlayerScore[], winners: string[]}} Scores */
/** @typedef {{kind: string, letters?: number | null, category?: string | null}} Special */
/** @typedef {{exclude: string[], merge_lookalikes: boolean, define_words: boolean}} HouseRules */
/** @typedef {{player: string, score: WordScore, concerns: string[]}} Flagged */

/**
 * What this device may decide. Whatever is missing gets no control.
 * @typedef {object} Powers
 * @property {(word: string, ruling: Ruling | null) => void} [rule] Null withdraws the ruling.
 * @property {(word: string, ruling: Ruling) => void} [vote]
 * @property {(word: string, fits: boolean) => void} [mark]
 * @property {(score: WordScore, matched: boolean) => void} [match]
 */

/**
 * @typedef {object} Review
 * @property {string} snippet
 * @property {Special | null} special
 * @property {Scores} scores
 * @property {string[]} leaders Names.
 * @property {string[]} names Everyone at the table, in order of joining.
 * @property {Flagged[]} flagged The words that need a look.
 * @property {string[][]} matches The look-alikes that the group has crossed out together.
 * @property {Powers} powers
 * @property {(player: string, score: WordScore) => void} inspect Opens a word's details.
 * @property {(word: string) => string | null} [voteOn] Such as “3 to 1”, if a vote made the ruling.
 * @property {(score: WordScore, player: string) => Child[]} [wordExtras]
 * @property {(player: string) => Child[]} [padExtras]
 */

export {};
