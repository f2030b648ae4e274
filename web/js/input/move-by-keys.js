// Lets the arrow keys and a gamepad move a thing that a pointer would drag.
//
// A gamepad's directions also move the focus, so there A picks the thing up, and A or B puts it down.

import { ARROWS } from "./keyboard.js";

const HELD = "data-held";

/**
 * @param {HTMLElement} control
 * @param {(dx: number, dy: number) => void} move
 * @param {{sideways?: boolean}} [unheld] whether left and right move it even before it is picked up
 */
export function movableByKeys(control, move, { sideways = false } = {}) {
  control.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow || event.defaultPrevented || event.altKey || event.metaKey) return;
    event.preventDefault();
    move(...arrow);
  });
  control.addEventListener("direction", (event) => {
    const [dx, dy] = /** @type {CustomEvent} */ (event).detail;
    if (!control.hasAttribute(HELD) && !(sideways && dx)) return;
    event.preventDefault();
    move(dx, dy);
  });
  control.addEventListener("click", () => {
    if (document.body.dataset.device === "gamepad") control.toggleAttribute(HELD);
  });
  control.addEventListener("blur", () => control.removeAttribute(HELD));
}

/** @returns {boolean} whether anything was held */
export function releaseHeld() {
  const held = document.querySelector(`[${HELD}]`);
  held?.removeAttribute(HELD);
  return Boolean(held);
}
