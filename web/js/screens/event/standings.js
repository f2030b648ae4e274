// An event's overall standings with the rule behind them, its struck laps, and the ways to share the results.

import { h } from "../../dom/dom.js";
import { toastError } from "../../dom/toast.js";
import { writeTime } from "../../engine/engine.js";
import { pagePath, publicLink } from "../../navigation/links.js";
import { apiAsPlayer } from "../../network/player.js";
import { namesAmong } from "../../race/player-names.js";
import { downloadFile } from "../../race/run-files.js";
import { button, buttonRow } from "../../widgets/buttons.js";
import { assistedMark, replayButton } from "../../widgets/ranked-row.js";
import { copyMessage } from "../../widgets/share.js";
import { t } from "../../words/i18n.js";
import { restoreButton } from "./organiser.js";
import { rankedRows } from "./rows.js";
import { watchKey } from "./watching.js";

/** @typedef {import("./event-view.js").EventView} EventView */

/**
 * Copy the page of standings that is shown. An invisible space keeps a name like "@everyone" from calling a chat.
 * @param {EventView} view
 */
function copyStandings({ shown: { event, standings } }) {
  const names = namesAmong(standings.entries);
  const lines = [
    t(event.state === "closed" ? "event-message_closed" : "event-message_open", event),
    ...standings.entries.map((entry) => `${entry.rank}. ${names.text(entry)} · ${t("event-points", entry)}`),
  ];
  const link = publicLink(pagePath("event", { param: event.id }));
  return copyMessage([...lines.map((line) => line.replaceAll("@", "@\u200b")), link]);
}

/** A plain link would not carry the member's token. @param {EventView} view */
async function saveSheet({ path }) {
  const query = { watch: watchKey() };
  const sheet = /** @type {Blob} */ (
    await apiAsPlayer("GET", "/events/{event_id}/standings.csv", { path, query })
  );
  downloadFile(new File([sheet], `lockline-event-${path.event_id}.csv`, { type: "text/csv" }));
}

/** @param {EventView} view */
function table(view) {
  const { event, standings, place } = view.shown;
  if (!standings.total) return [h("p", { class: "dim" }, t("event-no_standings"))];
  /** @param {Server.EventStanding} entry */
  function cells({ times_ms, points, assisted }) {
    const done = times_ms.filter(Boolean).length;
    const finished = h("small", { class: "worth" }, t("event-done", { done, count: event.course_count }));
    return [
      assistedMark(assisted.length > 0),
      h("span", { class: "time total" }, t("event-points", { points }), finished),
    ];
  }
  return [
    ...rankedRows(standings, cells, place.page, (page) => view.turnTo({ page })),
    buttonRow(
      button(t("event-copy_standings"), () => copyStandings(view), { icon: "copy" }),
      button(t("event-csv"), () => saveSheet(view).catch(toastError), { icon: "save" }),
    ),
  ];
}

/** @param {EventView} view */
export function standingsPanel(view) {
  const { event } = view.shown;
  const reviewing = event.state === "closed" && !event.settled;
  return h(
    "section",
    { class: "panel event-standings" },
    h("h2", {}, t("event-standings")),
    ...table(view),
    h("small", { class: "dim" }, t("event-rule", { points: event.top_points.join(", ") })),
    reviewing && h("small", { class: "dim" }, t("event-reviewing")),
  );
}

/** @param {EventView} view */
export function strikesPanel(view) {
  const { strikes, is_organiser, settled } = view.shown.event;
  /** @param {Server.Strike} strike */
  const row = ({ name, position, time_ms, reason, run_id }) =>
    h(
      "li",
      {},
      h(
        "div",
        {},
        h("strong", {}, t("event-struck_lap", { name, number: position + 1, time: writeTime(time_ms) })),
        h("p", { class: "dim", dir: "auto", translate: "no" }, reason || t("event-struck_no_reason")),
      ),
      replayButton(name, run_id),
      is_organiser && !settled && restoreButton(view, run_id, name),
    );
  return (
    strikes.length > 0 &&
    h(
      "section",
      { class: "panel event-strikes" },
      h("h2", {}, t("event-strikes")),
      h("ul", { class: "list event-list" }, ...strikes.map(row)),
    )
  );
}
