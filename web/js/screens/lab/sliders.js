// The Lab's sliders, and the list of a link's settings that could not be used.

import { h, refill } from "../../dom/dom.js";
import { t } from "../../words/i18n.js";

/** @typedef {import("./lab-state.js").LabState} LabState */

const SLIDERS = /** @type {const} */ (["speed", "turn", "gain", "radius", "beads", "lasers", "aim"]);

/**
 * @param {LabState} lab
 * @param {(typeof SLIDERS)[number]} name
 */
function sliderRow(lab, name) {
  const { low, high, step } = lab.ranges[name];
  const slider = h("input", { type: "range", min: low, max: high, step, "aria-label": t(`lab-${name}`) });
  slider.addEventListener("input", () => lab.change({ [name]: slider.valueAsNumber }));
  const reading = h("span", { class: "time" });
  lab.follow(({ settings }) => {
    slider.valueAsNumber = settings[name];
    reading.textContent = slider.ariaValueText = t(`lab-${name}-value`, { value: settings[name] });
  });
  return h("label", { class: "lab-slider" }, t(`lab-${name}`), reading, slider);
}

/** @param {LabState} lab */
function movingSwitch(lab) {
  const box = h("input", { type: "checkbox" });
  box.addEventListener("change", () => lab.change({ moving: Number(box.checked) }));
  lab.follow(({ settings: { moving } }) => {
    box.checked = Boolean(moving);
  });
  return h("label", { class: "line lab-switch" }, box, t("lab-moving"));
}

/** @param {LabState} lab */
export function sliders(lab) {
  return h(
    "div",
    { class: "lab-sliders" },
    ...SLIDERS.map((name) => sliderRow(lab, name)),
    movingSwitch(lab),
  );
}

/** @param {LabState} lab */
export function refusals(lab) {
  const list = h("div", { class: "optional trouble", role: "alert" });
  lab.follow(({ settings }) => {
    const lines = lab.refusals.map(({ name, text }) => {
      const range = lab.ranges[name];
      const key = range.step === 1 ? "lab-refused_whole" : "lab-refused";
      return h(
        "p",
        {},
        t(key, { name, text, ...range, used: settings[/** @type {keyof Game.LabSettings} */ (name)] }),
      );
    });
    refill(list, ...lines);
  });
  return list;
}
