/** Finds a snippet in a word as the referee does, while keeping the word as it was written. */

/** Letters that Unicode does not split into a base and an accent. */
const PLAIN_LETTERS = new Map(
  Object.entries({ ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", æ: "ae", œ: "oe", þ: "th", ß: "ss" }),
);
const IGNORED = /[\p{Cc}\p{Cf}\u0300-\u036f\ufe00-\ufe0f]/gu;
const LETTER_WITH_ITS_MARKS = /[^][\p{M}\p{Cf}]*/gu;

/** @typedef {{letters: string[], marked: boolean}} Run */

/**
 * The text without case, accents, width or invisible characters.
 * @param {string} text
 */
export function fold(text) {
  const bare = text.replace(/[™®]/g, "").normalize("NFKD").replace(IGNORED, "");
  // By way of upper case, so that a final sigma or a dotless i meets its usual form.
  const lower = [...bare].map((letter) => letter.toUpperCase().toLowerCase());
  return lower.map((letter) => PLAIN_LETTERS.get(letter) ?? letter).join("");
}

/** @param {string} text */
export function lettersOf(text) {
  return text.normalize("NFC").match(LETTER_WITH_ITS_MARKS) ?? [];
}

/**
 * The word cut into runs of letters, with each appearance of the snippet marked.
 * @param {string} word
 * @param {string | null} snippet
 */
export function markSnippet(word, snippet) {
  const letters = lettersOf(word);
  const folded = letters.map(fold);
  const spans = appearances(folded.join(""), fold(snippet ?? ""));
  /** @type {Run[]} */
  const runs = [];
  let end = 0;
  letters.forEach((letter, index) => {
    const start = end;
    end += folded[index]?.length ?? 0;
    const marked = spans.some(([from, to]) => start < to && end > from);
    const run = runs.at(-1);
    if (run?.marked === marked) run.letters.push(letter);
    else runs.push({ letters: [letter], marked });
  });
  return runs;
}

/**
 * @param {string} text
 * @param {string} part
 */
function appearances(text, part) {
  /** @type {[number, number][]} */
  const spans = [];
  for (let at = text.indexOf(part); part && at >= 0; at = text.indexOf(part, at + part.length)) {
    spans.push([at, at + part.length]);
  }
  return spans;
}
