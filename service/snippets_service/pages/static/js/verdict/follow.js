/** One word's verdict as it firms up: the offline one at once, then the web's. */

import { asProblem, fetchVerdict, request } from "../shared/api.js";
import { pause } from "../shared/pause.js";

/** @import { Verdict } from "./types.js" */

/** A known word is answered sooner than this, and so costs one request. */
const BLINK_MS = 150;
const ASK_AGAIN_MS = 700;
/** The server settles a search within 30 seconds. */
const GIVE_UP_MS = 40_000;

/**
 * Yields each verdict that differs from the last. It throws a `Problem` only before the first.
 * @param {string} word
 * @param {string} snippet Empty for none.
 * @param {() => boolean} isWanted Asked before each further request.
 * @returns {AsyncGenerator<Verdict>}
 */
export async function* followVerdict(word, snippet, isWanted) {
  const giveUpAt = performance.now() + GIVE_UP_MS;
  const reply = fetchVerdict(word, snippet);
  let shown =
    (await Promise.race([reply, pause(BLINK_MS)])) ??
    (await Promise.race([reply, offlineVerdict(word, snippet).catch(() => reply)]));
  yield shown;

  let next = reply;
  while (shown.checks.web === "pending") {
    let pauseMs = ASK_AGAIN_MS;
    const verdict = await next.catch((error) => {
      const { code, waitMs } = asProblem(error);
      pauseMs = Math.max(pauseMs, waitMs);
      const hopeless = code === "invalid_key" || performance.now() + waitMs > giveUpAt;
      return hopeless ? withWeb(shown, "unavailable") : shown;
    });
    if (JSON.stringify(verdict) !== JSON.stringify(shown)) yield (shown = verdict);
    if (shown.checks.web !== "pending") return;
    await pause(pauseMs);
    if (!isWanted()) return;
    if (performance.now() > giveUpAt) yield (shown = withWeb(shown, "unavailable"));
    else next = fetchVerdict(word, snippet);
  }
}

/**
 * @param {string} word
 * @param {string} snippet
 */
async function offlineVerdict(word, snippet) {
  const query = new URLSearchParams({ word, snippet, web: "false" });
  /** @type {Verdict} */
  const verdict = await request(`v1/verdict?${query}`);
  return withWeb(verdict, verdict.certainty === "sure" ? "skipped" : "pending");
}

/**
 * @param {Verdict} verdict
 * @param {string} web
 * @returns {Verdict}
 */
function withWeb(verdict, web) {
  return { ...verdict, checks: { ...verdict.checks, web } };
}
