// Stores the player's own bests, so that they can be raced with no network, and the times of their latest laps.
// game_core/saved/ decides what they are.

import { ask } from "../engine/engine.js";
import { MEDALS } from "../generated/constants.js";
import { erase, merge, read, readAll, write } from "../saved/records.js";

/** @typedef {Game.BoardKey & {assisted?: boolean}} Board assisted laps have bests and attempts of their own */

/** @param {Board} board */
export const bestRecord = ({ assisted }) => (assisted ? "assisted_best" : "best");
/** @param {Board} board */
export const attemptsRecord = ({ assisted }) => (assisted ? "assisted_attempts" : "attempts");

/** @type {WeakSet<Game.Best>} */
const replayed = new WeakSet();

/**
 * A best is replayed before it is used, so one that is no lap is dropped and a downloaded one gets its sectors.
 * @param {Board} board
 */
export function loadBest(board) {
  const record = bestRecord(board);
  const held = read(record, board);
  if (!held || replayed.has(held)) return held;
  const best = ask("bests.replayed", { held, board });
  if (!best) erase(record, board);
  else if (JSON.stringify(best) !== JSON.stringify(held)) write(record, board, best);
  const stored = read(record, board);
  if (stored) replayed.add(stored);
  return stored;
}

/**
 * Store a lap that counts, if it beats the best or a sector of it.
 * @param {Game.DeclaredRun} run
 * @returns {boolean} whether it beat an earlier best
 */
export function keepLap(run) {
  const { best, beaten } = ask("bests.with_lap", { held: loadBest(run), lap: run });
  write(bestRecord(run), run, best);
  return beaten;
}

/**
 * Store the medal that the best has won, unless it holds a better one.
 * @param {Board} board
 * @param {Game.Medals | null} [known] not needed for a course whose medals ship with the game
 */
export function keepMedal(board, known) {
  const { course, mode, rules } = board;
  const [best, medals] = [loadBest(board), known ?? ask("medals.shipped", { course, mode, rules })];
  if (best && medals)
    merge(bestRecord(board), board, { ...best, medal: ask("medals.won", { time_ms: best.time_ms, medals }) });
}

/**
 * Add a lap's time to its board's history. Call this before `keepLap`, as a new history starts from the best.
 * @param {Board} board
 * @param {number} time_ms
 */
export function keepAttempt(board, time_ms) {
  const record = attemptsRecord(board);
  const held = read(record, board);
  const [best_ms, now] = [loadBest(board)?.time_ms ?? null, Math.floor(Date.now() / 1000)];
  write(record, board, ask("attempts.with_lap", { held, time_ms, best_ms, now }));
  if (held) return;
  const histories = readAll(record);
  const raced_at = histories.map(({ value }) => value.raced_at);
  for (const index of ask("attempts.to_drop", { raced_at })) erase(record, histories[index].parts);
}

export function storedTimes() {
  return /** @type {const} */ (["best", "assisted_best"]).flatMap((record) =>
    readAll(record).map(({ parts: { course, mode, rules }, value: { time_ms, medal, unconfirmed } }) => ({
      course,
      mode,
      rules: Number(rules),
      time_ms,
      medal,
      unconfirmed,
      assisted: record === "assisted_best",
    })),
  );
}

/** Every best that is known here, from this device or as the server last listed them. */
export const allBests = () =>
  ask("bests.overview", { rows: [...(read("server_bests") ?? []), ...storedTimes()] });

/** @param {string | null | undefined} medal @returns {number} 0 for bronze, and -1 for none */
export const medalRank = (medal) => /** @type {readonly unknown[]} */ (MEDALS).indexOf(medal);

/** @param {number[]} times */
export const total = (times) => times.reduce((sum, ms) => sum + ms, 0);
