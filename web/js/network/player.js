// Who is playing. A newcomer becomes a guest with a generated name, so nothing stands before their first lap.

import { Fault } from "../fault.js";
import { load, save } from "../storage.js";
import { api } from "./api.js";

/** @typedef {{id: string, name: string, token: string}} Player */

/** Fires "change" when the player or their name does. */
export const playerEvents = new EventTarget();
/** @type {Promise<Player> | null} */
let joining = null;

/** @returns {Player | null} null until the server has been reached once */
export function currentPlayer() {
  return load("player");
}

/** @param {Player | null} player */
export function becomePlayer(player) {
  save("player", player);
  playerEvents.dispatchEvent(new Event("change"));
}

/** @param {Player | null} previous whom the server no longer knows */
function join(previous) {
  joining ??= api("POST", "/players", { body: previous ? { name: previous.name } : {} })
    .then((joined) => {
      // Another tab may have got there first.
      if (currentPlayer()?.token === previous?.token) becomePlayer(joined);
      return currentPlayer() ?? joined;
    })
    .finally(() => {
      joining = null;
    });
  return joining;
}

export async function ensurePlayer() {
  return currentPlayer() ?? join(null);
}

/**
 * Call the API as the player.
 * @type {typeof api}
 */
export async function apiAsPlayer(method, path, call = {}) {
  const player = await ensurePlayer();
  try {
    return await api(method, path, { ...call, token: player.token });
  } catch (error) {
    if (!(error instanceof Fault && error.status === 401)) throw error;
    return api(method, path, { ...call, token: (await join(player)).token });
  }
}

/** @param {string} name */
export async function rename(name) {
  const renamed = await apiAsPlayer("PATCH", "/me", { body: { name } });
  becomePlayer({ ...(await ensurePlayer()), ...renamed });
}
