// /projector?event=…&course=…: the best laps on one of an event's courses, racing together on a big screen.

import { courseTitle } from "../courses/course-name.js";
import { asWritten, h, refill } from "../dom/dom.js";
import { screenSignal, show } from "../dom/screen.js";
import { dock } from "../engine/display.js";
import { ask, onGame, writeTime } from "../engine/engine.js";
import { currentPath } from "../hosting/address.js";
import { back, go } from "../navigation/router.js";
import { api } from "../network/api.js";
import { apiAsPlayer } from "../network/player.js";
import { GHOSTS } from "../painter/colours.js";
import { borrowLook } from "../player/wardrobe.js";
import { labelGhosts } from "../race/medal-runners.js";
import { namesAmong } from "../race/player-names.js";
import { backButton, button, choice } from "../widgets/buttons.js";
import { showPage, topBar } from "../widgets/page.js";
import { assistedMark } from "../widgets/ranked-row.js";
import { Fault } from "../words/fault.js";
import { t } from "../words/i18n.js";
import { projectorPath, watchKey } from "./event/watching.js";

const ROWS_A_SIDE = 20; // so that a class of 40 fits
const ORDER_MS = 500; // between changes of the running order, so that it can be read

/** The order down each side of the picture, the clock, and whom the camera follows. @param {Server.Lap[]} laps */
function overlay(laps) {
  const names = namesAmong(laps);
  labelGhosts(laps.map((lap) => ({ name: names.text(lap), look: lap.look })));
  const rows = laps.map((lap, label) => {
    const [place, time] = [h("b"), h("span", { class: "time" })];
    const row = h("li", {}, place, names.element(lap), assistedMark(lap.assisted), time);
    row.style.borderColor = GHOSTS[label % GHOSTS.length];
    return { row, place, time };
  });
  const [clock, caption] = [h("p", { class: "time" }), h("p", { class: "projector-followed" })];
  let [shown, orderedAt] = [-1, -ORDER_MS];
  function update() {
    const { order, followed, time_ms } = ask("projector.running_order");
    clock.textContent = writeTime(time_ms);
    if (followed !== shown) {
      borrowLook(laps[followed].look, screenSignal());
      refill(caption, names.element(laps[followed]));
      for (const [lap, { row }] of rows.entries()) row.ariaCurrent = String(lap === followed);
      shown = followed;
    }
    if (performance.now() - orderedAt < ORDER_MS && !order.every(({ finished }) => finished)) return;
    orderedAt = performance.now();
    for (const [at, { lap, place, finished }] of order.entries()) {
      rows[lap].row.style.setProperty("--row", String(at % ROWS_A_SIDE));
      rows[lap].row.classList.toggle("second", at >= ROWS_A_SIDE);
      rows[lap].place.textContent = String(place);
      rows[lap].time.textContent = finished ? writeTime(laps[lap].time_ms) : "";
    }
  }
  update();
  onGame("position", update);
  const list = h("ul", { "aria-label": t("room-standings") }, ...rows.map(({ row }) => row));
  return h("div", { class: "projector" }, list, clock, caption);
}

/** @type {(event: Server.EventDetails, position: number, laps: Server.Lap[]) => void} */
function showLaps({ id, title, courses }, position, laps) {
  const again = () => go(currentPath()); // with any laps that have come since
  const next = () => go(projectorPath(id, (position + 1) % courses.length));
  const onward = () => [
    button(t("event-project_again"), again, { action: "restart" }),
    courses.length > 1 && button(t("event-next_course"), next),
  ];
  const empty = () => [topBar(asWritten(title), ...onward()), h("p", { class: "panel" }, t("event-no_laps"))];
  if (!laps.length) return showPage("projector", empty, { restart: again });
  ask("projector.watch", { laps });
  const [ahead, behind] = [-1, 1].map((step) => () => ask("projector.turn", { step }));
  /** @type {[string, string][]} */
  const rates = [0, 1, 4].map((rate) => [`${rate}`, rate ? t("watch-speed", { rate }) : t("race-pause")]);
  function build() {
    const bar = h(
      "section",
      { class: "row watch" },
      backButton(),
      h("div", { class: "words" }, h("h1", {}, asWritten(title)), courseTitle(courses[position].course)),
      button(t("room-previous"), ahead, { icon: "left", bare: true }),
      button(t("room-next"), behind, { icon: "right", bare: true }),
      choice(t("assists-speed"), rates, "1", (rate) => ask("replay.set_rate", { rate: Number(rate) })),
      ...onward(),
    );
    dock(bar);
    return h("div", {}, overlay(laps), bar);
  }
  show("projector", build, { restart: again, pause: back, left: ahead, right: behind });
}

/** It shows only the course's board, as the viewer may see it. @param {import("../navigation/router.js").Visit} visit */
export async function open({ query, signal }) {
  const [event_id, watch] = [query.get("event"), watchKey()];
  if (!event_id) throw new Fault({ code: "event_unknown" });
  const position = (Number(query.get("course")) || 1) - 1;
  const event = await apiAsPlayer("GET", "/events/{event_id}", { path: { event_id }, query: { watch } });
  const call = { path: { event_id, position }, query: { watch, limit: 2 * ROWS_A_SIDE } };
  const { entries } = await apiAsPlayer("GET", "/events/{event_id}/boards/{position}", call);
  // By name, so that the start line does not give the result away.
  entries.sort((one, other) => one.name.localeCompare(other.name));
  const laps = await Promise.all(
    entries.map(({ run_id }) => api("GET", "/runs/{run_id}", { path: { run_id } })),
  );
  if (!signal.aborted) showLaps(event, position, laps);
}
