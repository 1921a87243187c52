/** The client of the public API. Every failure is a `Problem` worded for players. */

/** @import { Verdict } from "../verdict/types.js" */

/** Where the server lives, also when a proxy puts it under a path. */
export const ROOT = new URL("../../../", import.meta.url);

const PATIENCE_MS = 15_000;
const NO_CONNECTION = "Can’t reach the referee. Check your connection, then try again.";
const SERVER_FAULT = "The referee couldn’t answer just now. Try again in a moment.";

export class Problem extends Error {
  /**
   * @param {string} sentence
   * @param {string} code The problem document's, else `no_connection` or `bad_reply`.
   * @param {boolean} worthRetrying Whether the same request might work later.
   */
  constructor(sentence, code, worthRetrying) {
    super(sentence);
    this.code = code;
    this.worthRetrying = worthRetrying;
  }
}

/**
 * @param {string} word
 * @param {string} snippet Empty for none.
 * @returns {Promise<Verdict>}
 */
export function fetchVerdict(word, snippet) {
  return request(`v1/verdict?${new URLSearchParams(snippet ? { word, snippet } : { word })}`);
}

/** @param {string} path */
async function request(path) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(new URL(path, ROOT), { signal }).catch(() => {
    throw new Problem(NO_CONNECTION, "no_connection", true);
  });
  // A proxy or a hotel's sign-in page may answer in HTML, with any status.
  const body = await response.json().catch(() => null);
  if (response.ok && body) return body;
  if (typeof body?.detail !== "string") throw new Problem(SERVER_FAULT, "bad_reply", true);
  throw new Problem(body.detail, body.code, response.status === 429 || response.status >= 500);
}
