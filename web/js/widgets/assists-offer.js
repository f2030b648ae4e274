// Offers assists once game_core/client/struggle.py says that laps are going badly. The offer never takes the
// focus, and stays on the screens between laps until it is answered or a lap goes well.

import { h } from "../dom/dom.js";
import { ask } from "../engine/engine.js";
import { changeSettings, settings } from "../storage/settings.js";
import { t } from "../words/i18n.js";
import { button, buttonRow } from "./buttons.js";
import { openAssists } from "./own-assists.js";

let seen = false;

const isDue = () => !settings.assistsOffered && ask("lap.is_struggling");

/** Call as a lap starts. @returns {boolean} whether the offer is due and no screen has shown it yet */
export function offerIsWaiting() {
  if (seen && !settings.assistsOffered && !isDue()) changeSettings({ assistsOffered: true });
  return !seen && isDue();
}

export function assistsOffer() {
  if (!isDue()) return null;
  seen = true;
  function close() {
    changeSettings({ assistsOffered: true });
    offer.remove();
    /** @type {HTMLElement | null} */ (document.querySelector("[data-primary]"))?.focus();
  }
  function accept() {
    close();
    changeSettings({ assists: { ...settings.assists, steering: true } });
    openAssists();
  }
  const yes = button(t("assists-accept"), accept, { icon: "assists" });
  const offer = h(
    "div",
    { class: "callout stack tight assists-offer", role: "status" },
    h("p", {}, t("assists-offer")),
    buttonRow(yes, button(t("assists-decline"), close)),
  );
  return offer;
}
