// Moves the focus by direction, which is how a gamepad gets around menus made for a pointer.

import { element } from "../dom/dom.js";

const FOCUSABLE = ":is(a[href], button, input, select, textarea, summary, [tabindex='0']):not(:disabled)";
const FOLDED = "details:not([open]) > :not(summary), details:not([open]) > :not(summary) *";
const SIDEWAYS_PENALTY = 3; // a control in line beats a nearer one off to the side
const OVERLAP_PX = 10; // slanted buttons overlap their neighbours a little

/** The controls that can be reached: those of the open dialog if there is one, or else the screen's. */
export function reachable() {
  const root = document.querySelector("dialog") ?? element("screen");
  const controls = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(FOCUSABLE)]);
  return controls.filter((control) => control.getClientRects().length && !control.matches(FOLDED));
}

/**
 * Left and right change a slider or a list of choices, rather than leave it.
 * @param {Element | null} control
 * @param {number} step
 */
function adjust(control, step) {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && control.type === "range") {
    const span = Number(control.max) - Number(control.min);
    control.stepUp(step * Math.ceil(span / Number(control.step || 1) / 50));
  } else return false;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/**
 * How far `to` is from `from` in a direction; Infinity if it does not lie that way.
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {number} dx
 * @param {number} dy
 */
function reach(from, to, dx, dy) {
  const centreX = to.x + to.width / 2 - from.x - from.width / 2;
  const centreY = to.y + to.height / 2 - from.y - from.height / 2;
  const gapX = Math.abs(centreX) - (to.width + from.width) / 2;
  const gapY = Math.abs(centreY) - (to.height + from.height) / 2;
  const [ahead, along, across] = dx ? [centreX * dx, gapX, gapY] : [centreY * dy, gapY, gapX];
  if (ahead <= 0 || along < -OVERLAP_PX) return Number.POSITIVE_INFINITY;
  return along + Math.max(0, across) * SIDEWAYS_PENALTY + Math.abs(dx ? centreY : centreX) / 100;
}

/**
 * A widget that has its own use for a direction cancels the "direction" event, whose detail is [dx, dy].
 * @param {number} dx
 * @param {number} dy
 */
export function moveFocus(dx, dy) {
  const controls = reachable();
  const current = controls.find((control) => control === document.activeElement);
  if (!current) return controls[0]?.focus();
  const offer = new CustomEvent("direction", { detail: [dx, dy], bubbles: true, cancelable: true });
  if (!current.dispatchEvent(offer) || (dx && adjust(current, dx))) return;

  const from = current.getBoundingClientRect();
  const [nearest] = controls
    .map((control) => ({ control, distance: reach(from, control.getBoundingClientRect(), dx, dy) }))
    .filter(({ distance }) => Number.isFinite(distance))
    .sort((one, other) => one.distance - other.distance);
  nearest?.control.focus();
}

export function pressFocused() {
  const current = reachable().find((control) => control === document.activeElement);
  if (!current) moveFocus(0, 1);
  else if (!(current instanceof HTMLSelectElement && adjust(current, 1))) current.click();
}
