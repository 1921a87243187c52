/** One WebSocket to a room: views come down it, and commands go up. */

import { ROOT } from "../shared/api.js";
import { GAMES } from "./games.js";

/** @import { Command } from "./commands.js" */
/** @import { View } from "./screen.js" */

/** @typedef {{reply_to: string, status: number, problem?: object, retry_after?: number}} Reply */

/** Short, as a socket can die unnoticed, and a command that is sent twice does no harm. */
const REPLY_WITHIN_MS = 1000;
/** The server closes a socket that sends more. */
const MAX_COMMAND_BYTES = 16 * 1024;

export class RoomSocket {
  #socket;
  /** @type {Map<string, (reply: Reply | null) => void>} By the ids of the commands. */
  #awaited = new Map();

  /**
   * @param {string} code
   * @param {string} token
   * @param {(view: View) => void} onView
   * @param {(closeCode: number) => void} onClose
   */
  constructor(code, token, onView, onClose) {
    const url = new URL(`v1/rooms/${code}/live`, ROOT).href.replace(/^http/, "ws");
    this.#socket = new WebSocket(url);
    // The server times the greeting and `seen` to learn our lag, so nothing may come before them.
    this.#socket.onopen = () => this.#send({ token });
    this.#socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if ("reply_to" in message) return this.#awaited.get(message.reply_to)?.(message);
      if (GAMES[message.game]?.creditsLag) this.#send({ seen: message.version });
      onView(message);
    };
    this.#socket.onclose = (event) => onClose(event.code);
  }

  askForView() {
    this.#send({});
  }

  /**
   * @param {Command} command
   * @returns {Promise<Reply | null>} Null if it is too large, or no reply comes in time.
   */
  async carry(command) {
    if (new TextEncoder().encode(JSON.stringify(command)).length > MAX_COMMAND_BYTES) return null;
    const reply = await new Promise((settle) => {
      this.#awaited.set(command.id, settle);
      setTimeout(settle, REPLY_WITHIN_MS, null);
      this.#send(command);
    });
    this.#awaited.delete(command.id);
    return reply;
  }

  /** Without a call to `onClose`. */
  close() {
    Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    for (const settle of this.#awaited.values()) settle(null);
  }

  /** @param {object} message */
  #send(message) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }
}
