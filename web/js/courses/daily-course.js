// Follows the server's day. Only the time left that the server reports is used, never the device's date.

import { api } from "../network/api.js";
import { keepTrying, wait } from "../network/retry.js";

/** Timers stop while a device sleeps, so the clocks are looked at this often. */
const CHECK_EVERY_S = 5;
/** Keeps a page from asking without pause in the last moment of a day. */
const SHORTEST_WAIT_S = 0.25;

export class DailyCourse {
  #endsAt;

  static async fetch() {
    const asked = readClocks();
    return new DailyCourse(await api("GET", "/daily"), asked);
  }

  /**
   * @param {Server.Today} today
   * @param {ReturnType<typeof readClocks>} asked
   */
  constructor({ date, course, seconds_left, grace_seconds = 0 }, asked) {
    this.date = date;
    this.course = course;
    this.graceSeconds = grace_seconds;
    this.#endsAt = { wall: asked.wall + seconds_left, steady: asked.steady + seconds_left };
  }

  /** `performance.now` may stop during sleep and `Date.now` may be set back, so the earlier end counts. */
  get secondsLeft() {
    const now = readClocks();
    return Math.min(this.#endsAt.wall - now.wall, this.#endsAt.steady - now.steady);
  }

  /** Whether a lap of that day's course would add to a streak now. @param {string} date */
  countsForStreak(date) {
    const earlierBy = (Date.parse(this.date) - Date.parse(date)) / 1000;
    return this.secondsLeft - earlierBy + this.graceSeconds > 0;
  }

  /**
   * Wait until laps of that day's course no longer add to a streak.
   * @param {string} date
   * @param {AbortSignal} signal
   */
  async streakEnd(date, signal) {
    while (this.countsForStreak(date) && !signal.aborted) await wait(CHECK_EVERY_S, signal);
  }

  /**
   * Wait until the server names another day.
   * @param {AbortSignal} signal
   * @returns {Promise<DailyCourse | undefined>} undefined once `signal` has aborted
   */
  async next(signal) {
    /** @type {DailyCourse | undefined} */
    let latest = this;
    while (latest?.date === this.date) {
      await wait(Math.max(SHORTEST_WAIT_S, Math.min(latest.secondsLeft, CHECK_EVERY_S)), signal);
      if (signal.aborted) return undefined;
      if (latest.secondsLeft <= 0) latest = await keepTrying(DailyCourse.fetch, signal);
    }
    return latest;
  }
}

/** In seconds. */
function readClocks() {
  return { wall: Date.now() / 1000, steady: performance.now() / 1000 };
}
