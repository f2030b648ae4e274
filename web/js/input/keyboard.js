// Keys are read by position (`event.code`), so WASD is the same four keys on AZERTY and under an IME.

import { element } from "../dom/dom.js";
import { act, isDriving } from "../dom/screen.js";
import { settings } from "../storage/settings.js";
import { actionsOf, devices } from "./buttons.js";
import { offerPress } from "./capture.js";
import { moveFocus, pressFocused } from "./focus.js";
import { holdKeysInFrame } from "./frame.js";
import { keyboardHalves } from "./keyboard-halves.js";
import { noteDevice } from "./prompts.js";
import { tellOfDevice } from "./seat.js";

const TEXT_FIELDS = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";
/** @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Each presses what has the focus, for a player who has only that key. */
const ONE_BUTTON = ["accelerate", "start"];
const OWN_ENTER = "a, button, summary, [role=button]";

/** @type {Set<string>} */
const down = new Set();
/** Whether the focus is only where a click left it. Enter then starts, rather than press that button. */
let focusFromPointer = false;

/** @param {number} time */
function report(time) {
  devices.keyboard.hold(actionsOf(settings.keys, down), time);
  for (const half of keyboardHalves) half.read(down, time);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const target = event.target instanceof Element ? event.target : document.body;
  if (!event.repeat && offerPress("keyboard", event.code)) return event.preventDefault();
  // The key has opened another screen, and must not go on to press that screen's main button.
  if (!target.isConnected) return event.preventDefault();
  if (event.code === "Tab") focusFromPointer = false;
  if (target.closest(TEXT_FIELDS)) return;
  noteDevice("keyboard");

  const actions = actionsOf(settings.keys, [event.code]);
  // A browser shortcut, unless the modifier is itself one of the player's controls.
  if ((event.ctrlKey || event.metaKey || event.altKey) && !holdingBoundModifier(event.code)) return;
  if (!down.has(event.code)) {
    down.add(event.code);
    report(event.timeStamp);
  }
  const half = keyboardHalves.find((each) => each.has(event.code));
  if (half && !event.repeat && event.key !== "Shift" && tellOfDevice("press", half)) event.preventDefault();
  // In a race and just after it, a seated half's keys only drive, whatever else Settings has them do.
  if (half?.seat && (isDriving() || element("screen").inert)) event.preventDefault();
  const choosing = settings.oneButton && !isDriving() && !event.defaultPrevented;
  if (choosing && actions.some((action) => ONE_BUTTON.includes(action))) {
    event.preventDefault();
    return event.repeat ? undefined : pressFocused();
  }
  if (event.defaultPrevented || browseMenu(event, target)) return;
  if (target.closest("dialog") || !actions.length) return;

  const pressesFocused = event.key === "Enter" && isChosen(target);
  const acted = !event.repeat && !pressesFocused && act(actions);
  // Held steering must not scroll the results that appear under it.
  if (acted || isDriving() || (event.repeat && target.closest("[data-primary]"))) event.preventDefault();
}

/**
 * Whether the focus is on a button that the keys should work: the screen's main one, or one that they reached.
 * @param {Element} target
 */
function isChosen(target) {
  return target.matches(OWN_ENTER) && (!focusFromPointer || target.matches("[data-primary], dialog *"));
}

/**
 * Arrows move between buttons. Only ↓ leaves a screen's main one, since players hold the others ready to race.
 * @param {KeyboardEvent} event
 * @param {Element} target
 * @returns {boolean} whether the key was used
 */
function browseMenu(event, target) {
  const direction = ARROWS[event.code];
  if (!direction || event.repeat || isDriving() || !isChosen(target)) return false;
  if (target.matches("[data-primary]") && event.code !== "ArrowDown") return false;
  event.preventDefault();
  focusFromPointer &&= Boolean(target.closest("dialog"));
  moveFocus(...direction);
  if (document.activeElement?.matches("[data-primary]") && document.activeElement === target) moveFocus(1, 0);
  return true;
}

/** @param {string} code */
function holdingBoundModifier(code) {
  const modifiers = [...down, code].filter((held) => /^(Control|Alt)/.test(held));
  return actionsOf(settings.keys, modifiers).length > 0;
}

/** @param {KeyboardEvent} event */
function onKeyUp(event) {
  // macOS sends no key-up for anything released while Command is down.
  if (event.key === "Meta") down.clear();
  down.delete(event.code);
  report(event.timeStamp);
}

export function listenToKeyboard() {
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", onKeyUp);
  holdKeysInFrame();
  addEventListener("pointerdown", () => {
    focusFromPointer = true;
  });
  addEventListener("blur", (event) => {
    down.clear();
    report(event.timeStamp);
  });
}
