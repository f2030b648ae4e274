// What the browser keeps between visits: JSON values in localStorage, under a prefix that carries the
// format's version. When storage is blocked or full, values last until the page closes instead.

import { RECORD_KEYS } from "../generated/constants.js";
import { storageScope } from "../hosting/site.js";

/** Each server has its own keys, so games that share an origin never see each other's players. */
const PREFIX = `lockline.1${storageScope}.`;

/** @type {Map<string, string>} */
const unsaved = new Map();

/** Fires "trouble" whenever something could not be kept. */
export const storageEvents = new EventTarget();

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | undefined} undefined if the browser refused
 */
function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * @param {keyof typeof RECORD_KEYS} name of a record in game_core/saved/records.py
 * @param {Record<string, unknown>} [parts] fill the blanks in its key
 */
export const keyOf = (name, parts = {}) =>
  RECORD_KEYS[name].replace(/{(\w+)}/g, (_, blank) => `${parts[blank]}`);

/** @param {string} key */
export const loadText = (key) =>
  unsaved.get(key) ?? attempt((storage) => storage.getItem(PREFIX + key)) ?? null;

/**
 * It can be anything. Once Python runs, saved/records.js reads it as its type.
 * @param {string} key
 * @returns {unknown} the value, or null
 */
export function load(key) {
  try {
    return JSON.parse(loadText(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether it will outlast the page
 */
export function save(key, value) {
  const text = JSON.stringify(value);
  unsaved.set(key, text);
  attempt((storage) => {
    storage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  });
  if (unsaved.has(key)) storageEvents.dispatchEvent(new Event("trouble"));
  return !unsaved.has(key);
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  attempt((storage) => storage.removeItem(PREFIX + key));
}

/** @param {string} start */
export function keysStartingWith(start) {
  const stored = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(start)).sort();
}

/**
 * Hear when another tab changes a value. A page that comes back by Back heard nothing while it was away.
 * @param {string} key
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onChangeElsewhere(key, listener, signal) {
  const cleared = null; // the event's key when everything was removed at once
  addEventListener("storage", (event) => [PREFIX + key, cleared].includes(event.key) && listener(), {
    signal,
  });
  addEventListener("pageshow", (event) => event.persisted && listener(), { signal });
}
