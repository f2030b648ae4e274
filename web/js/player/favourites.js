// The roads that the player has starred. The server holds them, so they are the same on every device.

import { Followed } from "../dom/followed.js";
import { api } from "../network/api.js";
import { apiAsPlayer, currentPlayer, playerEvents } from "../network/player.js";

export class Favourites extends Followed {
  /** @type {Set<string>} */
  #roads = new Set();
  /** Counts requests, so that an answer which a later one has overtaken is dropped. */
  #requests = 0;

  /** @param {AbortSignal} signal ends the following of other devices and tabs */
  constructor(signal) {
    super();
    const refresh = () => this.#refresh();
    playerEvents.addEventListener("change", () => this.#show([]), { signal });
    playerEvents.addEventListener("change", refresh, { signal });
    addEventListener("online", refresh, { signal });
    addEventListener("focus", refresh, { signal });
    refresh();
  }

  /** @param {string} course */
  has = (course) => this.#roads.has(course);

  /** Throws a Fault if the server has not stored the change. @param {string} course */
  async toggle(course) {
    const [starred, call] = [this.has(course), { path: { course } }];
    if (starred) await apiAsPlayer("DELETE", "/me/favourite-roads/{course}", call);
    else await apiAsPlayer("PUT", "/me/favourite-roads/{course}", call);
    this.#show([...this.#roads].filter((road) => road !== course).concat(starred ? [] : course));
    this.#refresh();
  }

  async #refresh() {
    const [request, token] = [++this.#requests, currentPlayer()?.token];
    // With no answer, the stars stay as they are.
    const answer = token && (await api("GET", "/me/favourite-roads", { token }).catch(() => null));
    if (answer && request === this.#requests) this.#show(answer.courses);
  }

  /** @param {string[]} roads */
  #show(roads) {
    this.#roads = new Set(roads);
    this.changed();
  }
}
