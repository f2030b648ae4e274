// Everything there is to beat on one course in one mode: your best, the board, the medals and the ghosts.
// It all arrives in the background, so nobody waits for any of it to start racing.

import { Followed } from "../dom/followed.js";
import { ask } from "../engine/engine.js";
import { MEDALS } from "../generated/constants.js";
import { entryValue } from "../navigation/history-entry.js";
import { checkPlayer } from "../network/player.js";
import { keepLap, keepMedal, loadBest, medalRank } from "../player/bests.js";
import { followSettings, settings } from "../storage/settings.js";
import { explain } from "../words/fault.js";
import { GhostPicks } from "./ghosts.js";
import { isMainView, keepFresh, Leaderboard, MAIN_VIEW } from "./leaderboard.js";
import { followMedals } from "./medal-runners.js";

export class TimesToBeat extends Followed {
  /** @type {Server.MedalTimes | null} */
  medals = null;
  medalTrouble = "";
  #signal;
  #rowChecked = false;
  #keptView = entryValue("boardView");
  /** The week's and the programs' boards, once asked for. @type {Map<string, Leaderboard>} */
  #otherBoards = new Map();

  /**
   * @param {Game.BoardKey} boardKey
   * @param {AbortSignal} signal ends the background work
   */
  constructor(boardKey, signal) {
    super();
    this.boardKey = boardKey;
    this.#signal = signal;
    this.board = new Leaderboard(boardKey, () => this.changed(), signal);
    this.ghosts = new GhostPicks(this, signal);
    /** The board on screen. Bests and the default ghosts always come from `board`, the people's for all time. */
    this.viewed = this.#boardFor(this.#keptView.get() ?? MAIN_VIEW);
    const refresh = () => {
      for (const board of new Set([this.board, this.viewed])) board.refresh();
    };
    keepFresh(refresh, signal);
    refresh();
    this.#fetchMedals();
    let { assisted } = this.ownKey;
    followSettings(() => {
      if (assisted === this.ownKey.assisted) return;
      assisted = !assisted;
      this.changed();
    }, signal);
  }

  /** @param {Partial<import("./leaderboard.js").BoardView>} change */
  view(change) {
    const view = { ...this.viewed.view, ...change };
    this.#keptView.set(isMainView(view) ? undefined : view);
    this.viewed = this.#boardFor(view);
    this.viewed.refresh();
    this.changed();
  }

  /** @param {import("./leaderboard.js").BoardView} view */
  #boardFor(view) {
    if (isMainView(view)) return this.board;
    const key = `${view.period} ${view.programs}`;
    const board =
      this.#otherBoards.get(key) ?? new Leaderboard(this.boardKey, () => this.changed(), this.#signal, view);
    this.#otherBoards.set(key, board);
    return board;
  }

  /** The board, and whether a lap of it would now be assisted. The player's best and attempts are of that kind. */
  get ownKey() {
    const assisted = ask("lap.is_assisted", { assists: settings.assists, mode: this.boardKey.mode });
    return { ...this.boardKey, assisted };
  }

  get best() {
    return loadBest(this.ownKey);
  }

  /** The ranks of the best medal held here, and of the best that was won with no assists. */
  get heldRanks() {
    const [unassisted, assisted] = [false, true].map((assisted) => {
      const best = loadBest({ ...this.boardKey, assisted });
      return Math.max(medalRank(best?.medal), medalRank(this.medalFor(best?.time_ms, best)));
    });
    return { any: Math.max(unassisted, assisted), unassisted };
  }

  /** The easiest medal still to win, once the medals are known. */
  get nextMedal() {
    const { medals, best, heldRanks } = this;
    const held = MEDALS[this.ownKey.assisted ? heldRanks.any : heldRanks.unassisted] ?? best?.medal;
    const own = { best_ms: best?.time_ms ?? null, held: held ?? null };
    const next = medals && ask("medals.next_up", { ...own, medals: { ...medals, run: null } });
    return /** @type {import("./medal-runners.js").Medal | null} */ (next);
  }

  changed() {
    if (this.#signal.aborted) return;
    this.#takeInOwnRow();
    this.#checkMissingRow();
    super.changed();
  }

  /**
   * The best lap has the medal that it won, even if the times have since been replaced by harder ones.
   * @param {number | undefined} time_ms
   * @returns {string | null}
   */
  medalFor(time_ms, best = this.best) {
    if (!this.medals || time_ms === undefined) return null;
    const won = ask("medals.won", { time_ms, medals: { ...this.medals, run: null } });
    return best?.medal && time_ms <= best.time_ms && medalRank(best.medal) > medalRank(won)
      ? best.medal
      : won;
  }

  /** A best that was run on another device becomes this one's too. */
  #takeInOwnRow() {
    const { own } = this.board;
    if (!own || own.time_ms >= (loadBest(this.boardKey)?.time_ms ?? Number.POSITIVE_INFINITY)) return;
    const lap = this.ghosts.load(own.run_id).ghost?.run;
    if (!lap) return;
    keepLap(lap);
    keepMedal(lap, this.medals);
  }

  /** A best that the board lacks may have been deleted on another device, so the server is asked once. */
  #checkMissingRow() {
    if (this.#rowChecked || !this.board.shown) return;
    this.#rowChecked = true;
    // With no answer, the next sync or lap finds out.
    if (loadBest(this.boardKey) && !this.board.own) checkPlayer().catch(() => {});
  }

  #fetchMedals() {
    /** @param {unknown} error */
    const noteTrouble = (error) => {
      if (!error && !this.medalTrouble) return;
      this.medalTrouble = error ? explain(error) : "";
      this.changed();
    };
    const keepMedals = () => {
      for (const assisted of [false, true]) keepMedal({ ...this.boardKey, assisted }, this.medals);
    };
    this.medals = ask("medals.shipped", this.boardKey);
    if (this.medals) return keepMedals();
    /** A lap may have been run before they came. @param {Server.MedalTimes} medals */
    const arrived = (medals) => {
      this.medals = medals;
      keepMedals();
      this.changed();
    };
    followMedals(this.boardKey, this.#signal, arrived, noteTrouble);
  }
}
