// The first script on the page: it shows progress while the runtime and the game arrive,
// and says why if they do not.

import { element } from "./dom/dom.js";
import { startRuntime } from "./engine/runtime.js";
import { storeSnapshot } from "./engine/snapshot.js";
import { leaveFor, STARTED, takeHandover } from "./hosting/handover.js";
import { keyOf, save } from "./storage/storage.js";
import { whileLoading } from "./widgets/while-loading.js";
import { t } from "./words/i18n.js";

/** @param {unknown} error */
function showFailedStart(error) {
  const cause = document.createElement("p");
  cause.className = "dim";
  cause.textContent = error instanceof Error ? error.message : String(error);
  const retry = document.createElement("button");
  retry.className = "button primary";
  retry.textContent = t("boot-retry");
  retry.addEventListener("click", () => location.reload());

  element("loading").textContent = t("WebAssembly" in window ? "boot-failed" : "boot-no_wasm");
  element("loading").role = "alert";
  element("loading").after(cause, retry);
  element("progress").remove();
  element("overdue").remove();
  document.getElementById("while-loading")?.remove();
  document.body.dataset.screen = "error";
  retry.focus();
}

async function start() {
  const handover = await takeHandover();
  if (handover && save(keyOf("carried", { origin: handover.from }), handover.records) && handover.receipt)
    return leaveFor(handover.receipt); // which leads back here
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
