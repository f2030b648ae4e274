// /ranking: everyone's points over the whole campaign, with the rule that gives them.

import { h, refill } from "../dom/dom.js";
import { entryValue } from "../navigation/history-entry.js";
import { pagePath, playerPath } from "../navigation/links.js";
import { go } from "../navigation/router.js";
import { api } from "../network/api.js";
import { outboxEvents } from "../network/outbox.js";
import { currentPlayer, playerEvents } from "../network/player.js";
import { pageMode } from "../player/default-mode.js";
import { namesAmong } from "../race/player-names.js";
import { button } from "../widgets/buttons.js";
import { modeSwitch } from "../widgets/mode-switch.js";
import { showPage, topBar } from "../widgets/page.js";
import { pager } from "../widgets/pager.js";
import { explain } from "../words/fault.js";
import { t } from "../words/i18n.js";
import { pointsRow, pointsTable, runnerLabel } from "./campaign/tables.js";

const PAGE_SIZE = 20;

/** @param {Server.Ranked} entry */
const named = ({ player_id, name }) => ({ player_id, name: name ?? "" });

/** @param {Server.Ranking} ranking */
function table({ entries, own, courses }) {
  /** @param {Server.Ranked} entry */
  const isOwn = (entry) => entry.player_id === own?.player_id;
  const rows = own && !entries.some(isOwn) ? [...entries, own].sort((a, b) => a.rank - b.rank) : entries;
  const names = namesAmong(rows.map(named));
  /** @param {Server.Ranked} entry */
  const row = (entry) =>
    pointsRow(
      entry.rank,
      isOwn(entry),
      entry.player_id
        ? h("a", { href: playerPath(entry.player_id) }, names.element(named(entry)))
        : runnerLabel(entry.runner ?? ""),
      h("td", { class: "dim" }, `${entry.courses} / ${courses}`),
      h("td", { class: "time" }, entry.points),
    );
  return pointsTable("campaign", t("ranking-courses"), rows.map(row));
}

/** @param {Server.Ranking} ranking */
function rule({ courses, first_points, scoring_places, own, total }) {
  return [
    h("p", { class: "day" }, own ? t("results-rank", { rank: own.rank, total }) : t("ranking-unranked")),
    h("p", { class: "dim" }, t("ranking-rule", { courses, points: first_points, places: scoring_places })),
  ];
}

/** @param {import("../navigation/router.js").Visit} visit */
export function open({ query, signal }) {
  const mode = pageMode("ranking", query);
  const holder = h("section", { class: "panel ranking" }, h("p", { class: "dim" }, t("board-loading")));
  const keptPage = entryValue("page");
  let latest = 0;

  /** @param {number} page @returns {Promise<import("../dom/dom.js").Child[]>} */
  async function contents(page) {
    const query = { mode, limit: PAGE_SIZE, offset: page * PAGE_SIZE, player: currentPlayer()?.id };
    const ranking = await api("GET", "/campaign/ranking", { query });
    if (page && !ranking.entries.length) return contents(0);
    return [...rule(ranking), table(ranking), pager(page, Math.ceil(ranking.total / PAGE_SIZE), turnTo)];
  }
  /** @param {unknown} error */
  const failure = (error) => [
    h("p", { class: "trouble", role: "status" }, t("board-failed", { cause: explain(error) })),
    button(t("retry"), refresh, { icon: "restart" }),
  ];
  /** @param {number} page */
  async function turnTo(page) {
    const request = ++latest;
    keptPage.set(page);
    const children = await contents(page).catch(failure);
    if (request === latest) refill(holder, ...children);
  }
  const refresh = () => turnTo(keptPage.get() ?? 0);

  const modes = modeSwitch(mode, (mode) => go(pagePath("ranking", { query: { mode } })));
  showPage("ranking", () => [topBar(t("ranking-heading"), modes), holder]);
  refresh();
  outboxEvents.addEventListener("sent", refresh, { signal });
  playerEvents.addEventListener("change", refresh, { signal });
  addEventListener("online", refresh, { signal });
}
