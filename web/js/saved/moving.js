// Moves records in bulk: from a guest to the player they join, into a save file, and in from a file or another page.

import { ask } from "../engine/engine.js";
import { OWNERLESS_KEYS, PLAYERS_KEY } from "../generated/constants.js";
import { changeSettings } from "../storage/settings.js";
import { keysStartingWith, load, remove, save } from "../storage/storage.js";
import { currentOwner } from "./records.js";

/** @typedef {Record<string, unknown>} Records by their keys, less any player's prefix */

/** @param {string} owner */
const prefixOf = (owner) => PLAYERS_KEY.replace("{player}", owner);

/** @param {string} prefix @returns {Records} */
const recordsUnder = (prefix) =>
  Object.fromEntries(keysStartingWith(prefix).map((key) => [key.slice(prefix.length), load(key)]));

/**
 * Merge records into those that are stored.
 * @param {Records} other
 * @param {string} prefix goes before each key
 * @param {{own?: boolean, makeRoom?: () => void}} [how] `own` is false if the laps among them may be another
 *   player's. `makeRoom` removes the originals, once nothing but a full storage can go wrong
 * @returns {boolean} whether they were all stored for good
 */
function addRecords(other, prefix, { own = true, makeRoom } = {}) {
  const merged = Object.entries(ask("saved.merged", { stored: recordsUnder(prefix), other, own }));
  makeRoom?.();
  return merged.map(([key, value]) => save(prefix + key, value)).every(Boolean);
}

/**
 * Take in what a save file or another page has brought.
 * @param {Records} ofBrowser
 * @param {{owner: string, records: Records, own?: boolean}[]} ofPlayers `owner` is whose they are to be here
 * @returns {boolean} whether all of it was stored for good
 */
export function addSaved(ofBrowser, ofPlayers) {
  const kept = ofPlayers.map(({ owner, records, own }) => addRecords(records, prefixOf(owner), { own }));
  kept.push(addRecords(ofBrowser, ""));
  changeSettings({}); // reads them again
  return kept.every(Boolean);
}

export function makeSaveFile() {
  const player = currentOwner();
  return ask("saved.make_file", {
    player,
    of_player: recordsUnder(prefixOf(player)),
    of_browser: recordsUnder(""),
  });
}

/** @param {Records[]} groups */
export function countSaved(...groups) {
  const { best, assisted_best, draft, driver } = ask("saved.count", { keys: groups.flatMap(Object.keys) });
  return { bests: best + assisted_best, drafts: draft + driver };
}

/**
 * Any bests that the server lacks will be sent again.
 * @param {string} from
 * @param {string} to
 */
export function movePlayerData(from, to) {
  if (from === to) return;
  const makeRoom = () => keysStartingWith(prefixOf(from)).forEach(remove);
  addRecords(recordsUnder(prefixOf(from)), prefixOf(to), { makeRoom });
}

/** @param {string} owner */
export function forgetPlayerData(owner) {
  [prefixOf(owner), ...Object.keys(OWNERLESS_KEYS)].flatMap(keysStartingWith).forEach(remove);
}

export function migrateOwnerlessData() {
  for (const [start, own] of Object.entries(OWNERLESS_KEYS)) {
    const keys = keysStartingWith(start);
    const records = Object.fromEntries(keys.map((key) => [key, load(key)]));
    if (keys.length && addRecords(records, prefixOf(currentOwner()), { own })) keys.forEach(remove);
  }
}
