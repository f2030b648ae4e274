// One board as the server has it, a page at a time. A request that fails is made again until it is answered.

import { entryValue } from "../navigation/history-entry.js";
import { api } from "../network/api.js";
import { outboxEvents } from "../network/outbox.js";
import { currentPlayer, playerEvents } from "../network/player.js";
import { keepTrying } from "../network/retry.js";
import { explain } from "../words/fault.js";

/** @typedef {{offset: number, limit: number, player: string | undefined}} RowsWanted */
/** @typedef {{period: "all" | "week", programs: boolean}} BoardView which of a course's boards */

const ROWS_A_PAGE = 10;
/** @type {BoardView} */
export const MAIN_VIEW = { period: "all", programs: false };

/** @param {BoardView} view */
export const isMainView = ({ period, programs }) => period === "all" && !programs;

/** @template {Required<Server.Leaderboard> | Server.JourneyBoard} Rows */
export class PagedBoard {
  /** The last page that arrived. @type {(Rows & {page: number, pages: number, record?: Rows["entries"][number]}) | null} */
  shown = null;
  /** Why the page that was asked for has not come, if it failed. */
  trouble = "";
  #keptPage;
  /** The page that was last asked for, counted from 0. @type {number} */
  wanted;
  #request = new AbortController();
  #fetch;
  #changed;

  /**
   * @param {string} name under which the history entry keeps the page
   * @param {(wanted: RowsWanted) => Promise<Rows>} fetch
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(name, fetch, changed, signal) {
    this.#keptPage = entryValue(`boardPage ${name}`);
    this.wanted = this.#keptPage.get() ?? 0;
    this.#fetch = fetch;
    this.#changed = changed;
    signal.addEventListener("abort", () => this.#request.abort());
  }

  /** The present player's row. */
  get own() {
    return this.ifOwn(this.shown?.own);
  }

  /** A page that came before the player changed has somebody else's. @type {(row?: Rows["own"]) => Rows["own"]} */
  ifOwn = (row) => (row && row.player_id === currentPlayer()?.id ? row : null);

  /** Every row that has been fetched, on the page or off it. @returns {Rows["entries"][number][]} */
  get entries() {
    if (!this.shown) return [];
    const { entries, above, own, record } = this.shown;
    return [...entries, above, own, record].flatMap((entry) => entry ?? []);
  }

  refresh = () => this.turnTo(this.wanted);

  /** @param {number} page */
  async turnTo(page) {
    this.#request.abort();
    this.#request = new AbortController();
    this.wanted = page;
    this.#keptPage.set(page || undefined);
    /** @param {unknown} error */
    const failed = (error) => {
      this.trouble = explain(error);
      this.#changed();
    };
    const arrived = await keepTrying(() => this.#fetchPage(page), this.#request.signal, failed);
    if (!arrived) return;
    this.shown = arrived;
    this.wanted = arrived.page;
    this.trouble = "";
    this.#changed();
  }

  /**
   * Fetch a page, or the last one if the board has shrunk, and always the record.
   * @param {number} page
   * @returns {Promise<NonNullable<typeof this.shown>>}
   */
  async #fetchPage(page) {
    const [rows, top] = await Promise.all([
      this.#fetchRows(page * ROWS_A_PAGE, ROWS_A_PAGE),
      page ? this.#fetchRows(0, 1) : null,
    ]);
    const pages = Math.max(1, Math.ceil(rows.total / ROWS_A_PAGE));
    if (page >= pages) return this.#fetchPage(pages - 1);
    return { ...rows, page, pages, record: (top ?? rows).entries[0] };
  }

  /**
   * @param {number} offset
   * @param {number} limit
   */
  #fetchRows(offset, limit) {
    return this.#fetch({ offset, limit, player: currentPlayer()?.id });
  }
}

/** One of a course's boards. @extends {PagedBoard<Required<Server.Leaderboard>>} */
export class Leaderboard extends PagedBoard {
  /**
   * @param {Game.BoardKey} boardKey
   * @param {() => void} changed
   * @param {AbortSignal} signal
   * @param {BoardView} [view]
   */
  constructor(boardKey, changed, signal, view = MAIN_VIEW) {
    /** @param {RowsWanted} wanted */
    const fetch = (wanted) => api("GET", "/leaderboard", { query: { ...boardKey, ...view, ...wanted } });
    super(`${view.period} ${view.programs}`, fetch, changed, signal);
    this.view = view;
  }
}

/**
 * Ask the server again whenever its boards may have changed for this player.
 * @param {() => unknown} refresh
 * @param {AbortSignal} signal
 */
export function keepFresh(refresh, signal) {
  outboxEvents.addEventListener("sent", refresh, { signal });
  playerEvents.addEventListener("change", refresh, { signal });
  addEventListener("online", refresh, { signal });
}
