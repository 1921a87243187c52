/** The foot of a screen at which the game waits for its host. */

import { element } from "../shared/dom.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { View } from "./screen.js" */

/**
 * The host's controls, or for anyone else what they are waiting for.
 * @param {View} view
 * @param {string} toDo Such as “to start”.
 * @param {() => Child[]} controls
 */
export function hostsMove({ you, host, players }, toDo, controls) {
  if (you.host) return element("div", { class: "card dock stack" }, ...controls());
  const name = players.find(({ id }) => id === host.player_id)?.name ?? "the host";
  return element("p", { class: "waiting-for" }, `Waiting for ${name} ${toDo}…`);
}
