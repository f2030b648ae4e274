// The result of driving part of a course: a practised corner, or a test run in the editor.

import { h } from "../../dom/dom.js";
import { announce, show } from "../../dom/screen.js";
import { writeGap, writeTime } from "../../engine/engine.js";
import { button } from "../../widgets/buttons.js";
import { t } from "../../words/i18n.js";
import { drive, QUICK_COUNT } from "./racing.js";

/**
 * @param {import("./racing.js").LapSetup} setup
 * @param {Game.Finished} finish
 * @param {string} [name] of the ghost that was alongside
 * @param {string} [verdict] what the run counts as
 */
export function showSectionResult(setup, { time_ms, gap_ms }, name, verdict = t("results-practice")) {
  const again = () => drive(setup, QUICK_COUNT);
  const gap = gap_ms === null ? "" : t("review-against", { name, gap: writeGap(gap_ms) });
  const panel = h(
    "section",
    { class: "panel paused" },
    h("p", { class: "verdict dim" }, verdict),
    h("h1", { class: "time result" }, writeTime(time_ms)),
    gap_ms !== null && h("p", { class: `verdict ${gap_ms > 0 ? "behind" : "ahead"}`, translate: "no" }, gap),
    button(t("race-again"), again, { primary: true, action: "restart" }),
    button(t("back"), setup.quit, { action: "pause" }),
  );
  show("practised", () => h("div", { class: "page centred clear" }, panel), {
    start: again,
    restart: again,
    pause: setup.quit,
  });
  announce(`${t("results-announce", { time: writeTime(time_ms) })} ${gap}`);
}
