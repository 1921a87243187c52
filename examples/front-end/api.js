// Talks to the referee. docs/front-ends/guide.md explains each part, and how to generate the types.

/** @typedef {import("./snippets-api.js").components["schemas"]} Schemas */
/** @typedef {{code: string, token: string}} Seat */
/** @template T @typedef {T extends unknown ? Omit<T, "id"> : never} WithoutId */
/** @typedef {WithoutId<Schemas["Command"]>} Command */

const CHOSEN_SERVER = new URLSearchParams(location.search).get("server");
export const SERVER = (CHOSEN_SERVER ?? "http://127.0.0.1:8000").replace(/\/$/, "");

const ATTEMPTS = 5;
const UNKNOWN_TOKEN = 4401;
const NO_SUCH_ROOM = 4404;

class Problem extends Error {
  /** @param {string} detail @param {Response} [reply] */
  constructor(detail, reply) {
    super(detail);
    this.mayPass = !reply || reply.status === 429 || reply.status >= 500;
    this.retryAfter = Number(reply?.headers.get("Retry-After"));
  }
}

/** @param {number} seconds */
export const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** A POST if there is a body. @param {string} path @param {object} [body] @param {string} [token] */
async function call(path, body, token) {
  let reply, answer;
  try {
    reply = await fetch(SERVER + path, {
      method: body ? "POST" : "GET",
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(10_000),
    });
    answer = await reply.json();
  } catch {
    throw new Problem(`The referee at ${SERVER} does not answer.`);
  }
  if (!reply.ok) throw new Problem(answer.detail, reply);
  return answer;
}

/** @param {string} word @param {string} snippet @returns {Promise<Schemas["Verdict"]>} */
export const judge = (word, snippet) =>
  call(`/v1/verdict?${new URLSearchParams({ word, snippet })}`);

/** @returns {Promise<Seat>} */
export const makeRoom = () => call("/v1/rooms", { game: "snippets" });

/** @param {{code: string, token?: string}} room @param {string} name @returns {Promise<Seat>} */
export async function join({ code, token }, name) {
  const joined = await call(`/v1/rooms/${encodeURIComponent(code)}/players`, { name }, token);
  return { code, token: joined.token };
}

/** @param {Seat} seat @param {Command} command @returns {Promise<Schemas["View"]>} */
export async function send({ code, token }, command) {
  // Every attempt has the same id, so the command takes effect once.
  const body = { id: crypto.getRandomValues(new Uint32Array(4)).join("-"), ...command };
  for (let attempt = 1; ; attempt++) {
    try {
      return await call(`/v1/rooms/${code}/commands`, body, token);
    } catch (error) {
      if (!(error instanceof Problem && error.mayPass) || attempt === ATTEMPTS) throw error;
      await pause(error.retryAfter || attempt / 2);
    }
  }
}

/**
 * Passes on the seat's views, and reconnects until the seat or the room is gone.
 * @param {Seat} seat
 * @param {{onView(view: Schemas["View"]): void, onDrop(): void, onEnd(): void}} listener
 */
export function follow(seat, listener, failures = 0) {
  const socket = new WebSocket(`${SERVER.replace(/^http/, "ws")}/v1/rooms/${seat.code}/live`);
  socket.onopen = () => socket.send(JSON.stringify({ token: seat.token }));
  socket.onmessage = ({ data }) => {
    failures = 0;
    listener.onView(JSON.parse(data));
  };
  socket.onclose = async ({ code }) => {
    if (code === UNKNOWN_TOKEN || code === NO_SUCH_ROOM) return listener.onEnd();
    listener.onDrop();
    await pause(Math.min(0.5 * 2 ** failures, 5) * (0.5 + Math.random()));
    follow(seat, listener, failures + 1);
  };
}
