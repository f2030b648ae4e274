// /p/{id} and /me: a player's medals and records. Your own page also looks after your name and data.

import { h, loadStyles, refill } from "../dom.js";
import { ask } from "../engine.js";
import { language, translator } from "../i18n.js";
import { api } from "../network/api.js";
import { apiAsPlayer, currentPlayer, playerEvents } from "../network/player.js";
import { coursePath, playerPath } from "../race/links.js";
import { MEDALS } from "../race/records.js";
import common from "../strings/common.js";
import strings from "../strings/pages.js";
import { accountPanel } from "../widgets/account.js";
import { button } from "../widgets/buttons.js";
import { cardList } from "../widgets/card-list.js";
import { courseCard } from "../widgets/course-card.js";
import { medalBadge, medalName } from "../widgets/medals.js";
import { modeName } from "../widgets/mode-switch.js";
import { showPage, topBar } from "../widgets/page.js";
import { reportButton } from "../widgets/report.js";
import { copyLink } from "../widgets/share.js";

/** @typedef {import("../race/records.js").Contest & {time_ms: number, run_id: string, rank: number, medal: string | null}} Row */

const t = translator(common, strings);
await loadStyles("pages.css");

/** Each record opens its course with that lap as the ghost. @param {Row} row */
function card({ course, mode, time_ms, run_id, rank, medal }) {
  return courseCard({
    href: coursePath({ course, mode }, { ghost: run_id }),
    course,
    title: ask("campaign.find", { course })?.name[language()] ?? course,
    note: t("player.note", { mode: modeName(mode), rank }),
    times: [[t("card.time"), time_ms]],
    medal,
  });
}

/** @param {{medals: Record<string, number>, streak: number}} player */
function cabinet({ medals, streak }) {
  const counts = MEDALS.map((medal) =>
    h(
      "li",
      {},
      medalBadge(medal),
      h("span", { class: "time" }, medals[medal]),
      h("small", {}, medalName(medal)),
    ),
  );
  return h(
    "section",
    { class: "panel cabinet" },
    h("h2", {}, t("player.medals")),
    h("ul", { class: "medals" }, ...counts),
    streak > 0 && h("p", { class: "verdict record" }, t("daily.streak", { days: streak })),
  );
}

/** @param {import("../router.js").Visit} visit */
export async function open({ param, signal }) {
  const id = param || (await apiAsPlayer("GET", "/me")).id;
  const player = await api("GET", `/players/${id}`, { query: { limit: 1 } });
  if (signal.aborted) return;
  const own = player.id === currentPlayer()?.id;
  const name = h("bdi", {}, player.name);
  if (own) playerEvents.addEventListener("change", () => refill(name, currentPlayer()?.name), { signal });

  /** @param {{limit: number, offset: number}} query */
  async function records(query) {
    const { total, records } = await api("GET", `/players/${id}`, { query });
    return { total, cards: records.map(card) };
  }
  showPage("player", (lifetime) => [
    topBar(
      name,
      button(t("link.course"), () => copyLink(playerPath(id)), { icon: "link", bare: true }),
      !own && reportButton("player", id),
    ),
    h("div", { class: "columns" }, cabinet(player), own && accountPanel(lifetime)),
    h("h2", {}, t("player.records")),
    cardList(records, () => t("player.no_records")).list,
  ]);
}
