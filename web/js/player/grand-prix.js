// Stores the player's Grand Prix of one cup in one mode. game_core/campaign/grand_prix.py decides its standings.

import { ask } from "../engine/engine.js";
import { pagePath } from "../navigation/links.js";
import { read, recordKey, write } from "../saved/records.js";

export class GrandPrix {
  #courses;
  #parts;

  /**
   * @param {Game.CupProgress} cup
   * @param {string} mode
   */
  constructor(cup, mode) {
    this.cup = cup;
    this.mode = mode;
    this.#parts = { mode, cup: cup.id };
    this.#courses = cup.courses.map(({ course }) => course);
  }

  get key() {
    return recordKey("grand_prix", this.#parts);
  }

  get #saved() {
    return read("grand_prix", this.#parts) ?? { heats: [], best_place: null, races: this.#courses.length };
  }

  get path() {
    return pagePath("grand-prix", { query: { cup: this.cup.id, mode: this.mode } });
  }

  state() {
    return ask("grand_prix.state", { prix: this.#saved, courses: this.#courses });
  }

  /**
   * @param {string} course
   * @param {Record<string, number>} times of the player and each medal's runner
   * @returns {boolean} false if another tab has run that race, or the player has changed
   */
  score(course, times) {
    const before = this.state().places.length;
    const scored = ask("grand_prix.with_race", { prix: this.#saved, courses: this.#courses, course, times });
    write("grand_prix", this.#parts, scored);
    return this.state().places.length > before;
  }

  startAfresh() {
    write("grand_prix", this.#parts, { ...this.#saved, heats: [] });
  }
}
