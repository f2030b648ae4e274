// The Lab's sliders, and what a link asked for that they could not be set to.

import { h, refill } from "../../dom.js";
import { translator } from "../../i18n.js";
import strings from "../../strings/lab.js";

/** @typedef {import("./rig.js").Rig} Rig */

const t = translator(strings);
const DIALS = ["speed", "turn", "gain", "radius", "beads", "lasers", "aim"];

/**
 * @param {Rig} rig
 * @param {string} name
 */
function dial(rig, name) {
  const { low, high, step } = rig.ranges[name];
  const slider = h("input", { type: "range", min: low, max: high, step, "aria-label": t(`lab.${name}`) });
  slider.addEventListener("input", () => rig.change({ [name]: slider.valueAsNumber }));
  const reading = h("span", { class: "time" });
  rig.follow((settings) => {
    slider.valueAsNumber = settings[name];
    reading.textContent = slider.ariaValueText = t(`lab.${name}.value`, { value: settings[name] });
  });
  return h("label", { class: "lab-dial" }, t(`lab.${name}`), reading, slider);
}

/** @param {Rig} rig */
function movingSwitch(rig) {
  const box = h("input", { type: "checkbox" });
  box.addEventListener("change", () => rig.change({ moving: Number(box.checked) }));
  rig.follow(({ moving }) => {
    box.checked = Boolean(moving);
  });
  return h("label", { class: "lab-switch" }, box, t("lab.moving"));
}

/** @param {Rig} rig */
export function dials(rig) {
  return h("div", { class: "lab-dials" }, ...DIALS.map((name) => dial(rig, name)), movingSwitch(rig));
}

/** @param {Rig} rig */
export function refusals(rig) {
  const list = h("div", { class: "lab-refusals trouble", role: "alert" });
  rig.follow((settings) => {
    const lines = rig.refusals.map(({ name, text }) => {
      const range = rig.ranges[name];
      const key = range.step === 1 ? "lab.refused_whole" : "lab.refused";
      return h("p", {}, t(key, { name, text, ...range, used: settings[name] }));
    });
    refill(list, ...lines);
  });
  return list;
}
