// For a player with one button: in menus the focus moves on by itself, and the button presses what has it.

import { isDriving } from "../dom/screen.js";
import { settings } from "../storage/settings.js";
import { reachable } from "./focus.js";

const STEP_MS = 1500;
/** A field is left once nobody has typed for this long, or it would hold one who cannot type for ever. */
const TYPING_MS = 10_000;
const TYPED_IN = "textarea, [contenteditable], input:not([type=checkbox], [type=radio])";
/** Not the bindings, where the next press would give the one button another job. */
const PRESSABLE = ":is(a, button, summary, [type=checkbox], [type=radio]):not(.bindings *)";
let timer = 0;

function wait() {
  clearTimeout(timer);
  timer = window.setTimeout(step, document.activeElement?.matches(TYPED_IN) ? TYPING_MS : STEP_MS);
}

function step() {
  wait();
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  if (!settings.oneButton || isDriving()) return;
  const controls = reachable().filter((control) => control.matches(PRESSABLE));
  controls[(controls.indexOf(focused) + 1) % controls.length]?.focus({ focusVisible: true });
}

export function listenForOneButton() {
  for (const type of ["focusin", "click", "input"]) addEventListener(type, wait);
  wait();
}
