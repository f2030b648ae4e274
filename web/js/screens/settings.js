// /settings: language, sound, picture, controls and the save file.

import { h } from "../dom/dom.js";
import { screenSignal } from "../dom/screen.js";
import { hasServer } from "../hosting/site.js";
import { changeSettings, settings } from "../storage/settings.js";
import { keyOf, onChangeElsewhere } from "../storage/storage.js";
import { confirmDelete } from "../widgets/account.js";
import { assistsPanel } from "../widgets/assists.js";
import { bindingsPanel } from "../widgets/bindings.js";
import { button, choice } from "../widgets/buttons.js";
import { showPage, topBar } from "../widgets/page.js";
import { quickSettings, stationButton } from "../widgets/quick-settings.js";
import { saveFileButtons } from "../widgets/save-file.js";
import { languages, t } from "../words/i18n.js";

/**
 * @param {"language" | "motion" | "detail" | "contrast"} name
 * @param {[value: string, label: string][]} values besides "auto"
 * @param {() => void} [then]
 */
function options(name, values, then) {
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
function slider(name, min, max) {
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

/** @param {"autoAccelerate" | "touchPedal" | "leftHanded" | "largeHud" | "soundCues"} name */
function toggle(name) {
  const input = h("input", { type: "checkbox", checked: settings[name] });
  input.addEventListener("change", () => changeSettings({ [name]: input.checked }));
  return h("label", { class: "setting toggle" }, h("span", {}, t(`settings-${name}`)), input);
}

/** @type {(heading: string, ...rows: HTMLElement[]) => HTMLElement} */
const group = (heading, ...rows) => h("section", { class: "panel" }, h("h2", {}, heading), ...rows);

function build() {
  onChangeElsewhere(keyOf("settings"), open, screenSignal());
  return [
    topBar(t("settings"), ...quickSettings()),
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "stack" },
        group(
          t("settings-assists"),
          assistsPanel(settings.assists, (assists) => changeSettings({ assists })),
          options("contrast", [
            ["normal", t("settings-contrast-normal")],
            ["high", t("settings-contrast-high")],
          ]),
          toggle("largeHud"),
          toggle("soundCues"),
          h("p", { class: "dim fine" }, t("settings-soundCues-about")),
        ),
        group(
          t("settings-picture"),
          options("language", languages(), open),
          options("motion", [
            ["full", t("settings-motion-full")],
            ["reduced", t("settings-motion-reduced")],
          ]),
          options(
            "detail",
            /** @type {const} */ (["2", "1", "0"]).map((level) => [level, t(`settings-detail-${level}`)]),
          ),
        ),
        group(t("settings-sound"), slider("music", 0, 1), slider("effects", 0, 1), stationButton()),
        group(
          t("settings-handling"),
          toggle("autoAccelerate"),
          toggle("touchPedal"),
          toggle("leftHanded"),
          slider("deadZone", 0.05, 0.9),
        ),
        group(
          t("save-heading"),
          h("p", { class: "dim" }, t("save-about")),
          saveFileButtons(open),
          ...(hasServer ? [] : [h("div", { class: "toggles" }, button(t("account-delete"), confirmDelete))]),
        ),
      ),
      bindingsPanel(),
    ),
  ];
}

export function open() {
  showPage("settings", build);
}
