// The player's own bests, kept in the browser so that they can be raced with no network.

import { keysStartingWith, load, remove, save } from "../storage.js";

/** @typedef {{course: string, mode: string, rules: number}} Contest what one board ranks */
/** @typedef {Contest & {inputs: [number, number][]}} Run a run file */
/**
 * @typedef {object} Best
 * @property {number} time_ms
 * @property {Run["inputs"]} inputs
 * @property {number[]} sectors the best time through each sector, from any lap
 * @property {string | null} medal the best ever won here
 */

/** @param {Contest} contest */
const keyOf = ({ course, mode, rules }) => `best/${mode}/${rules}/${course}`;

/**
 * @param {Contest} contest
 * @returns {Best | null}
 */
export function loadBest(contest) {
  return load(keyOf(contest));
}

/**
 * Take in a lap that counts, keeping it if it is the best and any sector that is.
 * @param {Run} run
 * @param {number[]} sectors its sector times, which add up to its time
 */
export function keepLap(run, sectors) {
  const lap = { time_ms: total(sectors), inputs: run.inputs };
  const best = loadBest(run) ?? { ...lap, sectors, medal: null };
  save(keyOf(run), {
    ...best,
    ...(lap.time_ms < best.time_ms ? lap : {}),
    sectors: sectors.map((ms, sector) => Math.min(ms, best.sectors[sector] ?? ms)),
  });
}

/**
 * @param {Contest} contest
 * @param {string} medal
 */
export function keepMedal(contest, medal) {
  const best = loadBest(contest);
  if (best && medalRank(medal) > medalRank(best.medal)) save(keyOf(contest), { ...best, medal });
}

/** @param {Contest} contest */
export function forgetBest(contest) {
  remove(keyOf(contest));
}

export function forgetBests() {
  for (const key of keysStartingWith("best/")) remove(key);
}

export const MEDALS = /** @type {const} */ (["bronze", "silver", "gold", "ace"]);

/** @param {string | null | undefined} medal @returns {number} 0 for bronze, and -1 for none */
export const medalRank = (medal) => /** @type {readonly unknown[]} */ (MEDALS).indexOf(medal);

/** @param {number[]} times */
export const total = (times) => times.reduce((sum, ms) => sum + ms, 0);
