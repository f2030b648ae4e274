// The kinds of row in which one setting is changed.

import { h } from "../dom/dom.js";
import { changeSettings, settings } from "../storage/settings.js";
import { t } from "../words/i18n.js";
import { choice } from "./buttons.js";

/**
 * @param {"language" | "motion" | "detail" | "contrast"} name
 * @param {[value: string, label: string][]} values besides "auto"
 * @param {() => void} [then]
 */
export function options(name, values, then) {
  const label = t(`settings-${name}`);
  const buttons = choice(
    label,
    [["auto", t(`settings-${name}-auto`)], ...values],
    settings[name],
    (value) => {
      changeSettings({ [name]: value });
      then?.();
    },
  );
  return h("div", { class: "setting" }, h("span", {}, label), buttons);
}

/**
 * @param {"music" | "effects" | "deadZone"} name
 * @param {number} min
 * @param {number} max
 */
export function slider(name, min, max) {
  const percent = () => `${Math.round(settings[name] * 100)}%`;
  const reading = h("span", { class: "time", "aria-hidden": true }, percent());
  const input = h("input", { type: "range", min, max, step: 0.05, value: settings[name] });
  input.addEventListener("input", () => {
    changeSettings({ [name]: input.valueAsNumber });
    reading.textContent = percent();
  });
  return h(
    "label",
    { class: "setting" },
    h("span", {}, t(`settings-${name}`)),
    h("span", { class: "line slider" }, input, reading),
  );
}

/** @param {"autoAccelerate" | "oneButton" | "touchPedal" | "leftHanded" | "largeHud" | "soundCues"} name */
export function toggle(name) {
  const input = h("input", { type: "checkbox", checked: settings[name] });
  input.addEventListener("change", () => changeSettings({ [name]: input.checked }));
  return h("label", { class: "setting toggle" }, h("span", {}, t(`settings-${name}`)), input);
}
