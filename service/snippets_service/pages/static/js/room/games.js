/** The games that a room can play, by their names in the API. Each is loaded when it is wanted. */

import { ROOT } from "../shared/api.js";
import { element } from "../shared/dom.js";

/** @import { Game } from "./screen.js" */

/**
 * What must be known of a game before it is loaded.
 * @typedef {object} Listing
 * @property {string} title
 * @property {boolean} [creditsLag] Whether it is fair only if the server knows each player's lag.
 * @property {() => Promise<Game<any>>} load
 */

/** @type {Record<string, Listing>} */
export const GAMES = {
  snippets: { title: "Snippets", load: async () => (await import("../snippets/screen.js")).game },
  snap: {
    title: "Snap",
    creditsLag: true,
    load: async () => (await import("../snap/screen.js")).game,
  },
};

/**
 * The game, once its style sheets are in place.
 * @param {string} name
 */
export async function loadGame(name) {
  const game = await GAMES[name]?.load();
  if (!game) throw new Error(`These pages have no game called ${name}.`);
  await Promise.all(game.stylesheets.map(addStylesheet));
  return game;
}

/** @param {string} fileName */
function addStylesheet(fileName) {
  const href = new URL(`static/css/${fileName}`, ROOT).href;
  return new Promise((onload, onerror) => {
    const link = element("link", { rel: "stylesheet", href });
    document.head.append(Object.assign(link, { onload, onerror }));
  });
}
