/** Sends commands so that each has one effect, however often the network makes us repeat it. */

import { asProblem, request } from "../shared/api.js";
import { toast } from "../shared/messages.js";
import { pause } from "../shared/pause.js";

const PATIENCE_MS = 5000;
const PAUSES_MS = [200, 500, 1000, 2000, 2000, 2000];
/** Any later, and a tap would take effect when nobody expects it. */
const LONGEST_WAIT_MS = 60_000;

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newId() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/**
 * @param {string} code
 * @param {string} token
 * @param {{type: string, id?: string}} command
 * @returns {Promise<any>} The view after it.
 */
export async function sendCommand(code, token, command) {
  const options = { token, body: { id: newId(), ...command }, patienceMs: PATIENCE_MS };
  const attempt = () => request(`v1/rooms/${code}/commands`, options);
  for (let failures = 0; ; ) {
    try {
      return await attempt();
    } catch (error) {
      const { worthRetrying, waitMs, message } = asProblem(error);
      // Being told to wait is no failure: the server is there, and will take the command.
      const pauseMs = waitMs || PAUSES_MS[failures++];
      if (!worthRetrying || !pauseMs || pauseMs > LONGEST_WAIT_MS) throw error;
      if (waitMs) toast(`${message} Then this will be sent.`);
      await pause(pauseMs);
    }
  }
}
