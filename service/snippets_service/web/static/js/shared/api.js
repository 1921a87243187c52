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

/** @typedef {{token?: string, body?: object, patienceMs?: number}} Options A body means POST. */

/**
 * @param {string} path
 * @param {Options} options
 * @returns {Promise<any>}
 */
export async function request(path, options = {}) {
  // A proxy or a hotel's sign-in page may answer in HTML, with any status.
  const body = await (await respond(path, options)).json().catch(() => null);
  if (!body) throw new Problem(SERVER_FAULT, "bad_reply", true);
  return body;
}

/**
 * A successful response, not yet read.
 * @param {string} path
 * @param {Options} options
 */
export async function respond(path, { token, body, patienceMs = PATIENCE_MS }) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");
  const response = await fetch(new URL(path, ROOT), {
    method: body ? "POST" : "GET",
    headers,
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(patienceMs),
  }).catch(() => {
    throw new Problem(NO_CONNECTION, "no_connection", true);
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => null);
  if (typeof problem?.detail !== "string") throw new Problem(SERVER_FAULT, "bad_reply", true);
  throw new Problem(
    problem.detail,
    problem.code,
    response.status === 429 || response.status >= 500,
  );
}

/**
 * For a `catch`: anything but a `Problem` is a fault of the page, and is thrown on.
 * @param {unknown} error
 */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}
