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
    const unraced = { heats: [], best_place: null, assisted_place: null, races: this.#courses.length };
    return read("grand_prix", this.#parts) ?? unraced;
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
   * @param {boolean} assisted
   * @returns {boolean} false if another tab has run that race, or the player has changed
   */
  score(course, times, assisted) {
    const before = this.state().places.length;
    const race = { course, times, assisted };
    const scored = ask("grand_prix.with_race", { prix: this.#saved, courses: this.#courses, ...race });
    write("grand_prix", this.#parts, scored);
    return this.state().places.length > before;
  }

  startAfresh() {
    write("grand_prix", this.#parts, { ...this.#saved, heats: [] });
  }
}
