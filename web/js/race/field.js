// The field of a course: nameless ghosts near the player's pace. game_core/client/field.py picks their times.

import { ask } from "../engine/engine.js";
import { MOST_GHOSTS } from "../generated/constants.js";
import { allBests } from "../player/bests.js";
import { settings } from "../storage/settings.js";

export class Field {
  /** By the time that was asked for. @type {WeakMap<Server.MedalTimes, Map<number, Game.MedalRunner>>} */
  #laps = new WeakMap();
  #toBeat;

  /** @param {import("./times-to-beat.js").TimesToBeat} toBeat */
  constructor(toBeat) {
    this.#toBeat = toBeat;
  }

  /**
   * The field to go with the ghosts that are chosen now. There is none until the course has medals.
   * @param {number} most how many laps may be made for it; any others that are missing are left out
   */
  #gather(most) {
    const { medals, best, boardKey, ghosts } = this.#toBeat;
    if (!medals || !settings.field) return { laps: [], whole: true };
    const others = ghosts.active().length;
    const elsewhere = best ? [] : allBests().records.filter(({ mode }) => mode === boardKey.mode);
    const wanted = ask("medals.field", { medals, best_ms: best?.time_ms ?? null, elsewhere, others });
    const times = wanted.slice(0, MOST_GHOSTS - others);
    const made = this.#laps.get(medals) ?? new Map();
    this.#laps.set(medals, made);
    for (const time_ms of times.filter((each) => !made.has(each)).slice(0, most))
      made.set(time_ms, ask("medals.field_runner", { best: medals.run, time_ms }));
    const laps = times.flatMap((each) => made.get(each) ?? []);
    return { laps, whole: laps.length === times.length };
  }

  /** Make one lap ahead of the race, which takes two replays. @returns {boolean} whether more are missing */
  prepare = () => !this.#gather(1).whole;

  /** @returns {import("./ghosts.js").Ghost[]} */
  ghosts = () =>
    this.#gather(MOST_GHOSTS).laps.map((lap) => ({ ...lap, name: "", look: { pacer: "field" } }));
}
