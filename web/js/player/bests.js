// Stores the player's own bests, so that they can be raced with no network. game_core/saved/bests.py decides
// what they are.

import { ask } from "../engine/engine.js";
import { MEDALS } from "../generated/constants.js";
import { ownKey, ownKeysAfter } from "../network/player-storage.js";
import { load, remove, save } from "../storage/storage.js";

/** Each key's value when it was last replayed, as JSON. @type {Map<string, string>} */
const replayed = new Map();

/** @param {Game.BoardKey} boardKey */
const keyOf = ({ course, mode, rules }) => ownKey(`best/${mode}/${rules}/${course}`);

/**
 * @param {Game.BoardKey} boardKey
 * @param {(stored: any) => object | null} change
 */
function update(boardKey, change) {
  const stored = load(keyOf(boardKey));
  const best = change(stored);
  if (!best) remove(keyOf(boardKey));
  else if (JSON.stringify(best) !== JSON.stringify(stored)) save(keyOf(boardKey), best);
}

/**
 * A best is replayed before it is used, so a damaged one is dropped and a downloaded one gets its sectors.
 * @param {Game.BoardKey} boardKey
 * @returns {Game.Best | null}
 */
export function loadBest(boardKey) {
  const key = keyOf(boardKey);
  if (replayed.get(key) !== JSON.stringify(load(key))) {
    update(boardKey, (stored) => stored && ask("bests.replayed", { stored, board: boardKey }));
    replayed.set(key, JSON.stringify(load(key)));
  }
  return load(key);
}

/**
 * Store a lap that counts, if it beats the best or a sector of it.
 * @param {Game.Run} run
 * @returns {boolean} whether it beat an earlier best
 */
export function keepLap(run) {
  const { best, beaten } = ask("bests.with_lap", { stored: loadBest(run), lap: run });
  save(keyOf(run), best);
  return beaten;
}

/**
 * @param {Game.BoardKey} boardKey
 * @param {string | null} medal
 */
export function keepMedal(boardKey, medal) {
  update(boardKey, (stored) => ask("bests.with_medal", { stored, medal }));
}

/**
 * @param {Game.BestRow} best
 * @param {Game.Run["inputs"]} inputs
 */
export function keepDownloaded(best, inputs) {
  update(best, (stored) => ask("bests.merged", { stored, other: { ...best, inputs } }));
}

/**
 * @param {Game.BoardKey} boardKey
 * @param {boolean} confirmed whether the server is known to hold this best
 */
export function setConfirmed(boardKey, confirmed) {
  update(boardKey, (stored) => stored && { ...stored, unconfirmed: !confirmed });
}

/**
 * @param {Game.Run} run
 * @returns {boolean} whether it was the stored best, which it no longer is
 */
export function forgetLap(run) {
  const wasBest = String(load(keyOf(run))?.inputs) === String(run.inputs);
  if (wasBest) remove(keyOf(run));
  return wasBest;
}

/** @param {Game.BoardKey} boardKey @returns {Game.Run} */
export const storedRun = (boardKey) => ({ ...boardKey, inputs: load(keyOf(boardKey))?.inputs });

/** @returns {Game.BestRow[]} */
export function storedTimes() {
  return ownKeysAfter("best/").map((name) => {
    const [mode = "", rules, course = ""] = name.split("/");
    const { time_ms, medal, unconfirmed } = load(ownKey(`best/${name}`)) ?? {};
    return { course, mode, rules: Number(rules), time_ms, medal, unconfirmed };
  });
}

/** @param {Server.OwnBest[]} bests */
export const keepServerBests = (bests) => save(ownKey("server-bests"), bests);

/** Every best that is known here, from this device or as the server last listed them. */
export function allBests() {
  return ask("bests.overview", { rows: [...(load(ownKey("server-bests")) ?? []), ...storedTimes()] });
}

/** @param {string | null | undefined} medal @returns {number} 0 for bronze, and -1 for none */
export const medalRank = (medal) => /** @type {readonly unknown[]} */ (MEDALS).indexOf(medal);

/** @param {number[]} times */
export const total = (times) => times.reduce((sum, ms) => sum + ms, 0);
