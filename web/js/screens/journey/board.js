// A Journey's board: by distance and then by time left, with each run's route. A finished run can be watched.

import { h, refill } from "../../dom/dom.js";
import { screenSignal } from "../../dom/screen.js";
import { ask } from "../../engine/engine.js";
import { lapPath } from "../../navigation/links.js";
import { api } from "../../network/api.js";
import { outboxEvents } from "../../network/outbox.js";
import { playerEvents } from "../../network/player.js";
import { PagedBoard } from "../../race/leaderboard.js";
import { namesAmong } from "../../race/player-names.js";
import { merge } from "../../saved/records.js";
import { boardFailure } from "../../widgets/board.js";
import { button } from "../../widgets/buttons.js";
import { nameButton } from "../../widgets/name.js";
import { pager } from "../../widgets/pager.js";
import { rankedRow } from "../../widgets/ranked-row.js";
import { t } from "../../words/i18n.js";
import { reachText, routeArrows } from "./map.js";

/** @param {PagedBoard<Server.JourneyBoard>} board */
function rows(board) {
  if (!board.shown) return [!board.trouble && h("p", { class: "dim" }, t("board-loading"))];
  const { total, entries, above, own, page, pages } = board.shown;
  if (!total) return [h("p", { class: "dim" }, t("journey-board_empty"))];
  const names = namesAmong(board.entries);
  const last = entries.at(-1)?.rank ?? 0;
  const near = [above, own].flatMap((entry) => (entry && entry.rank > last ? [entry] : []));
  const items = [...entries, ...near].map((entry) => {
    const reach = h(
      "span",
      { class: "lap" },
      h("span", { class: "time" }, reachText(entry)),
      routeArrows(entry.ways),
    );
    const label = t("board-watch", { name: names.text(entry) });
    const watch = entry.lap_id && button(label, lapPath(entry.lap_id), { icon: "start", bare: true });
    return rankedRow(entry, entry.run_id === board.own?.run_id, names.element(entry), reach, watch);
  });
  return [h("ol", { class: "list board" }, ...items), pager(page, pages, (next) => board.turnTo(next))];
}

/**
 * The player's own row joins their progress, since it may have been run on another device.
 * @param {string} journey its id
 * @param {() => void} [progressed] called once it has
 */
export function journeyBoard(journey, progressed) {
  const signal = screenSignal();
  const table = h("div", { class: "stack" });
  function render() {
    refill(table, ...rows(board), boardFailure(board));
    const assisted = board.ifOwn(board.shown?.own_assisted);
    if (board.own) merge("journey", { journey }, ask("journey.progress", { best: board.own }));
    if (assisted) merge("assisted_journey", { journey }, ask("journey.progress", { best: assisted }));
    if (board.own || assisted) progressed?.();
  }
  /** @type {PagedBoard<Server.JourneyBoard>} */
  const board = new PagedBoard(
    journey,
    (wanted) => api("GET", "/journey/board", { query: { journey, ...wanted } }),
    render,
    signal,
  );
  outboxEvents.addEventListener("sent", board.refresh, { signal });
  playerEvents.addEventListener("change", board.refresh, { signal });
  render();
  board.refresh();
  const header = h("header", {}, h("h2", {}, t("board-heading")), nameButton());
  return h("section", { class: "panel standings" }, header, table);
}
