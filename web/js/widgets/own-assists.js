// The owner's assists and the other help that goes with them, for Settings and for the screens before a lap.

import { h } from "../dom/dom.js";
import { screenSignal } from "../dom/screen.js";
import { ask } from "../engine/engine.js";
import { changeSettings, followSettings, settings } from "../storage/settings.js";
import { t } from "../words/i18n.js";
import { assistsPanel } from "./assists.js";
import { button } from "./buttons.js";
import { openDialog } from "./dialog.js";
import { options, toggle } from "./setting-rows.js";

export const ownAssists = () => [
  assistsPanel(settings.assists, (assists) => changeSettings({ assists, assistsOffered: true })),
  h("p", { class: "dim fine" }, t("assists-about")),
  toggle("autoAccelerate"),
  toggle("oneButton"),
  options("contrast", [
    ["normal", t("settings-contrast-normal")],
    ["high", t("settings-contrast-high")],
  ]),
  toggle("largeHud"),
  toggle("soundCues"),
  h("p", { class: "dim fine" }, t("settings-soundCues-about")),
];

export const openAssists = () => openDialog(t("settings-assists"), ...ownAssists());

/** It says whether the next lap will be assisted. @param {string} mode */
export function assistsButton(mode) {
  const opener = button("", openAssists, { icon: "assists", key: "assists" });
  followSettings(() => {
    const on = ask("lap.is_assisted", { assists: settings.assists, mode });
    opener.querySelector("span")?.replaceChildren(t(on ? "assists-on" : "settings-assists"));
  }, screenSignal());
  return opener;
}
