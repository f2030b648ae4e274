// The drafts that this browser keeps. Each has a key of its own, so starting another never harms one.

import { keysStartingWith, load, remove, save } from "./storage.js";

/**
 * @typedef {object} Version a course at one moment of its editing
 * @property {string} course always one that can be raced; it is stored as `digits`
 * @property {number} cursor
 * @property {number | null} anchor the other end of a selected section
 * @property {string} text what the course field holds, which may be on its way to being a course
 * @property {string} scenery empty if none was stored
 * @property {string} mode empty if none was stored
 */
/**
 * @typedef {object} Details
 * @property {string} key
 * @property {string} title
 * @property {number} edited in ms since 1970
 * @property {Game.RemixSource | null} source
 * @property {string} [description] once one has been typed
 * @property {TestLap[]} laps the fastest whole one on each road and in each mode, the latest first
 */
/** @typedef {Version & Details} Draft */
/** @typedef {{time_ms: number, run: Game.Run}} TestLap */

const PREFIX = "draft.";
const COPIED = "copied-section";
const MOST_TEXT = 10_000; // characters; a whole book, pasted by mistake, must not crowd laps out of storage

export const newKey = () => PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * Version 0.2 stored `laps` as an object, by mode.
 * @returns {Draft[]} the latest to be edited first
 */
export function keptDrafts() {
  return keysStartingWith(PREFIX)
    .map((key) => ({ anchor: null, scenery: "", mode: "", source: null, ...load(key), key }))
    .map(({ digits, laps, ...draft }) => ({ ...draft, course: digits, laps: Object.values(laps ?? []) }))
    .filter((draft) => draft.course)
    .sort((one, other) => other.edited - one.edited);
}

/**
 * @param {Draft} draft with the `edited` of when it was loaded or last kept
 * @returns {Draft} as kept: under a new key if another tab has changed it meanwhile, so that both survive
 */
export function keep({ key, course, ...draft }) {
  const edited = Math.max(Date.now(), (keptDrafts()[0]?.edited ?? 0) + 1); // even if the clock was set back
  const home = (load(key) ?? draft).edited === draft.edited ? key : newKey();
  save(home, { ...draft, digits: course, text: draft.text.slice(0, MOST_TEXT), edited });
  return { ...draft, course, edited, key: home };
}

/** @param {Draft} draft */
export const discard = (draft) => remove(draft.key);

/** The section that was copied last, in any draft or tab. @returns {string | null} */
export const copiedSection = () => load(COPIED);

/** @param {string} section */
export const keepCopiedSection = (section) => save(COPIED, section);
