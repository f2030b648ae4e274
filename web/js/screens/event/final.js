// An event's live final on its page: the organiser's way to start it, everyone's way in, and its results.

import { h } from "../../dom/dom.js";
import { KNOCKOUT_SEATS, SEATS } from "../../generated/constants.js";
import { pagePath } from "../../navigation/links.js";
import { go } from "../../navigation/router.js";
import { apiAsPlayer } from "../../network/player.js";
import { button, buttonRow, dropDown } from "../../widgets/buttons.js";
import { openForm } from "../../widgets/dialog.js";
import { t } from "../../words/i18n.js";
import { winnerBanner } from "../room/parts.js";
import { memberNames, winnersText } from "../room/text.js";
import { writeMoment } from "./times.js";
import { watchedPath } from "./watching.js";

/** @typedef {import("./event-view.js").EventView} EventView */

const SIZES = [2, 4, 8, 16, 32, 64];
const MOST_SEATS = { knockout: KNOCKOUT_SEATS, points: SEATS };

/** @param {EventView} view */
function askHowToRun(view) {
  const { event, final } = view.shown;
  const formats = /** @type {const} */ (["knockout", "points"]);
  const format = dropDown(
    formats.map((each) => [each, t(`room-format_${each}`)]),
    "knockout",
    offerSeats,
  );
  const [seats, rule] = [h("select", {}), h("small", { class: "dim" })];
  const chosen = () => formats[format.selectedIndex] ?? "knockout";
  function offerSeats() {
    const sizes = SIZES.filter((size) => size <= MOST_SEATS[chosen()]);
    seats.replaceChildren(...sizes.map((value) => h("option", { value }, t("final-top", { seats: value }))));
    seats.selectedIndex = sizes.length - 1;
    rule.textContent = t(`room-rule_${chosen()}`);
  }
  offerSeats();
  async function start() {
    const body = { format: chosen(), seats: Number(seats.value) };
    const { code } = await apiAsPlayer("POST", "/events/{event_id}/final", { path: view.path, body });
    go(pagePath("room", { param: code }));
  }
  const content = h(
    "div",
    { class: "stack" },
    h("p", {}, t("final-about")),
    event.state === "open" && h("p", { class: "room-notice" }, t("final-still_open")),
    final.matches.some(({ decided }) => decided)
      ? h("p", { class: "room-notice" }, t("final-again"))
      : final.room && h("p", { class: "room-notice" }, t("final-replaces")),
    h("label", {}, t("room-format"), format),
    rule,
    h("label", {}, t("final-seats"), seats),
  );
  openForm({ heading: t("final-start"), confirm: t("final-open_room") }, content, start);
}

/** @param {EventView} view */
export const startFinalButton = (view) =>
  view.shown.event.state !== "upcoming" &&
  view.shown.event.entrants !== "programs" &&
  button(t("final-start"), () => askHowToRun(view), { icon: "rivals" });

/** @param {EventView} view */
export function finalPanel(view) {
  const { room, matches, winners } = view.shown.final;
  const won = winnersText(
    winners.map(({ number }) => number),
    memberNames(winners),
  );
  const results = matches.map(({ id, decided, began_at }) => {
    const label = t(decided ? "final-results" : "final-results_so_far", { date: writeMoment(began_at) });
    return button(label, watchedPath("match", id), { icon: "cup", key: id });
  });
  return (
    (room || results.length > 0) &&
    h(
      "section",
      { class: "panel event-final" },
      h("h2", {}, t("final-heading")),
      won && winnerBanner(won),
      room && !won && h("p", {}, t("final-is_open")),
      buttonRow(
        room && button(t("final-enter"), pagePath("room", { param: room }), { primary: !won }),
        ...results,
      ),
    )
  );
}
