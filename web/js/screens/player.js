// /p/{id} and /me: a player's medals and records. Your own page also looks after your name and data, and
// opens from what this browser holds, so it works offline and for a player whom a moderator has hidden.

import { courseTitle } from "../courses/course-name.js";
import { asWritten, h, refill } from "../dom/dom.js";
import { screenSignal } from "../dom/screen.js";
import { MEDALS } from "../generated/constants.js";
import { coursePath, playerPath } from "../navigation/links.js";
import { rewriteAddress } from "../navigation/router.js";
import { api } from "../network/api.js";
import { currentPlayer, playerEvents } from "../network/player.js";
import { allBests } from "../player/bests.js";
import { syncWithServer } from "../player/sync.js";
import { accountPanel } from "../widgets/account.js";
import { button } from "../widgets/buttons.js";
import { cardList } from "../widgets/card-list.js";
import { courseCard } from "../widgets/course-card.js";
import { medalBadge, medalName } from "../widgets/medals.js";
import { modeName } from "../widgets/mode-switch.js";
import { showPage, topBar } from "../widgets/page.js";
import { reportButton } from "../widgets/report.js";
import { copyLink } from "../widgets/share.js";
import { Fault } from "../words/fault.js";
import { t } from "../words/i18n.js";

/** @typedef {Game.BestRow & Partial<Server.PersonalBest>} Row */
/** @typedef {Pick<Server.PlayerProfile, "medals" | "assisted_medals" | "streak" | "total"> & {records: Row[]}} PlayerRecords */
/** @typedef {{limit: number, offset: number}} Range */

/** Each record opens its course with that lap as the ghost. @param {Row} row */
function card({ course, mode, time_ms, run_id, rank, medal, assisted }) {
  return courseCard({
    href: coursePath({ course, mode }, { ghost: run_id }),
    course,
    title: courseTitle(course),
    note: rank ? t("player-note", { mode: modeName(mode), rank }) : modeName(mode),
    times: [[t("card-time"), time_ms]],
    medal,
    assisted,
  });
}

/** @param {PlayerRecords} profile */
function medalCounts({ medals, assisted_medals, streak }) {
  const counts = MEDALS.map((medal) =>
    h(
      "li",
      {},
      medalBadge(medal, assisted_medals.includes(medal)),
      h("span", { class: "time" }, medals[medal]),
      h("small", {}, medalName(medal)),
    ),
  );
  return [
    h("h2", {}, t("player-medals")),
    h("ul", { class: "line tight medals" }, ...counts),
    streak > 0 && h("p", { class: "verdict record" }, t("daily-streak", { days: streak })),
  ];
}

/** @param {(range: Range) => Promise<PlayerRecords>} fetchRecords */
function recordList(fetchRecords) {
  const fetchCards = async (/** @type {Range} */ range) => {
    const { total, records } = await fetchRecords(range);
    return { total, cards: records.map(card) };
  };
  return cardList(fetchCards, () => t("player-no_records"));
}

/** @param {() => string | undefined} id */
function linkButton(id) {
  const copy = () => copyLink(playerPath(id() ?? ""));
  return button(t("link-course"), copy, { icon: "link", bare: true });
}

/** @param {PlayerRecords & {id: string, name: string}} player */
function showOther(player) {
  const { id, name } = player;
  showPage("player", () => [
    topBar(
      asWritten(name),
      linkButton(() => id),
      reportButton("player", id),
    ),
    h("div", { class: "columns" }, h("section", { class: "panel cabinet" }, ...medalCounts(player))),
    h("h2", {}, t("player-records")),
    recordList((query) => api("GET", "/players/{player_id}", { path: { player_id: id }, query })).list,
  ]);
}

/** @param {Range} range @returns {PlayerRecords} */
function storedProfile({ limit, offset }) {
  const { records, unassisted, medals } = allBests();
  const assisted_medals = records.flatMap(({ medal, assisted }) => (assisted && medal) || []);
  const shown = unassisted.slice(offset, offset + limit);
  return { medals, assisted_medals, streak: 0, total: unassisted.length, records: shown };
}

/**
 * The server's page, which has ranks and the streak, or else what this browser holds.
 * @param {Range} query
 * @returns {Promise<PlayerRecords & {offline?: boolean}>}
 */
async function ownProfile(query) {
  const player = currentPlayer();
  if (!player || player.hidden) return storedProfile(query);
  return api("GET", "/players/{player_id}", { path: { player_id: player.id }, query }).catch((error) => {
    if (!(error instanceof Fault)) throw error;
    return { ...storedProfile(query), offline: error.code !== "player_unknown" };
  });
}

function ownPage() {
  const signal = screenSignal();
  const name = asWritten();
  const link = linkButton(() => currentPlayer()?.id);
  const medals = h(
    "section",
    { class: "panel cabinet" },
    ...medalCounts(storedProfile({ limit: 0, offset: 0 })),
  );
  const assisted = h("div", { class: "stack optional" });
  const { list, refresh } = recordList(async (range) => {
    const cards = allBests().assisted.map((row) => card({ ...row, assisted: true }));
    refill(
      assisted,
      ...(cards.length ? [h("h2", {}, t("assists-bests")), h("ol", { class: "cards" }, ...cards)] : []),
    );
    const profile = await ownProfile(range);
    refill(medals, ...medalCounts(profile), profile.offline && h("p", { class: "dim" }, t("player-offline")));
    return profile;
  });
  function showName() {
    const player = currentPlayer();
    refill(name, player?.name ?? t("name-guest"));
    link.toggleAttribute("disabled", !player || Boolean(player.hidden));
  }
  async function update() {
    showName();
    await syncWithServer();
    if (!signal.aborted) refresh();
  }
  update();
  playerEvents.addEventListener("change", update, { signal });
  addEventListener("online", update, { signal });
  return [
    topBar(name, link),
    h("div", { class: "columns" }, medals, accountPanel()),
    h("h2", {}, t("player-records")),
    list,
    assisted,
  ];
}

/** @param {import("../navigation/router.js").Visit} visit */
export async function open({ param, signal }) {
  if (!param || param === currentPlayer()?.id) return showPage("player", ownPage);
  const player = await api("GET", "/players/{player_id}", {
    path: { player_id: param },
    query: { limit: 1 },
  });
  if (signal.aborted) return;
  rewriteAddress(playerPath(player.id)); // a merged guest's link leads to the player whom they joined
  if (player.id === currentPlayer()?.id) showPage("player", ownPage);
  else showOther(player);
}
