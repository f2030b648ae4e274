// Joins the parts up once Python is running, and opens the page that the address names.

import screens from "every:screen";
import { warnOfStorageTrouble } from "./dom/toast.js";
import { startDisplay } from "./engine/display.js";
import { ask, painter, press, startEngine } from "./engine/engine.js";
import { startSoundtrack } from "./engine/soundtrack.js";
import { pollGamepads } from "./input/gamepad.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { listenForOneButton } from "./input/one-button.js";
import { listenToTouch } from "./input/touch.js";
import { startRouter } from "./navigation/router.js";
import { enableOffline } from "./network/offline.js";
import { watchForLateLaps } from "./player/event-progress.js";
import { startSyncing } from "./player/sync.js";
import { startWardrobe } from "./player/wardrobe.js";
import { migrateOwnerlessData } from "./saved/moving.js";
import { keepPlaceAfterReload } from "./screens/room/elsewhere.js";
import { changeSettings } from "./storage/settings.js";
import { offerCarriedProgress } from "./widgets/carrying.js";
import { showFailure } from "./widgets/failure-screen.js";
import { startAccountNotices } from "./widgets/recovery.js";

/** @param {import("pyodide").PyodideAPI} pyodide */
export async function start(pyodide) {
  startEngine(pyodide, pollGamepads);
  // For the browser's console, and for tests and benchmarks.
  Object.assign(window, { lockline: { ask, press, painter, changeSettings, pyodide } });
  startDisplay();
  listenToKeyboard();
  listenToTouch();
  listenForOneButton();
  warnOfStorageTrouble();
  migrateOwnerlessData();
  await offerCarriedProgress();
  startWardrobe();
  keepPlaceAfterReload();
  await startRouter({ screens, showFailure });
  startSoundtrack();
  startAccountNotices();
  watchForLateLaps();
  startSyncing();
  enableOffline();
}
