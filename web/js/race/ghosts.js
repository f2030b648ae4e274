// Which laps to race against: default choices such as "my best", and laps picked for this visit.

import { toast } from "../dom/toast.js";
import { putOffAtStart } from "../engine/engine.js";
import { MOST_GHOSTS } from "../generated/constants.js";
import { api } from "../network/api.js";
import { isFinal, keepTrying } from "../network/retry.js";
import { ownLook } from "../player/wardrobe.js";
import { changeSettings, settings } from "../storage/settings.js";
import { explain } from "../words/fault.js";
import { t } from "../words/i18n.js";
import { medalRunner } from "./medal-runners.js";
import { namesAmong } from "./player-names.js";

/**
 * @typedef {object} Ghost
 * @property {import("../player/wardrobe.js").Worn} [look]
 * @property {string} name
 * @property {string} [player_id]
 * @property {import("./medal-runners.js").Medal} [medal] if it is a medal runner
 * @property {boolean} [assisted] if it is a stored lap that had assists
 * @property {boolean} [ownBest] if it is the best that this browser holds for the player
 * @property {boolean} [picked] if it is raced as a pick for this visit, and not only as a default choice
 * @property {number} time_ms
 * @property {Game.Run} run
 */
/**
 * @typedef {object} Loading a lap, or why it is not here; neither while it is on its way
 * @property {Ghost} [ghost]
 * @property {string} [trouble]
 * @property {boolean} [final] the trouble will not pass, so the lap is not asked for again
 */
/**
 * @typedef {Loading & {key: string, choices: string[]}} Choice one lap, and every pick and default choice that
 * names it. `key` is the first of them.
 */

export const DEFAULT_GHOSTS = /** @type {const} */ (["best", "author", "above", "record", "medal", "pace"]);

export class GhostPicks {
  /** Ids of laps, in the order picked. @type {Set<string>} */
  picked = new Set();
  /** The lap that the course's author published with it, if it was run on this board. @type {Server.AuthorLap | null} */
  authorLap = null;
  /** Every lap that was asked for, by id. @type {Map<string, Loading>} */
  #laps = new Map();
  #toBeat;
  #signal;
  /** Making a medal runner takes several replays of a lap. */
  #runnerWaits = putOffAtStart(() => {
    this.#runnerWaits = false;
    this.#toBeat.changed();
  });

  /**
   * @param {import("./times-to-beat.js").TimesToBeat} toBeat
   * @param {AbortSignal} signal
   */
  constructor(toBeat, signal) {
    this.#toBeat = toBeat;
    this.#signal = signal;
  }

  /**
   * Pick a lap by its id.
   * @param {string} id
   * @param {Ghost} [ghost] the lap, if it is at hand from a file or the replay screen
   */
  pick(id, ghost) {
    if (ghost) this.#laps.set(id, { ghost });
    if (this.picked.size < MOST_GHOSTS) this.picked.add(id);
    else if (!this.picked.has(id)) toast(t("ghost-too_many", { limit: MOST_GHOSTS }));
  }

  /** @param {Server.StoredTitle | null} stored the title that the course goes by */
  followTitle(stored) {
    const { mode, rules } = this.#toBeat.boardKey;
    this.authorLap = stored?.mode === mode && stored.author_lap?.rules === rules ? stored.author_lap : null;
  }

  /** @param {string} id */
  togglePick(id) {
    if (!this.picked.delete(id)) this.pick(id);
    this.#toBeat.changed();
  }

  /** @param {string} kind */
  toggleDefault(kind) {
    const others = settings.standingGhosts.filter((each) => each !== kind);
    changeSettings({ standingGhosts: settings.standingGhosts.includes(kind) ? others : [...others, kind] });
    this.#toBeat.changed();
  }

  toggleField() {
    changeSettings({ field: !settings.field });
    this.#toBeat.changed();
  }

  /** Undo every choice of one lap. @param {Choice} choice */
  drop({ choices }) {
    for (const id of choices) this.picked.delete(id);
    const kept = settings.standingGhosts.filter((kind) => !choices.includes(kind));
    if (kept.length < settings.standingGhosts.length) changeSettings({ standingGhosts: kept });
    this.#toBeat.changed();
  }

  /**
   * Every chosen lap once, picks first, whether or not it can be raced.
   * @returns {Choice[]}
   */
  choices() {
    const kinds = DEFAULT_GHOSTS.filter((kind) => settings.standingGhosts.includes(kind));
    /** @type {Map<string | Loading, Choice>} */
    const byLap = new Map();
    let arrived = 0;
    for (const key of [...this.picked, ...kinds]) {
      const lap = this.picked.has(key) ? this.load(key) : this.ofKind(key);
      if (!lap) continue;
      const identity = lap.ghost ? String(lap.ghost.run.inputs) : lap;
      if (!byLap.has(identity)) {
        const tooMany = lap.ghost && ++arrived > MOST_GHOSTS;
        const trouble = tooMany ? t("ghost-too_many", { limit: MOST_GHOSTS }) : lap.trouble;
        byLap.set(identity, { ...lap, trouble, key, choices: [] });
      }
      byLap.get(identity)?.choices.push(key);
    }
    return [...byLap.values()];
  }

  /** The ghosts to race. The gap is measured to the first. */
  active() {
    const names = this.names();
    return this.choices().flatMap(({ ghost, trouble, key }) =>
      ghost && !trouble ? [{ ...ghost, name: names.text(ghost), picked: this.picked.has(key) }] : [],
    );
  }

  /** Tells look-alike names apart, the same way on the board, in the list of ghosts and on the road. */
  names() {
    const { board, viewed } = this.#toBeat;
    return namesAmong([
      ...board.entries,
      ...viewed.entries,
      ...this.choices().flatMap(({ ghost }) => ghost ?? []),
    ]);
  }

  /**
   * @param {string} kind
   * @returns {Loading | undefined} undefined while there is no such lap, as before a first best
   */
  ofKind(kind) {
    const { boardKey, best, board, medals } = this.#toBeat;
    if (kind === "medal") {
      const { nextMedal } = this.#toBeat;
      if (!medals || !nextMedal) return undefined;
      return this.#runnerWaits ? {} : { ghost: medalRunner(medals, nextMedal) };
    }
    if (kind === "best" || kind === "pace") {
      const lap = kind === "best" ? best : medals && { ...medals.run, time_ms: medals.time_ms };
      if (!lap) return undefined;
      const run = { ...boardKey, inputs: lap.inputs };
      const look = kind === "best" ? ownLook() : { pacer: "pace" };
      const name = t(kind === "best" && this.#toBeat.ownKey.assisted ? "assists-best" : `ghost-${kind}`);
      return { ghost: { name, time_ms: lap.time_ms, run, look, ownBest: kind === "best" } };
    }
    const entry = { author: this.authorLap, record: board.shown?.record, above: board.shown?.above }[kind];
    return entry ? this.load(entry.run_id) : undefined;
  }

  /**
   * A lap from the server. The first call fetches it, and `toBeat` changes when it comes or fails to.
   * @param {string} id
   * @returns {Loading}
   */
  load(id) {
    const loading = this.#laps.get(id) ?? {};
    if (!this.#laps.has(id)) {
      this.#laps.set(id, loading);
      this.#fetch(id);
    }
    const { ghost } = loading;
    if (!ghost) return loading;
    // The board is fetched again and a lap is not, so the board has a renamed player's new name.
    const { name } = this.#toBeat.board.entries.find((entry) => entry.player_id === ghost.player_id) ?? ghost;
    return { ghost: { ...ghost, name: ghost.assisted ? t("assists-marked", { name }) : name } };
  }

  /** @param {string} id */
  async #fetch(id) {
    const request = () => api("GET", "/runs/{run_id}", { path: { run_id: id } });
    const lap = await keepTrying(request, this.#signal, (error) =>
      this.#settle(id, { trouble: explain(error), final: isFinal(error) }),
    );
    if (!lap) return;
    const { boardKey } = this.#toBeat;
    const { name, player_id, look, time_ms, inputs, course, mode, rules, assisted } = lap;
    if (course === boardKey.course && mode === boardKey.mode && rules === boardKey.rules)
      this.#settle(id, { ghost: { name, player_id, look, time_ms, assisted, run: { ...boardKey, inputs } } });
    else this.#settle(id, { trouble: t("ghost-other_board"), final: true });
  }

  /**
   * @param {string} id
   * @param {Loading} outcome
   */
  #settle(id, outcome) {
    // The list of ghosts may be out of sight, or a lap may have begun already.
    if (outcome.trouble && !this.load(id).trouble && this.picked.has(id))
      toast(t("ghost-not_raced", { cause: outcome.trouble }));
    this.#laps.set(id, outcome);
    this.#toBeat.changed();
  }
}
