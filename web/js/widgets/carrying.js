// Asks before progress from another page joins this browser's, and leads out of a frame that Safari will forget.

import { h } from "../dom/dom.js";
import { ask } from "../engine/engine.js";
import { addressWith, ownAddress } from "../hosting/handover.js";
import { isFramed } from "../hosting/site.js";
import { recordsToCarry, takeIn } from "../network/carried.js";
import { setLeaving } from "../network/player.js";
import { countSaved } from "../saved/moving.js";
import { erase, readAll } from "../saved/records.js";
import { t } from "../words/i18n.js";
import { button } from "./buttons.js";
import { confirmFirst, openForm } from "./dialog.js";

const MOST_NAME = 40; // characters; it is not the server's word

/**
 * Closing the dialog leaves the question for the next visit.
 * @param {import("../saved/records.js").Parts} from
 * @param {Game.Handover} handover
 */
function offer(from, { player, of_players, of_browser }) {
  function discard() {
    erase("carried", from);
    dialog.close();
  }
  const heading = t("carry-discard");
  const words = { heading, text: t("carry-discard_warning"), confirm: t("carry-discard_confirm") };
  const content = h(
    "div",
    { class: "stack", tabindex: -1 },
    h("p", {}, t("carry-text")),
    player?.name && h("strong", { translate: "no", dir: "auto" }, player.name.slice(0, MOST_NAME)),
    h("p", {}, t("carry-counts", countSaved(of_browser, ...Object.values(of_players)))),
    h("p", { class: "dim" }, t("carry-only_yours")),
  );
  const dialog = openForm({ heading: t("carry-heading"), confirm: t("carry-confirm") }, content, () =>
    takeIn(from),
  );
  dialog.querySelector("form")?.append(button(heading, () => confirmFirst(words, discard)));
  content.style.outline = "none";
  content.focus(); // so that a stray Enter agrees to nothing
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}

/** Call this before the first screen, so that a link's room or event is entered as the right player. */
export async function offerCarriedProgress() {
  for (const { parts, value } of readAll("carried"))
    await offer(parts, ask("saved.read_handover", { texts: value }));
}

/** The address is made while the dialog is read, since a tab may be opened only straight after a click. */
function confirmOwnTab() {
  const address = addressWith(ownAddress().href, { records: recordsToCarry() });
  const words = { heading: t("carry-own_tab"), text: t("carry-own_tab_text"), confirm: t("carry-open_tab") };
  confirmFirst(words, async () => {
    setLeaving(true);
    window.open(await address, "_blank", "noopener");
  });
}

/** WebKit, which every browser on iOS uses too, keeps the storage of another site's frame only in memory. */
export const ownTabButton = () =>
  isFramed &&
  navigator.vendor.startsWith("Apple") &&
  button(t("carry-own_tab"), confirmOwnTab, { icon: "open" });
