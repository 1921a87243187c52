/** Sends commands so that each has one effect, however often the network makes us repeat it. */

import { asProblem, request } from "../shared/api.js";

const PATIENCE_MS = 5000;
const PAUSES_MS = [200, 500, 1000, 2000, 2000, 2000];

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
  for (const pause of PAUSES_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!asProblem(error).worthRetrying) throw error;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
  return attempt();
}
