// How a run of a Journey ended: its ending and the time left, or how far it got, beside the way that it took.

import { writeDay } from "../../courses/course-title.js";
import { h } from "../../dom/dom.js";
import { announce, screenSignal, show } from "../../dom/screen.js";
import { hasServer } from "../../hosting/site.js";
import { publicLink } from "../../navigation/links.js";
import { assistsOffer } from "../../widgets/assists-offer.js";
import { backButton, button, buttonRow } from "../../widgets/buttons.js";
import { copyLapLink, copyMessage } from "../../widgets/share.js";
import { watchButton } from "../../widgets/watch-button.js";
import { t } from "../../words/i18n.js";
import { rankText } from "../course/verdict.js";
import { QUICK_COUNT } from "../driving/racing.js";
import { journeyBoard } from "./board.js";
import { endingEmoji, endingList, endingName, endingStory, shownProgress } from "./endings.js";
import { arrows, journeyMap, kilometres, placeName, reachText } from "./map.js";

/** @typedef {import("../../race/lap-result.js").LapResult} LapResult */

/** @param {Game.JourneyResult} trip */
const whereItEnded = ({ journey, row, column }) =>
  t("journey-stage", { stage: row + 1, place: placeName(journey.rows[row][column].place) });

/** @type {(visit: import("../journey.js").Visit, result: LapResult, trip: Game.JourneyResult) => void} */
function copyResult(visit, { delivery, lap }, trip) {
  const { journey, reach, finished, column } = trip;
  const posted = delivery?.journey;
  const parts = [
    visit.daily ? t("journey-copied_day", { date: writeDay(journey.id) }) : t("journey-copied"),
    finished ? `${endingEmoji(column)} ${endingName(column)}` : `⏱️ ${whereItEnded(trip)}`,
    reachText(reach),
    arrows(reach.ways),
    lap.assisted && t("assists-mark"),
    posted && posted.id === posted.best_run_id && posted.total > 1 && t("results-rank", posted),
  ];
  copyMessage([parts.filter(Boolean).join(" · "), publicLink(visit.path)]);
}

/** @type {(result: LapResult, trip: Game.JourneyResult) => (HTMLElement | false)[]} */
function verdict(result, trip) {
  const { reach, whole_way, finished, column } = trip;
  const { practice, time_ms } = result.lap;
  const heading = finished ? endingName(column) : t("journey-time_up");
  const note = practice ? t("results-practice") : result.newBest && t("journey-new_best");
  const detail = finished
    ? t("journey-whole_way", { distance: kilometres(reach.metres), number: column + 1 })
    : t("journey-to_go", { where: whereItEnded(trip), distance: kilometres(whole_way - reach.metres) });
  const standing = h("p", { class: "optional standing" });
  function render() {
    standing.textContent = rankText(result);
    standing.toggleAttribute("data-posted", Boolean(result.delivery?.journey));
    announce([heading, reachText(reach), detail, standing.textContent].join(". "));
  }
  render();
  result.addEventListener("delivery", render, { signal: screenSignal() });
  return [
    h(
      "header",
      {},
      h("h1", { class: finished ? "record" : "behind" }, heading),
      note && h("p", { class: `verdict ${practice ? "dim" : "ahead"}` }, note),
    ),
    finished && endingStory(column),
    h(
      "p",
      { class: "time result", "data-metres": reach.metres, "data-time-ms": finished && time_ms },
      reachText(reach),
    ),
    !finished && h("progress", { value: reach.metres, max: whole_way, "aria-hidden": true }),
    h("p", {}, detail),
    standing,
  ];
}

/** @type {(visit: import("../journey.js").Visit, result: LapResult, trip: Game.JourneyResult) => void} */
export function showResults(visit, result, trip) {
  const { run, practice } = result.lap;
  const again = () => visit.race(QUICK_COUNT, trip.journey);
  const lapId = () => result.delivery?.receipt?.id;
  function build() {
    const progress = shownProgress({ journey: trip.journey.id });
    const card = h(
      "section",
      { class: "panel card" },
      ...verdict(result, trip),
      assistsOffer(),
      button(t("race-again"), again, { primary: true, action: "restart" }),
      buttonRow(
        backButton(visit.ready),
        !practice && button(t("daily-copy"), () => copyResult(visit, result, trip), { icon: "copy" }),
      ),
      trip.finished &&
        buttonRow(
          watchButton(run, lapId),
          !practice && button(t("link-lap"), () => copyLapLink(run, lapId()), { icon: "link" }),
        ),
    );
    const map = journeyMap(trip.journey, progress.both, trip.reach.ways);
    const chart = h("section", { class: "panel journey-chart" }, endingList(progress), map);
    return h(
      "div",
      { class: "wings journey" },
      card,
      h("div", { class: "stack" }, chart, hasServer && journeyBoard(trip.journey.id)),
    );
  }
  show("journey-result", build, { start: again, restart: again, pause: visit.ready });
}
