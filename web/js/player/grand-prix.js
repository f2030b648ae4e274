// Stores the player's Grand Prix of one cup in one mode. game_core/campaign/grand_prix.py decides its standings.

import { ask } from "../engine/engine.js";
import { pagePath } from "../navigation/links.js";
import { ownKey } from "../network/player-storage.js";
import { load, save } from "../storage/storage.js";

export class GrandPrix {
  #courses;

  /**
   * @param {Game.CupProgress} cup
   * @param {string} mode
   */
  constructor(cup, mode) {
    this.cup = cup;
    this.mode = mode;
    this.#courses = cup.courses.map(({ course }) => course);
  }

  get key() {
    return ownKey(`grand-prix/${this.mode}/${this.cup.id}`);
  }

  get path() {
    return pagePath("grand-prix", { query: { cup: this.cup.id, mode: this.mode } });
  }

  state() {
    return ask("grand_prix.state", { stored: load(this.key), courses: this.#courses });
  }

  /**
   * @param {string} course
   * @param {Record<string, number>} times of the player and each medal's runner
   * @returns {boolean} false if another tab has run that race, or the player has changed
   */
  score(course, times) {
    const stored = load(this.key);
    const before = this.state().places.length;
    save(this.key, ask("grand_prix.with_race", { stored, courses: this.#courses, course, times }));
    return this.state().places.length > before;
  }

  startAfresh() {
    save(this.key, ask("grand_prix.afresh", { stored: load(this.key) }));
  }
}
