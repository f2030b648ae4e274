// Asks before progress from another page joins this browser's, and leads out of a frame that Safari will forget.

import { h } from "../dom/dom.js";
import { addressWith, ownAddress } from "../hosting/handover.js";
import { isFramed } from "../hosting/site.js";
import { carriedRecords, recordsToCarry, takeIn, waitingHandovers } from "../network/carried.js";
import { setLeaving } from "../network/player.js";
import { remove } from "../storage/storage.js";
import { t } from "../words/i18n.js";
import { button } from "./buttons.js";
import { confirmFirst, openForm } from "./dialog.js";

const MOST_NAME = 40; // characters; it is not the server's word

/** Closing the dialog leaves the question for the next visit. @param {string} key */
function offer(key) {
  const { player, ...records } = carriedRecords(key);
  /** @param {RegExp} kind */
  const count = (kind) => Object.keys(records).filter((name) => kind.test(name)).length;
  function discard() {
    remove(key);
    dialog.close();
  }
  const heading = t("carry-discard");
  const words = { heading, text: t("carry-discard_warning"), confirm: t("carry-discard_confirm") };
  const content = h(
    "div",
    { class: "stack", tabindex: -1 },
    h("p", {}, t("carry-text")),
    player?.name && h("strong", { translate: "no", dir: "auto" }, String(player.name).slice(0, MOST_NAME)),
    h("p", {}, t("carry-counts", { bests: count(/\/best\//), drafts: count(/^draft\./) })),
    h("p", { class: "dim" }, t("carry-only_yours")),
  );
  const dialog = openForm({ heading: t("carry-heading"), confirm: t("carry-confirm") }, content, () =>
    takeIn(key),
  );
  dialog.querySelector("form")?.append(button(heading, () => confirmFirst(words, discard)));
  content.style.outline = "none";
  content.focus(); // so that a stray Enter agrees to nothing
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}

/** Call this before the first screen, so that a link's room or event is entered as the right player. */
export async function offerCarriedProgress() {
  for (const key of waitingHandovers()) await offer(key);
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
