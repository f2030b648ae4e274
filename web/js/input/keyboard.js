// Keys are read by position (`event.code`), so WASD is the same four keys on AZERTY and under an IME.

import { act, isDriving } from "../screen.js";
import { settings } from "../settings.js";
import { actionsOf, hold } from "./buttons.js";
import { offerPress } from "./capture.js";
import { moveFocus } from "./focus.js";
import { noteDevice } from "./prompts.js";

const TEXT_FIELDS = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const OWN_ENTER = "a, button, summary, [role=button]";

/** @type {Set<string>} */
const down = new Set();
/** The control that was last clicked, which the player did not choose for their next Enter. @type {Element | null} */
let clicked = null;

/** @param {number} time */
function report(time) {
  hold("keyboard", actionsOf(settings.keys, down), time);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const target = event.target instanceof Element ? event.target : document.body;
  if (!event.repeat && offerPress("keyboard", event.code)) return event.preventDefault();
  if (target.closest(TEXT_FIELDS)) return;
  noteDevice("keyboard");
  if (event.code === "Tab") clicked = null;

  const actions = actionsOf(settings.keys, [event.code]);
  // A browser shortcut, unless the modifier is itself one of the player's controls.
  if ((event.ctrlKey || event.metaKey || event.altKey) && !holdingBoundModifier(event.code)) return;
  if (!down.has(event.code)) {
    down.add(event.code);
    report(event.timeStamp);
  }
  if (event.defaultPrevented || browseMenu(event, target)) return;
  if (target.closest("dialog") || !actions.length) return;

  const pressesFocused = event.key === "Enter" && target.matches(OWN_ENTER) && target !== clicked;
  const acted = !event.repeat && !pressesFocused && act(actions);
  // Held steering must not scroll the results that appear under it.
  if (acted || isDriving() || (event.repeat && target.closest("[data-primary]"))) event.preventDefault();
}

/**
 * Arrows move between buttons. Only ↓ leaves a screen's main one, since players hold the others ready to race.
 * @param {KeyboardEvent} event
 * @param {Element} target
 * @returns {boolean} whether the key was used
 */
function browseMenu(event, target) {
  const direction = ARROWS[event.code];
  if (!direction || event.repeat || isDriving() || target === clicked || !target.matches(OWN_ENTER))
    return false;
  if (target.matches("[data-primary]") && event.code !== "ArrowDown") return false;
  event.preventDefault();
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
  addEventListener("pointerdown", ({ target }) => {
    clicked = target instanceof Element ? target.closest(OWN_ENTER) : null;
  });
  addEventListener("blur", (event) => {
    down.clear();
    report(event.timeStamp);
  });
}
