// A page of ranked members, as an event's standings and its courses' boards both show it.

import { h } from "../../dom/dom.js";
import { namesAmong } from "../../race/player-names.js";
import { pager } from "../../widgets/pager.js";
import { rankedRow } from "../../widgets/ranked-row.js";
import { ROWS_A_PAGE } from "./event-view.js";

/**
 * The viewer's own row is added if the page does not have it.
 * @template {{rank: number, name: string, player_id: string}} Entry
 * @param {{total: number, entries: Entry[], own: Entry | null}} list
 * @param {(entry: Entry, name: string) => import("../../dom/dom.js").Child[]} cells that follow the name
 * @param {number} page
 * @param {(page: number) => void} turnTo
 */
export function rankedRows({ total, entries, own }, cells, page, turnTo) {
  /** @param {Entry} entry */
  const isOwn = (entry) => entry.player_id === own?.player_id;
  const shown = own && !entries.some(isOwn) ? [...entries, own].sort((a, b) => a.rank - b.rank) : entries;
  const names = namesAmong(shown);
  const rows = shown.map((entry) =>
    rankedRow(entry, isOwn(entry), names.element(entry), ...cells(entry, names.text(entry))),
  );
  // A list may shrink under the page that is open, which must keep its way back.
  const pages = Math.max(page + 1, Math.ceil(total / ROWS_A_PAGE));
  return [h("ol", { class: "list board event-rows" }, ...rows), pager(page, pages, turnTo)];
}
