// One step on from a lap's results: the review, the splits, every medal's time, and the board.

import { h } from "../../dom/dom.js";
import { saveRunFile } from "../../race/run-files.js";
import { attemptChart } from "../../widgets/attempt-chart.js";
import { boardPanel } from "../../widgets/board.js";
import { button, buttonRow } from "../../widgets/buttons.js";
import { practiceButton } from "../../widgets/corner-picker.js";
import { medalTimes } from "../../widgets/medals.js";
import { review } from "../../widgets/review.js";
import { watchButton } from "../../widgets/watch-button.js";
import { t } from "../../words/i18n.js";
import { bestTimes } from "./ready.js";
import { posting, timeAndMedal } from "./verdict.js";

/** @typedef {import("../course.js").CourseVisit} CourseVisit */
/** @typedef {import("../../race/lap-result.js").LapResult} LapResult */

/**
 * The review against the ghosts that were raced or, if there were none, the next medal's runner.
 * @param {CourseVisit} visit
 * @param {LapResult} result
 */
function coaching({ toBeat }, { lap, raced }) {
  const holder = h("div", { class: "coaching" });
  /** @param {import("../../race/ghosts.js").Ghost} ghost */
  function renameBeatenBest(ghost) {
    const beaten = ghost.time_ms > (toBeat.best?.time_ms ?? ghost.time_ms);
    return ghost.ownBest && beaten ? { ...ghost, name: t("ghost-previous_best") } : ghost;
  }
  function fallback() {
    const ghost = (toBeat.ghosts.ofKind("medal") ?? toBeat.ghosts.ofKind("pace"))?.ghost;
    return ghost ? [ghost] : [];
  }
  toBeat.follow(() => {
    if (holder.hasChildNodes()) return;
    const ghosts = raced.length ? raced : fallback();
    if (ghosts.length) holder.append(review(lap.run, ghosts.map(renameBeatenBest)));
  });
  return holder;
}

/**
 * @param {CourseVisit} visit
 * @param {LapResult} result
 * @param {HTMLElement} buttons the way back, and Run again
 */
export function resultDetails(visit, result, buttons) {
  const { toBeat, boardKey } = visit;
  const { lap } = result;
  const { line, share } = posting(result);
  const save = () => saveRunFile(lap.run, lap.time_ms);
  const card = h(
    "section",
    { class: "panel card" },
    timeAndMedal(visit, result),
    buttons,
    coaching(visit, result),
    line,
    bestTimes(toBeat),
    medalTimes(toBeat),
    attemptChart(toBeat),
    buttonRow(
      share,
      !lap.practice && watchButton(lap.run, () => result.delivery?.receipt?.id),
      practiceButton(boardKey.course, visit.practise),
      !lap.practice && button(t("results-save"), save, { icon: "save", bare: true }),
    ),
  );
  return h("div", { class: "wings" }, card, boardPanel(toBeat));
}
