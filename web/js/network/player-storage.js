// What the browser keeps for each player who uses it: their bests, unsent laps and progress, and the server's
// list of their bests. It is all under `players/{id}/`, so two people at one computer never see each other's.

import { ask } from "../engine/engine.js";
import { keysStartingWith, load, remove, save } from "../storage/storage.js";

/** Owns the laps that are run before the server has been reached. */
export const UNREGISTERED = "unregistered";

/** @returns {string} */
export const currentOwner = () => load("player")?.id ?? UNREGISTERED;

/** @param {string} key */
export const ownKey = (key, owner = currentOwner()) => `players/${owner}/${key}`;

/**
 * @param {string} start
 * @returns {string[]} what follows `start` in each of the owner's keys
 */
export function ownKeysAfter(start, owner = currentOwner()) {
  const prefix = ownKey(start, owner);
  return keysStartingWith(prefix).map((key) => key.slice(prefix.length));
}

/**
 * Merge records into those that are stored. game_core/saved/records.py says how.
 * @param {Record<string, unknown>} other by their keys
 * @param {string} prefix goes before each key
 * @param {boolean} [own] false if the laps among them may be another player's
 * @returns {boolean} whether they were all stored for good
 */
export function addRecords(other, prefix, own = true) {
  const stored = Object.fromEntries(Object.keys(other).map((key) => [key, load(prefix + key)]));
  const merged = Object.entries(ask("saved.merged", { stored, other, own }));
  return merged.map(([key, value]) => save(prefix + key, value)).every(Boolean);
}

/** @param {string} owner @returns {Record<string, unknown>} by their keys */
export const recordsOf = (owner) =>
  Object.fromEntries(ownKeysAfter("", owner).map((key) => [key, load(ownKey(key, owner))]));

/**
 * Move one player's data to another. Any bests that the server lacks will be sent again.
 * @param {string} from
 * @param {string} to
 */
export function movePlayerData(from, to) {
  if (from === to) return;
  const records = recordsOf(from);
  for (const key of Object.keys(records)) remove(ownKey(key, from));
  addRecords(records, ownKey("", to));
}

/** @param {string} owner */
export function forgetPlayerData(owner) {
  for (const key of [...keysStartingWith(ownKey("", owner)), ...ownerlessKeys()]) remove(key);
}

const ownerlessKeys = () => [...keysStartingWith("best/"), ...keysStartingWith("outbox/")];

/**
 * Version 0.1 kept one set of bests and unsent laps for the whole browser. They go to the present player,
 * but a best may have been someone else's, so it is not posted unless the server confirms it.
 */
export function migrateOwnerlessData() {
  for (const key of ownerlessKeys()) {
    if (addRecords({ [key]: load(key) }, ownKey(""), key.startsWith("outbox/"))) remove(key);
  }
}
