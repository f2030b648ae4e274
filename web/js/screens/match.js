// /m/{id}: the results of a live match, overall and round by round, with each lap's replay.

import { h, refill } from "../dom/dom.js";
import { entryValue } from "../navigation/history-entry.js";
import { apiAsPlayer } from "../network/player.js";
import { button } from "../widgets/buttons.js";
import { showPage, topBar } from "../widgets/page.js";
import { copyLink } from "../widgets/share.js";
import { t } from "../words/i18n.js";
import { writeMoment } from "./event/times.js";
import { watchedPath, watchKey } from "./event/watching.js";
import { overallRows, roundRows } from "./match/rows.js";
import { winnerBanner } from "./room/parts.js";
import { memberNames, winnersText } from "./room/text.js";

/** @typedef {ReturnType<typeof memberNames>} Names */

/**
 * @param {Server.MatchResults} match
 * @param {Names} names
 */
function summary({ decided, entries, event, format, began_at, rounds }, names) {
  const stands = decided && !event?.replaced;
  const winners = entries
    .filter(({ place, removed }) => stands && place === 1 && !removed)
    .map(({ number }) => number);
  const facts = [
    t(`room-format_${format}`),
    t("room-rounds", { rounds: rounds.length }),
    writeMoment(began_at),
  ];
  return h(
    "section",
    { class: "panel match-summary" },
    winners.length > 0 && winnerBanner(winnersText(winners, names)),
    !stands && h("p", { class: "room-notice" }, t(event?.replaced ? "match-replaced" : "match-undecided")),
    h("p", {}, facts.join(" · ")),
    h("small", { class: "dim" }, t(`room-rule_${format}`)),
    event && button(t("match-event", event), watchedPath("event", event.id), { icon: "cup" }),
  );
}

/**
 * The round that is open is kept with the history entry, for the way back from a replay.
 * @param {Server.MatchResults} match
 * @param {Names} names
 */
function roundsPanel(match, names) {
  const panel = h("section", { class: "panel match-round" });
  const opened = entryValue("matchRound");
  /** @param {number} round */
  function render(round) {
    opened.set(round);
    const tabs = match.rounds.map((_, index) => {
      const tab = button(`${index + 1}`, () => render(index + 1), { pressed: index + 1 === round });
      tab.ariaLabel = t("match-round", { number: index + 1 });
      return tab;
    });
    refill(
      panel,
      h("h2", {}, t("match-round", { number: round })),
      tabs.length > 1 && h("div", { class: "row spread match-tabs" }, ...tabs),
      ...roundRows(match, round, names),
    );
  }
  render(opened.get() ?? match.rounds.length);
  return panel;
}

/** @param {import("../navigation/router.js").Visit} visit */
export async function open({ param, signal }) {
  const call = { path: { match_id: param }, query: { watch: watchKey() } };
  const match = await apiAsPlayer("GET", "/matches/{match_id}", call);
  if (signal.aborted) return;
  const share = () => copyLink(watchedPath("match", match.id));
  showPage("match", () => {
    const names = memberNames(match.entries);
    const heading = h("h2", {}, t(match.decided ? "room-final" : "room-standings"));
    const overall = h("section", { class: "panel match-overall" }, heading, overallRows(match, names));
    return [
      topBar(t("match-heading"), button(t("link-course"), share, { icon: "link", bare: true })),
      summary(match, names),
      h("div", { class: "columns" }, roundsPanel(match, names), overall),
    ];
  });
}
