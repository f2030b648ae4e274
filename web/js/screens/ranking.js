// /ranking: everyone's points over the whole campaign, with the rule that gives them.

import { h } from "../dom/dom.js";
import { pagePath, playerPath } from "../navigation/links.js";
import { go } from "../navigation/router.js";
import { api } from "../network/api.js";
import { currentPlayer } from "../network/player.js";
import { pageMode } from "../player/default-mode.js";
import { keepFresh } from "../race/leaderboard.js";
import { namesAmong } from "../race/player-names.js";
import { pagedList } from "../widgets/card-list.js";
import { modeSwitch } from "../widgets/mode-switch.js";
import { showPage, topBar } from "../widgets/page.js";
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
  const { list, refresh } = pagedList(PAGE_SIZE, async (range) => {
    const query = { ...range, mode, player: currentPlayer()?.id };
    const ranking = await api("GET", "/campaign/ranking", { query });
    const panel = h("section", { class: "panel ranking" }, ...rule(ranking), table(ranking));
    return { total: ranking.total, shown: [panel] };
  });

  const modes = modeSwitch(mode, (mode) => go(pagePath("ranking", { query: { mode } })));
  showPage("ranking", () => [topBar(t("ranking-heading"), modes), list]);
  keepFresh(refresh, signal);
}
