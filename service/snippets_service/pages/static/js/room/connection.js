/** Follows and commands a room: by WebSocket when one works, and by HTTP whenever it does not. */

import { asProblem, problemFrom, request } from "../shared/api.js";
import { postCommand } from "./commands.js";
import { RoomSocket } from "./socket.js";

/** @import { Problem } from "../shared/api.js" */
/** @import { Command } from "./commands.js" */
/** @import { View } from "./screen.js" */

const BEAT_MS = 1000;
const PROBE_AFTER_MS = 10_000;
const ANSWER_WITHIN_MS = 4000;
const LONGEST_PAUSE_MS = 15_000;
const CLOCK_SAMPLES = 5;
const TRY_AGAIN_LATER = 1013;
const FINAL_PROBLEMS = ["unknown_token", "no_such_room"];

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} onView
 * @property {(trouble: Problem | null) => void} onStatus Why no views are coming, if none are.
 * @property {(problem: Problem) => void} onEnd The token or the room is no more.
 */

export class Connection {
  /** @type {View | null} */
  view = null;
  #code;
  #token;
  #listener;
  #timer = setInterval(() => this.#beat(), BEAT_MS);
  #ended = new AbortController();
  /** @type {RoomSocket | null} */
  #socket = null;
  #live = false;
  #polling = false;
  #heardAt = 0;
  /** When the socket was last asked for a view that it has not yet given, or 0. */
  #askedAt = 0;
  #failures = 0;
  #reconnectAt = 0;
  /** Until then, the server has asked to be left alone. */
  #quietUntil = 0;
  /** @type {number[]} How far the server's clock is ahead of ours, less each view's journey. */
  #leads = [];

  /**
   * @param {string} code
   * @param {string} token
   * @param {Listener} listener
   */
  constructor(code, token, listener) {
    this.#code = code;
    this.#token = token;
    this.#listener = listener;
    const { signal } = this.#ended;
    addEventListener("online", () => this.#wake(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), {
      signal,
    });
    this.#beat();
  }

  /** Seconds since the view was made. The quickest recent view tells the server's time best. */
  age() {
    if (!this.view) return 0;
    return Date.now() / 1000 + Math.max(...this.#leads) - this.view.server_time;
  }

  /**
   * One try at a command. By the end of it, the view shows its effect.
   * @param {Command} command
   */
  async carry(command) {
    if (this.#live && !this.#askedAt) {
      const reply = await this.#socket?.carry(command);
      if (reply?.problem) throw problemFrom(reply.status, reply.problem, reply.retry_after);
      if (reply) return;
      // Until the socket shows that it is alive, no other command will wait on it.
      if (this.#live) this.#probe();
    }
    this.#accept(await postCommand(this.#code, this.#token, command));
  }

  async refresh() {
    try {
      const options = { token: this.#token, patienceMs: ANSWER_WITHIN_MS };
      this.#accept(await request(`v1/rooms/${this.#code}`, options));
    } catch (error) {
      const problem = asProblem(error);
      if (this.#ended.signal.aborted) return;
      if (FINAL_PROBLEMS.includes(problem.code)) return this.#end(problem);
      this.#quietUntil = Date.now() + problem.waitMs;
      if (!problem.waitMs || !this.#live) this.#listener.onStatus(problem);
    }
  }

  /** @param {View} view From any source. Replies and pushes can overtake each other. */
  #accept(view) {
    if (this.#ended.signal.aborted) return;
    this.#listener.onStatus(null);
    this.#leads = [view.server_time - Date.now() / 1000, ...this.#leads].slice(0, CLOCK_SAMPLES);
    const held = this.view;
    if (held && (view.version - held.version || view.server_time - held.server_time) < 0) return;
    this.view = view;
    this.#listener.onView(view);
  }

  #beat() {
    const now = Date.now();
    if (this.#socket && this.#askedAt && now - this.#askedAt > ANSWER_WITHIN_MS) this.#drop();
    if (!this.#live && now < this.#quietUntil) return;
    if (!this.#socket && now >= this.#reconnectAt) this.#connect();
    if (!this.#live) this.#poll();
    else if (now - this.#heardAt > PROBE_AFTER_MS) this.#probe();
  }

  /** A socket can look open long after a sleep or a change of network has killed it. */
  #wake() {
    this.#reconnectAt = 0;
    if (this.#live) this.#probe();
    if (Date.now() >= this.#quietUntil) this.refresh();
  }

  async #poll() {
    if (this.#polling) return;
    this.#polling = true;
    await this.refresh().finally(() => (this.#polling = false));
  }

  #probe() {
    if (this.#askedAt) return;
    this.#askedAt = Date.now();
    this.#socket?.askForView();
  }

  #connect() {
    this.#askedAt = Date.now();
    this.#socket = new RoomSocket(
      this.#code,
      this.#token,
      (view) => {
        this.#live = true;
        this.#heardAt = Date.now();
        this.#askedAt = this.#failures = 0;
        this.#accept(view);
      },
      // Whatever closed it, the polling that follows learns the cause.
      (closeCode) => {
        this.#drop();
        if (closeCode === TRY_AGAIN_LATER) this.#reconnectAt += LONGEST_PAUSE_MS;
      },
    );
  }

  #drop() {
    this.#socket?.close();
    this.#socket = null;
    this.#live = false;
    // At random, so that a restarted server is not met by every phone at once.
    const pause = Math.min(BEAT_MS * 2 ** this.#failures++, LONGEST_PAUSE_MS) * Math.random();
    this.#reconnectAt = Date.now() + pause;
  }

  /** @param {Problem} problem */
  #end(problem) {
    this.#ended.abort();
    clearInterval(this.#timer);
    this.#drop();
    this.#listener.onEnd(problem);
  }
}
