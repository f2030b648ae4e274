// A Journey's board: by distance and then by time left, with each run's route. A finished run can be watched.

import { h, refill } from "../../dom/dom.js";
import { screenSignal } from "../../dom/screen.js";
import { ask } from "../../engine/engine.js";
import { api } from "../../network/api.js";
import { keepFresh, PagedBoard } from "../../race/leaderboard.js";
import { namesAmong } from "../../race/player-names.js";
import { merge } from "../../saved/records.js";
import { boardRows } from "../../widgets/board.js";
import { nameButton } from "../../widgets/name.js";
import { rankedRow, replayButton } from "../../widgets/ranked-row.js";
import { t } from "../../words/i18n.js";
import { reachText, routeArrows } from "./map.js";

/** @param {PagedBoard<Server.JourneyBoard>} board */
function rows(board) {
  const names = namesAmong(board.entries);
  return boardRows(board, t("journey-board_empty"), (entry) => {
    const reach = h(
      "span",
      { class: "lap" },
      h("span", { class: "time" }, reachText(entry)),
      routeArrows(entry.ways),
    );
    const watch = entry.lap_id && replayButton(names.text(entry), entry.lap_id);
    return rankedRow(entry, entry.run_id === board.own?.run_id, names.element(entry), reach, watch);
  });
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
    refill(table, ...rows(board));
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
  keepFresh(board.refresh, signal);
  render();
  board.refresh();
  const header = h("header", {}, h("h2", {}, t("board-heading")), nameButton());
  return h("section", { class: "panel standings" }, header, table);
}
