// The first script on the page: it shows progress while the runtime and the game arrive,
// and says why if they do not.

import { element, h } from "./dom/dom.js";
import { startRuntime } from "./engine/runtime.js";
import { storeSnapshot } from "./engine/snapshot.js";
import { leaveFor, STARTED, takeHandover } from "./hosting/handover.js";
import { keyOf, loadText, save } from "./storage/storage.js";
import { whileLoading } from "./widgets/while-loading.js";
import { t } from "./words/i18n.js";

/** @param {unknown} error */
function showFailedStart(error) {
  const cause = h("p", { class: "dim" }, error instanceof Error ? error.message : String(error));
  const retry = h("button", { class: "button primary", onclick: () => location.reload() }, t("boot-retry"));

  element("loading").textContent = t("WebAssembly" in window ? "boot-failed" : "boot-no_wasm");
  element("loading").role = "alert";
  element("loading").after(cause, retry);
  element("progress").remove();
  element("overdue").remove();
  document.getElementById("while-loading")?.remove();
  document.body.dataset.screen = "error";
  retry.focus();
}

/**
 * A sender that gets a receipt deletes its copy, so its next handover must not replace one that still waits.
 * @param {import("./hosting/handover.js").Handover & {from: string}} handover
 */
function keepHandover({ from, records, receipt }) {
  const key = keyOf("carried", { origin: from });
  const anotherWaits = ![null, JSON.stringify(records)].includes(loadText(key));
  return save(receipt && anotherWaits ? `${key}/${Date.now()}` : key, records);
}

async function start() {
  const handover = await takeHandover();
  if (handover && keepHandover(handover) && handover.receipt) return leaveFor(handover.receipt); // which leads back here
  element("loading").textContent = t("boot-loading");
  element("overdue").textContent = t("boot-overdue");
  const progress = element("progress");
  const starting = startRuntime((fraction) => progress.setAttribute("value", String(fraction)));
  progress.before(whileLoading());
  const pyodide = await starting;
  const app = await import("./app.js");
  await app.start(pyodide);
  storeSnapshot();
}

parent.postMessage(STARTED, "*");
// old-browser.js has run already, and may have put up its own message.
if (document.body.dataset.screen === "loading") start().catch(showFailedStart);
