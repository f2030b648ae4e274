// Which laps to race against: standing choices such as "my best", and laps picked for this visit.

import { translator } from "../i18n.js";
import { api } from "../network/api.js";
import { settings } from "../settings.js";
import strings from "../strings/race.js";

/** @typedef {import("./records.js").Run} Run */
/** @typedef {{name: string, run: Run}} Ghost */

const t = translator(strings);
export const MOST_GHOSTS = 10;
export const STANDING_GHOSTS = ["best", "above", "record", "pace"];

export class GhostPicks {
  /** Ids of laps on the server, in the order picked. @type {Set<string>} */
  picked = new Set();
  /** Laps that have arrived, by id. @type {Map<string, Ghost>} */
  #laps = new Map();
  /** @type {Set<string>} */
  #requested = new Set();
  #rivalry;

  /** @param {import("./rivalry.js").Rivalry} rivalry */
  constructor(rivalry) {
    this.#rivalry = rivalry;
  }

  /**
   * Pick a lap that is already at hand, from a file or the replay screen.
   * @param {string} id
   * @param {Ghost} ghost
   */
  add(id, ghost) {
    this.#laps.set(id, ghost);
    this.picked.add(id);
  }

  /**
   * The chosen ghosts that have arrived, each lap once. The gap is measured to the first.
   * @returns {Ghost[]}
   */
  chosen() {
    const standing = STANDING_GHOSTS.filter((kind) => settings.ghosts.includes(kind));
    const all = [
      ...[...this.picked].map((id) => this.lap(id)),
      ...standing.map((kind) => this.standing(kind)),
    ];
    const ghosts = all.filter((ghost) => ghost !== undefined);
    const spellings = ghosts.map(({ run }) => String(run.inputs));
    return ghosts
      .filter((_, index) => spellings.indexOf(spellings[index] ?? "") === index)
      .slice(0, MOST_GHOSTS);
  }

  /**
   * @param {string} kind
   * @returns {Ghost | undefined}
   */
  standing(kind) {
    const { contest, best, board, record, medals } = this.#rivalry;
    if (kind === "best")
      return best ? { name: t("ghost.best"), run: { ...contest, inputs: best.inputs } } : undefined;
    if (kind === "pace") return medals ? { name: t("ghost.pace"), run: medals.run } : undefined;
    const entry = kind === "record" ? record : board?.above;
    return entry ? this.lap(entry.run_id) : undefined;
  }

  /**
   * A lap from the server if it is here. If not it is sent for, and the rivalry changes when it comes.
   * @param {string} id
   */
  lap(id) {
    if (!this.#laps.has(id) && !this.#requested.has(id)) this.#fetch(id);
    return this.#laps.get(id);
  }

  /** @param {string} id */
  async #fetch(id) {
    this.#requested.add(id);
    const lap = await api("GET", `/runs/${encodeURIComponent(id)}`).catch(() => null);
    const { contest } = this.#rivalry;
    if (lap?.course === contest.course && lap.mode === contest.mode && lap.rules === contest.rules) {
      this.#laps.set(id, { name: lap.name, run: { ...contest, inputs: lap.inputs } });
    } else this.picked.delete(id);
    this.#rivalry.changed();
  }

  /** Give laps that failed to arrive another chance. */
  retry() {
    this.#requested.clear();
  }
}
