// Everything there is to beat on one course in one mode: your best, the board, the medals and the ghosts.
// It all arrives in the background, so nobody waits for any of it to start racing.

import { ask } from "../engine.js";
import { explain, Fault } from "../fault.js";
import { api } from "../network/api.js";
import { outboxEvents } from "../network/outbox.js";
import { currentPlayer, playerEvents } from "../network/player.js";
import { GhostPicks } from "./ghosts.js";
import { forgetBest, keepLap, keepMedal, loadBest } from "./records.js";

/** @typedef {{rank: number, name: string, player_id: string, time_ms: number, run_id: string}} Entry */
/** @typedef {{total: number, entries: Entry[], own: Entry | null, above: Entry | null}} Board */
/** @typedef {{bronze: number, silver: number, gold: number, ace: number, run: import("./records.js").Run}} Medals */

export const ROWS_A_PAGE = 10;
const MEDAL_POLL_S = 1;
const MEDAL_RETRY_S = 15;

export class Rivalry {
  /** @type {Board | null} */
  board = null;
  /** Why the board could not be had, if it could not. */
  boardTrouble = "";
  page = 0;
  /** The board's top row, whichever page is showing. @type {Entry | undefined} */
  record;
  /** @type {Medals | null} */
  medals = null;
  medalTrouble = "";
  ghosts = new GhostPicks(this);
  #changes = new EventTarget();
  #signal;
  #boardRequests = 0;

  /**
   * @param {import("./records.js").Contest} contest
   * @param {AbortSignal} signal ends the background work
   */
  constructor(contest, signal) {
    this.contest = contest;
    this.#signal = signal;
    this.#dropDamagedBest();
    const refresh = () => this.turnTo(this.page);
    outboxEvents.addEventListener("sent", refresh, { signal });
    playerEvents.addEventListener("change", refresh, { signal });
    addEventListener("online", refresh, { signal });
    refresh();
    this.#fetchMedals();
  }

  get best() {
    return loadBest(this.contest);
  }

  /**
   * @param {() => void} render called now, and whenever something arrives
   * @param {AbortSignal} signal
   */
  follow(render, signal) {
    render();
    this.#changes.addEventListener("change", render, { signal });
  }

  changed() {
    if (this.#signal.aborted) return;
    this.#takeInOwnRow();
    const medal = this.medalFor(this.best?.time_ms);
    if (medal) keepMedal(this.contest, medal);
    this.#changes.dispatchEvent(new Event("change"));
  }

  /**
   * @param {number | undefined} time_ms
   * @returns {string | null}
   */
  medalFor(time_ms) {
    if (!this.medals || time_ms === undefined) return null;
    return ask("medals.won", { time_ms, medals: { ...this.medals, run: null } });
  }

  /** @param {number} page */
  async turnTo(page) {
    const request = ++this.#boardRequests;
    const query = {
      ...this.contest,
      limit: ROWS_A_PAGE,
      offset: page * ROWS_A_PAGE,
      player: currentPlayer()?.id,
    };
    try {
      const board = await api("GET", "/leaderboard", { query });
      if (request !== this.#boardRequests) return;
      Object.assign(this, { board, page, boardTrouble: "", record: page ? this.record : board.entries[0] });
      this.ghosts.retry();
    } catch (error) {
      this.boardTrouble = explain(error);
    }
    this.changed();
  }

  /** A stored best that is no longer a lap must not lock its course. The server's copy takes its place. */
  #dropDamagedBest() {
    try {
      if (this.best) ask("review.sectors", { lap: { ...this.contest, inputs: this.best.inputs } });
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      forgetBest(this.contest);
    }
  }

  /** A best that was run on another device becomes this one's too. */
  #takeInOwnRow() {
    const own = this.board?.own;
    if (!own || own.time_ms >= (this.best?.time_ms ?? Number.POSITIVE_INFINITY)) return;
    const lap = this.ghosts.lap(own.run_id)?.run;
    if (lap) keepLap(lap, ask("review.sectors", { lap }));
  }

  async #fetchMedals() {
    this.medals = ask("medals.shipped", this.contest);
    while (!this.medals && !this.#signal.aborted) {
      let seconds = MEDAL_POLL_S;
      try {
        this.medals = await api("GET", "/medals", { query: this.contest });
        this.medalTrouble = "";
      } catch (error) {
        this.medalTrouble = explain(error);
        seconds = (error instanceof Fault && error.retryAfter) || MEDAL_RETRY_S;
      }
      if (this.medals || this.medalTrouble) this.changed();
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    }
  }
}
