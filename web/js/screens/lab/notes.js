// How the laser works, in three steps with the sliders' own numbers.

import { h, refill } from "../../dom/dom.js";
import { t } from "../../words/i18n.js";

/** @typedef {import("./lab-state.js").LabState} LabState */

const STEPS = /** @type {const} */ (["turn", "gain", "move"]);

/** @param {LabState} lab */
export function notes(lab) {
  const steps = h("ol", { class: "steps" });
  lab.follow(({ settings }) => {
    refill(steps, ...STEPS.map((step) => h("li", {}, t(`lab-how-${step}`, settings))));
  });
  return h(
    "section",
    { class: "stack tight fine lab-notes", tabindex: 0 },
    h("h2", {}, t("lab-how")),
    steps,
    h("p", {}, t("lab-why")),
    h("p", { class: "fine dim" }, t("lab-credit")),
  );
}
