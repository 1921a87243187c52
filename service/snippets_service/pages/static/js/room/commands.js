/** Sends commands so that each has one effect, however often the network makes us repeat it. */

import { asProblem, request } from "../shared/api.js";
import { toast } from "../shared/messages.js";
import { pause } from "../shared/pause.js";

/** @typedef {{id: string, type: string}} Command With the fields of its type. */

const PATIENCE_MS = 5000;
const PAUSES_MS = [200, 500, 1000, 2000, 2000, 2000];
/** Any later, and a tap would take effect when nobody expects it. */
const LONGEST_WAIT_MS = 60_000;

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newId() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/**
 * One try, by HTTP.
 * @param {string} code
 * @param {string} token
 * @param {Command} command
 * @returns {Promise<any>} The view after it.
 */
export function postCommand(code, token, command) {
  return request(`v1/rooms/${code}/commands`, { token, body: command, patienceMs: PATIENCE_MS });
}

/**
 * @template Result
 * @param {{type: string, id?: string}} fields
 * @param {(command: Command) => Promise<Result>} attempt One try. Each has the same id.
 */
export async function sendCommand(fields, attempt) {
  const command = { id: newId(), ...fields };
  for (let failures = 0; ; ) {
    try {
      return await attempt(command);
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
