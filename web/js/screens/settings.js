// /settings: language, sound, picture, controls and the save file.

import { h } from "../dom/dom.js";
import { screenSignal } from "../dom/screen.js";
import { hasServer } from "../hosting/site.js";
import { keyOf, onChangeElsewhere } from "../storage/storage.js";
import { confirmDelete } from "../widgets/account.js";
import { bindingsPanel } from "../widgets/bindings.js";
import { button } from "../widgets/buttons.js";
import { ownAssists } from "../widgets/own-assists.js";
import { showPage, topBar } from "../widgets/page.js";
import { quickSettings, stationButton } from "../widgets/quick-settings.js";
import { saveFileButtons } from "../widgets/save-file.js";
import { options, slider, toggle } from "../widgets/setting-rows.js";
import { languages, t } from "../words/i18n.js";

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
        group(t("settings-assists"), ...ownAssists()),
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
