// The player's name, as a button that changes it.

import { h, refill } from "../dom/dom.js";
import { screenSignal } from "../dom/screen.js";
import { hasServer } from "../hosting/site.js";
import { currentPlayer, playerEvents, rename } from "../network/player.js";
import { t } from "../words/i18n.js";
import { button } from "./buttons.js";
import { askForText } from "./dialog.js";

function askForName() {
  const value = currentPlayer()?.name;
  askForText({ heading: t("name-change"), label: t("name-label"), value, confirm: t("save") }, rename);
}

export function nameButton() {
  const holder = h("span", { class: "name" });
  if (!hasServer) return holder;
  function render() {
    const name = currentPlayer()?.name ?? t("name-guest");
    const control = button(name, askForName, { icon: "edit", key: "name" });
    control.translate = false;
    control.ariaLabel = `${t("name-change")}: ${name}`;
    refill(holder, control);
  }
  render();
  playerEvents.addEventListener("change", render, { signal: screenSignal() });
  return holder;
}
