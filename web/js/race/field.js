// The field of a course: nameless ghosts near the player's pace. game_core/medals/field.py picks their times.

import { ask } from "../engine/engine.js";
import { MOST_GHOSTS } from "../generated/constants.js";
import { allBests } from "../player/bests.js";
import { settings } from "../storage/settings.js";

/** Laps by the time that was asked for. @type {WeakMap<Server.MedalTimes, Map<number, Game.MedalRunner>>} */
const laps = new WeakMap();

/**
 * There is none until the course has medals, since its laps are made from the solver's.
 * @param {import("./times-to-beat.js").TimesToBeat} toBeat
 * @param {number} others how many ghosts are raced besides
 * @returns {import("./ghosts.js").Ghost[]}
 */
export function fieldGhosts({ medals, best, boardKey }, others) {
  if (!medals || !settings.field) return [];
  const elsewhere = best ? [] : allBests().records.filter(({ mode }) => mode === boardKey.mode);
  const times = ask("medals.field", { medals, best_ms: best?.time_ms ?? null, elsewhere, others });
  const made = laps.get(medals) ?? new Map();
  laps.set(medals, made);
  return times.slice(0, MOST_GHOSTS - others).map((time_ms) => {
    if (!made.has(time_ms)) made.set(time_ms, ask("medals.field_runner", { best: medals.run, time_ms }));
    return { ...made.get(time_ms), name: "", look: { pacer: "field" } };
  });
}
