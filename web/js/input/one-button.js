// For a player with one button: in menus the focus moves on by itself, and the button presses what has it.

import { isDriving } from "../dom/screen.js";
import { settings } from "../storage/settings.js";
import { reachable } from "./focus.js";

const STEP_MS = 1500;
/** Not the bindings, where the next press would give the one button another job. */
const PRESSABLE = ":is(a, button, summary, [type=checkbox], [type=radio]):not(.bindings *)";
let timer = 0;

function wait() {
  clearTimeout(timer);
  timer = window.setTimeout(step, STEP_MS);
}

function step() {
  wait();
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  if (!settings.oneButton || isDriving() || focused.matches("textarea, [type=text], [type=search]")) return;
  const controls = reachable().filter((control) => control.matches(PRESSABLE));
  controls[(controls.indexOf(focused) + 1) % controls.length]?.focus({ focusVisible: true });
}

export function listenForOneButton() {
  addEventListener("focusin", wait);
  addEventListener("click", wait);
  wait();
}
