// Short messages that appear for a moment without taking the focus.

import { storageEvents } from "../storage/storage.js";
import { explain } from "../words/fault.js";
import { t } from "../words/i18n.js";
import { element, h } from "./dom.js";

const BASE_MS = 2000;
const MS_A_LETTER = 60;

/** @param {string} text */
export function toast(text) {
  const message = h("p", {}, text);
  const toasts = element("toasts");
  // Showing a popover afresh lifts it above any dialog that has opened since.
  toasts.hidePopover?.();
  toasts.showPopover?.();
  toasts.replaceChildren(message);
  setTimeout(() => message.remove(), BASE_MS + text.length * MS_A_LETTER);
}

/** @param {unknown} error */
export const toastError = (error) => toast(explain(error));

export function warnOfStorageTrouble() {
  storageEvents.addEventListener("trouble", () => toast(t("storage-trouble")), { once: true });
}
