// How the laser works, in three steps with the sliders' own numbers, and the code to take away.

import { h, refill } from "../../dom/dom.js";
import { toast } from "../../dom/toast.js";
import { ask } from "../../engine/engine.js";
import { button } from "../../widgets/buttons.js";
import { openDialog } from "../../widgets/dialog.js";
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

/** @param {HTMLElement} listing */
async function copy(listing) {
  getSelection()?.selectAllChildren(listing);
  try {
    await navigator.clipboard.writeText(listing.textContent);
    toast(t("lab-code_copied"));
  } catch {
    // There is no clipboard over plain HTTP.
    toast(t("lab-code_selected"));
  }
}

export function showCode() {
  const listing = h("pre", { tabindex: 0, translate: "no" }, ask("lab.example"));
  const dialog = openDialog(
    t("lab-code"),
    h("p", {}, t("lab-code_note")),
    listing,
    button(t("lab-copy_code"), () => copy(listing), { primary: true }),
  );
  dialog.classList.add("lab-code");
}
