// Adds the records that another page handed over to this browser's. docs/anywhere.md has the whole way across.

import { changeSettings } from "../storage/settings.js";
import { keysStartingWith, load, remove, save } from "../storage/storage.js";
import { Fault } from "../words/fault.js";
import { apiAsPlayer, checkPlayer, setLeaving } from "./player.js";
import { addRecords, ownKey, UNREGISTERED } from "./player-storage.js";

/** The keys under which handovers wait for the player's answer. */
export const waitingHandovers = () => keysStartingWith("carried/");

/** What to hand to another page: each value's JSON text, by its key. */
export function recordsToCarry() {
  const keys = keysStartingWith("").filter((key) => !waitingHandovers().includes(key));
  return Object.fromEntries(keys.map((key) => [key, JSON.stringify(load(key))]));
}

/** @param {string} key @returns {Record<string, any>} less any that is damaged */
export function carriedRecords(key) {
  const entries = Object.entries(load(key) ?? {}).flatMap(([name, text]) => {
    try {
      return [[name, JSON.parse(text)]];
    } catch {
      return [];
    }
  });
  return Object.fromEntries(entries);
}

/**
 * @param {string} token
 * @returns {Promise<boolean>} false if its player was deleted
 */
async function takeInPlayer(token) {
  try {
    await apiAsPlayer("POST", "/me/take-in", { body: { token } });
  } catch (error) {
    // Unless they were deleted, the server has lost them, or took them in at a try whose reply was lost.
    if (!(error instanceof Fault && error.code === "carried_unknown")) throw error;
    if (error.values.deleted) return false;
  }
  setLeaving(false); // a frame that shares this page's storage has marked this same player
  await checkPlayer();
  return true;
}

/** Players who had signed out there keep their laps apart here too. @param {string} key */
export async function takeIn(key) {
  const waiting = load(key);
  const { player, ...records } = carriedRecords(key);
  const exists = !player?.token || (await takeInPlayer(String(player.token)));
  remove(key); // first, to make room
  const kept = Object.entries(records).map(([name, value]) => {
    const [, owner, rest] = /^players\/([^/]+)\/(.+)/.exec(name) ?? [];
    if (!owner) return /^(draft\.|settings$)/.test(name) ? addRecords({ [name]: value }, "") : true;
    if (owner === player?.id && !exists) return true;
    return addRecords(
      { [rest]: value },
      [player?.id, UNREGISTERED].includes(owner) ? ownKey("") : ownKey("", owner),
    );
  });
  if (!kept.every(Boolean)) save(key, waiting);
  changeSettings({}); // reads them again
}
