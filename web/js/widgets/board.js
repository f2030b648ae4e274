// The leaderboard. It shows people or programs, for all time or this week. Every row can be watched, and picked as a ghost.

import { h, refill } from "../dom/dom.js";
import { writeTime } from "../engine/engine.js";
import { hasServer } from "../hosting/site.js";
import { t } from "../words/i18n.js";
import { button } from "./buttons.js";
import { longDate, postedDate } from "./dates.js";
import { fold, isNewcomer } from "./fold.js";
import { ghostList, ghostToggles } from "./ghost-list.js";
import { nameButton } from "./name.js";
import { pager } from "./pager.js";
import { rankedRow, replayButton } from "./ranked-row.js";

/** @typedef {import("../race/times-to-beat.js").TimesToBeat} TimesToBeat */

/**
 * @param {TimesToBeat} toBeat
 * @param {Server.Entry} entry
 * @param {ReturnType<TimesToBeat["ghosts"]["names"]>} names
 */
function row(toBeat, entry, names) {
  const { time_ms, run_id } = entry;
  const name = names.text(entry);
  const own = run_id === toBeat.viewed.own?.run_id;
  const pick = button(t("board-race", { name }), () => toBeat.ghosts.togglePick(run_id), {
    icon: "ghost",
    bare: true,
    pressed: toBeat.ghosts.picked.has(run_id),
    key: `race ${run_id}`,
  });
  const watch = replayButton(name, run_id);
  const time = h("span", { class: "time" }, writeTime(time_ms));
  const lap = h("span", { class: "lap" }, time, postedDate(entry.posted_at));
  return rankedRow(entry, own, names.element(entry), lap, watch, pick);
}

/**
 * A board's page, with the player's row and the one above it if they come later, and whatever has failed.
 * @template {Required<Server.Leaderboard> | Server.JourneyBoard} Rows
 * @param {import("../race/leaderboard.js").PagedBoard<Rows>} board
 * @param {string} emptyWords
 * @param {(entry: Rows["entries"][number]) => HTMLElement} rowOf
 */
export function boardRows(board, emptyWords, rowOf) {
  if (!board.shown) return [failure(board) ?? h("p", { class: "dim" }, t("board-loading"))];
  const { total, entries, above, own, page, pages } = board.shown;
  if (!total) return [h("p", { class: "dim" }, emptyWords), failure(board)];
  const last = entries.at(-1)?.rank ?? 0;
  const near = [above, own].flatMap((entry) => (entry && entry.rank > last ? [entry] : []));
  const list = h("ol", { class: "list board" }, ...[...entries, ...near].map(rowOf));
  return [list, pager(page, pages, (next) => board.turnTo(next)), failure(board)];
}

/** @param {TimesToBeat} toBeat */
function rows(toBeat) {
  const { programs, period } = toBeat.viewed.view;
  const empty = programs ? "board-no_programs" : period === "week" ? "board-empty_week" : "board-empty";
  const names = toBeat.ghosts.names();
  return boardRows(toBeat.viewed, t(empty), (entry) => row(toBeat, entry, names));
}

/** @param {TimesToBeat} toBeat */
function views(toBeat) {
  const { period, programs } = toBeat.viewed.view;
  const week = period === "week";
  const ends = toBeat.viewed.shown?.ends_at;
  return [
    h(
      "div",
      { class: "choice board-views", role: "group", "aria-label": t("board-views") },
      button(t("board-all_time"), () => toBeat.view({ period: "all" }), { pressed: !week }),
      button(t("board-week"), () => toBeat.view({ period: "week" }), { pressed: week }),
      button(t("board-programs"), () => toBeat.view({ programs: !programs }), { pressed: programs }),
    ),
    programs && h("small", { class: "dim" }, t("board-about_programs")),
    ends && h("small", { class: "dim" }, t("board-week_ends", { when: longDate(ends) })),
  ];
}

/**
 * What failed: the board, a page turn, or bringing the rows up to date.
 * @param {import("../race/leaderboard.js").PagedBoard<any>} board
 */
function failure({ trouble, shown, wanted, refresh }) {
  if (!trouble) return null;
  const what = shown ? (shown.page === wanted ? "board-stale" : "board-page_failed") : "board-failed";
  return h(
    "div",
    { class: "row board-failure" },
    h("small", { class: "words trouble", role: "status" }, t(what, { page: wanted + 1, cause: trouble })),
    button(t("retry"), refresh, { icon: "restart", bare: true }),
  );
}

/** @param {TimesToBeat} toBeat */
export function boardPanel(toBeat) {
  const table = h("div", { class: "stack" });
  const ghosts = h("div", { class: "stack" });
  const more = isNewcomer() && h("div", { class: "stack" });
  toBeat.follow(() => {
    const [choices, toggles] = [hasServer ? views(toBeat) : [], ghostToggles(toBeat.ghosts)];
    refill(table, ...(more ? [] : choices), ...rows(toBeat));
    refill(ghosts, !more && toggles, ghostList(toBeat.ghosts));
    if (more) refill(more, toggles, ...choices);
  });
  return h(
    "section",
    { class: "panel standings" },
    hasServer && h("header", {}, h("h2", {}, t("board-heading")), nameButton()),
    hasServer && table,
    h("h2", {}, t("ghost-heading")),
    ghosts,
    more && fold({ name: "board", label: t("more") }, more),
  );
}
