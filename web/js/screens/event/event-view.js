// One event as the server has it: its details, a page of its standings and a page of one course's board.

import { Followed } from "../../dom/followed.js";
import { entryValue } from "../../navigation/history-entry.js";
import { outboxEvents } from "../../network/outbox.js";
import { apiAsPlayer, currentPlayer, playerEvents } from "../../network/player.js";
import { isFinal, wait } from "../../network/retry.js";
import { forgetLateLap, swapStanding } from "../../player/event-progress.js";
import { showFailure } from "../../widgets/failure-screen.js";
import { explain } from "../../words/fault.js";
import { watchKey } from "./watching.js";

export const ROWS_A_PAGE = 10;
const REFRESH_S = 15;
/** Keeps a page from asking without pause in the last moment before a deadline. */
const SHORTEST_WAIT_S = 0.5;

const NO_ROWS = { total: 0, entries: [], own: null, above: null };
const NO_FINAL = { room: null, matches: [], winners: [] };

/** @typedef {{course: number, boardPage: number, page: number}} Place */
/** @typedef {Awaited<ReturnType<typeof fetchAll>>} Fetched */

/**
 * @param {string} event_id
 * @param {Place} place
 */
async function fetchAll(event_id, place) {
  const [path, query] = [{ event_id }, { watch: watchKey() }];
  const event = await apiAsPlayer("GET", "/events/{event_id}", { path, query });
  const clockAhead = Date.now() - Date.parse(event.now);
  const player = currentPlayer()?.id;
  /** @param {number} page */
  const rows = (page) => ({ ...query, limit: ROWS_A_PAGE, offset: page * ROWS_A_PAGE, player });
  const [standings, board, final] = event.may_watch
    ? await Promise.all([
        apiAsPlayer("GET", "/events/{event_id}/standings", { path, query: rows(place.page) }),
        apiAsPlayer("GET", "/events/{event_id}/boards/{position}", {
          path: { ...path, position: place.course },
          query: rows(place.boardPage),
        }),
        apiAsPlayer("GET", "/events/{event_id}/final", { path, query }),
      ])
    : [NO_ROWS, NO_ROWS, NO_FINAL];
  if (event.state === "open") forgetLateLap(event_id);
  swapStanding(event_id, standings.own);
  return { event, standings, board, final, place, clockAhead };
}

export class EventView extends Followed {
  /** Why what is shown may be out of date. */
  trouble = "";
  #place = entryValue("eventPlace");
  #requests = 0;
  /** Aborts when the player leaves, or the event turns out to be gone. */
  #ended = new AbortController();
  #signal = this.#ended.signal;

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  static async fetch(id, signal) {
    const place = entryValue("eventPlace").get() ?? { course: 0, boardPage: 0, page: 0 };
    return new EventView(await fetchAll(id, place), signal);
  }

  /**
   * @param {Fetched} shown
   * @param {AbortSignal} signal
   */
  constructor(shown, signal) {
    super();
    this.shown = shown;
    this.path = { event_id: shown.event.id };
    if (signal.aborted) this.#ended.abort();
    signal.addEventListener("abort", () => this.#ended.abort());
    outboxEvents.addEventListener("sent", this.refresh, { signal });
    playerEvents.addEventListener("change", this.refresh, { signal });
    this.#poll();
  }

  /** Until it opens or closes, by the server's clock. */
  get secondsLeft() {
    const { event, clockAhead } = this.shown;
    if (event.state === "closed") return Number.POSITIVE_INFINITY;
    const deadline = event.state === "upcoming" ? event.opens_at : event.closes_at;
    return Math.max(0, (Date.parse(deadline) + clockAhead - Date.now()) / 1000);
  }

  async #poll() {
    while (!this.#signal.aborted) {
      await wait(Math.max(SHORTEST_WAIT_S, Math.min(this.secondsLeft, REFRESH_S)), this.#signal);
      if (!document.hidden) await this.refresh();
      if (this.trouble || document.hidden) await wait(REFRESH_S, this.#signal);
    }
  }

  refresh = () => this.turnTo({});

  /** @param {Partial<Place>} change */
  async turnTo(change) {
    if (this.#signal.aborted) return;
    const request = ++this.#requests;
    const isLatest = () => request === this.#requests && !this.#signal.aborted;
    const place = { ...(this.#place.get() ?? this.shown.place), ...change };
    this.#place.set(place);
    try {
      const fetched = await fetchAll(this.path.event_id, place);
      if (isLatest()) [this.shown, this.trouble] = [fetched, ""];
    } catch (error) {
      if (!isLatest()) return;
      this.trouble = explain(error);
      if (isFinal(error)) {
        this.#ended.abort();
        showFailure(error);
      }
    }
    if (isLatest()) this.changed();
  }
}
