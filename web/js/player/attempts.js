// Stores the times of the player's latest laps on each board. game_core/saved/attempts.py decides how many.

import { ask } from "../engine/engine.js";
import { ownKey } from "../network/player-storage.js";
import { keysStartingWith, load, remove, save } from "../storage/storage.js";

/** @param {Game.BoardKey} boardKey */
const keyOf = ({ course, mode, rules }) => ownKey(`attempts/${mode}/${rules}/${course}`);

/** @param {Game.BoardKey} boardKey */
export const loadAttempts = (boardKey) => load(keyOf(boardKey));

/**
 * @param {Game.BoardKey} boardKey
 * @param {number} time_ms
 * @param {number | null} best_ms the best before this lap
 */
export function keepAttempt(boardKey, time_ms, best_ms) {
  const stored = loadAttempts(boardKey);
  const now = Math.floor(Date.now() / 1000);
  save(keyOf(boardKey), ask("attempts.with_lap", { stored, time_ms, best_ms, now }));
  if (!stored) dropOldest();
}

function dropOldest() {
  const stored = Object.fromEntries(keysStartingWith(ownKey("attempts/")).map((key) => [key, load(key)]));
  for (const key of ask("attempts.to_drop", { stored })) remove(key);
}
