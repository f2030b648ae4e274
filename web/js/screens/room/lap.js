// The player's lap in one round. Its buttons go to the room as they are pressed. Once finished it is also
// kept and posted as a solo lap is, so that it counts whatever becomes of the room.

import { ask } from "../../engine/engine.js";
import { api } from "../../network/api.js";
import { currentPlayer } from "../../network/player.js";
import { finishLap } from "../../race/finishing.js";

export class Lap {
  /** @type {Game.Finished | null} */
  finish = null;
  /** On the page's clock. */
  finishedAt = 0;
  /** How posting it went. @type {import("../../race/lap-result.js").LapResult | null} */
  result = null;
  retired = false;
  calledOff = false;
  #buttons = "";
  #flags = { practice: false, assisted: false };
  #rankAsked = false;

  /**
   * @param {import("./session.js").Session} session
   * @param {number} round its `starts_at`
   */
  constructor(session, round) {
    this.session = session;
    this.round = round;
  }

  get inRunningRound() {
    return this.session.running?.starts_at === this.round;
  }

  /** Whether it is under way, with someone at the controls. @returns {boolean} */
  get beingDriven() {
    return ask("live.being_driven");
  }

  /** A hidden page gets no frames. Its ticks must still reach the room, or it would seem disconnected. */
  keepUpWhileHidden() {
    if (document.hidden && !this.finish) ask("live.run_hidden", { now: performance.now() });
  }

  /** @param {Omit<Game.LiveInputs, "type">} inputs */
  send({ first, buttons, practice, assisted }) {
    this.#buttons = this.#buttons.slice(0, first) + buttons;
    this.#flags = { practice, assisted };
    this.session.connection.send({ type: "inputs", round: this.round, first, buttons, ...this.#flags });
  }

  /** After a reconnection, as the room may have missed any part of the lap. */
  sendAgain() {
    if (!this.inRunningRound) return;
    this.send({ first: 0, buttons: this.#buttons, ...this.#flags });
    if (this.retired) this.retire();
  }

  /** The receipt's rank was from before the other racers finished. Call once they have. */
  async updateRank() {
    const [receipt, run] = [this.result?.delivery?.receipt, this.finish?.run];
    if (!receipt || !run || this.finish?.assisted || this.#rankAsked) return;
    this.#rankAsked = true;
    const query = {
      course: run.course,
      mode: run.mode,
      rules: run.rules,
      limit: 1,
      player: currentPlayer()?.id,
    };
    const board = await api("GET", "/leaderboard", { query }).catch(() => null);
    if (board?.own)
      Object.assign(receipt, { rank: board.own.rank, best_ms: board.own.time_ms, total: board.total });
    this.session.changed();
  }

  retire() {
    this.retired = true;
    if (this.inRunningRound) this.session.connection.send({ type: "retire" });
  }

  /** @param {Game.Finished} finish */
  complete(finish) {
    this.finish = finish;
    this.finishedAt = performance.now();
    this.result = finishLap(finish);
    this.result.addEventListener("delivery", () => this.session.changed());
  }
}
