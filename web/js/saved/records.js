// Reads and writes the records of the table in game_core/saved/records.py, by their names. Each player has their
// own, so two people at one computer never see each other's.

import { ask } from "../engine/engine.js";
import { RECORD_KEYS } from "../generated/constants.js";
import { keyOf, keysStartingWith, load, loadText, remove, save } from "../storage/storage.js";

/** @typedef {keyof Game.Records} Name */
/**
 * What fills the blanks in a record's key. `player` is the present one unless it is given.
 * @typedef {Record<string, unknown>} Parts
 */

/** Owns the laps that are run before the server has been reached. */
export const UNREGISTERED = "unregistered";

/** Python is asked again only when a key's text has changed. @type {Map<string, {text: string | null, value: any}>} */
const lastRead = new Map();

/** @returns {string} */
export const currentOwner = () => read("player")?.id ?? UNREGISTERED;

/** @type {(name: Name, parts?: Parts) => string} */
export const recordKey = (name, parts) =>
  keyOf(name, name === "player" ? {} : { player: currentOwner(), ...parts });

/**
 * @template {Name} N
 * @param {N} name
 * @param {Parts} [parts]
 * @returns {Game.Records[N] | null} null if it is missing or damaged. It is shared, so change only a copy
 */
export function read(name, parts) {
  const key = recordKey(name, parts);
  const text = loadText(key);
  if (lastRead.get(key)?.text !== text)
    lastRead.set(key, { text, value: ask("saved.read", { name, stored: load(key) }) });
  return lastRead.get(key)?.value;
}

/**
 * Every sound record of one kind, in the order of their keys.
 * @template {Name} N
 * @param {N} name
 * @returns {{parts: Record<string, string>, value: Game.Records[N]}[]}
 */
export function readAll(name) {
  const blanks = RECORD_KEYS[name].match(/(?<={)(?!player})\w+/g) ?? [];
  const [start = ""] = RECORD_KEYS[name].replace("{player}", currentOwner()).split("{");
  return keysStartingWith(start).flatMap((key) => {
    const filled = blanks.length > 1 ? key.slice(start.length).split("/") : [key.slice(start.length)];
    const parts = Object.fromEntries(blanks.map((blank, index) => [blank, filled[index] ?? ""]));
    const value = read(name, parts);
    return value === null ? [] : [{ parts, value }];
  });
}

/**
 * @template {Name} N
 * @param {N} name
 * @param {Parts} parts
 * @param {Game.Records[N] | null} value
 * @returns {boolean} whether it will outlast the page
 */
export const write = (name, parts, value) => save(recordKey(name, parts), value);

/** @type {(name: Name, parts?: Parts) => void} */
export const erase = (name, parts) => remove(recordKey(name, parts));

/**
 * Join a value to the present player's record, by the table's merge.
 * @template {Name} N
 * @param {N} name
 * @param {Parts} parts
 * @param {Partial<Game.Records[N]>} value
 */
export function merge(name, parts, value) {
  const held = read(name, parts);
  const merged = ask("saved.merge", { name, held, other: value });
  if (JSON.stringify(merged) !== JSON.stringify(held)) save(recordKey(name, parts), merged);
}
