// /lab: the Laser Lab. One volley flies under each rule, side by side, and everything about it can be changed.

import { h } from "../dom/dom.js";
import { screenSignal, show } from "../dom/screen.js";
import { ask } from "../engine/engine.js";
import { releaseHeld } from "../input/move-by-keys.js";
import { byDevice } from "../input/prompts.js";
import { back } from "../navigation/router.js";
import { button } from "../widgets/buttons.js";
import { topBar } from "../widgets/page.js";
import { copyLink } from "../widgets/share.js";
import { t } from "../words/i18n.js";
import { arenas } from "./lab/arenas.js";
import { fetchPrograms, showCode } from "./lab/export-dialog.js";
import { LabState } from "./lab/lab-state.js";
import { notes } from "./lab/notes.js";
import { fire, Playback } from "./lab/playback.js";
import { refusals, sliders } from "./lab/sliders.js";

/** How to play with it, or while time is slowed, what the lines on a laser mean. */
function hint() {
  const uses = byDevice((device) => t(`lab-hint-${device}`));
  const keys = /** @type {const} */ (["heading", "bearing", "gained"]).map((line) =>
    h("span", { class: `lab-${line}` }, t(`lab-${line}`)),
  );
  return h(
    "div",
    { class: "lab-hint fine dim" },
    h("p", { id: "lab-hint" }, ...uses),
    h("p", { class: "row lab-legend" }, ...keys),
  );
}

/** @param {import("../navigation/router.js").Visit} visit */
export function open(visit) {
  const lab = new LabState(visit);
  const playback = new Playback();
  fetchPrograms(); // now, so that Code still works if the network goes
  const bar = topBar(
    t("lab-title"),
    button(t("lab-reset"), () => lab.adopt(ask("lab.reset")), { icon: "restart" }),
    button(t("lab-code"), () => showCode(lab.settings), { icon: "code" }),
    button(t("link-course"), () => copyLink(lab.path), { icon: "link" }),
  );
  const onRelease = () => playback.paused || fire();
  function build() {
    // Shift fires in a race, but here it is half of Shift+Tab.
    addEventListener("keydown", (event) => event.key === "Shift" && event.stopPropagation(), {
      capture: true,
      signal: screenSignal(),
    });
    const controls = h("div", { class: "stack tight" }, refusals(lab), playback.row, hint(), sliders(lab));
    const panel = h("div", { class: "panel lab-panel" }, controls, notes(lab));
    return h("div", { class: "lab" }, bar, arenas(lab, onRelease), panel);
  }
  show("lab", build, { start: fire, fire, pause: () => releaseHeld() || back() });
}
