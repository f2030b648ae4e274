// On-screen buttons for thumbs. Each finger is followed on its own, and can slide from one to the next.

import { h } from "../dom/dom.js";
import { icon } from "../dom/icon.js";
import { followSettings } from "../storage/settings.js";
import { devices, touchRunsItself } from "./buttons.js";
import { noteDevice } from "./prompts.js";
import { listenToSliders } from "./sliders.js";
import { listenToTaps } from "./taps.js";

/** @typedef {import("../storage/settings.js").Action} Action */

/** @param {Action} action */
const pad = (action) => h("div", { class: "pad", "data-action": action }, h("span", {}, icon(action)));

/** @param {Element} each */
function actionOf(each) {
  return /** @type {Action} */ (each.getAttribute("data-action"));
}

/**
 * One player's buttons.
 * @param {import("./seat.js").InputDevice} device is told what they hold
 * @param {AbortSignal} [signal]
 */
export function touchPanel(device, signal) {
  /** @type {Map<number, Action | undefined>} */
  const fingers = new Map();
  const pads = [pad("left"), pad("right"), pad("lift"), pad("fire"), pad("accelerate")];
  const panel = h(
    "div",
    { class: "touch", "aria-hidden": true },
    h("div", {}, ...pads.slice(0, 2)),
    h("div", {}, ...pads.slice(2)),
  );

  /** @param {number} time */
  function report(time) {
    const actions = [...fingers.values()].filter((action) => action !== undefined);
    for (const each of pads) each.classList.toggle("down", actions.includes(actionOf(each)));
    device.hold(actions, time);
  }

  /** @param {PointerEvent} event */
  function follow({ pointerId, clientX: x, clientY: y, timeStamp }) {
    const under = pads.find((each) => {
      const box = each.getBoundingClientRect();
      return x >= box.left && x < box.right && y >= box.top && y < box.bottom;
    });
    // A thumb that drifts off every button keeps the one it had.
    const action = under ? actionOf(under) : fingers.get(pointerId);
    if (fingers.has(pointerId) && action === fingers.get(pointerId)) return;
    fingers.set(pointerId, action);
    report(timeStamp);
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (fingers.delete(event.pointerId)) report(event.timeStamp);
  }

  /** @param {Event} event */
  function liftAll(event) {
    fingers.clear();
    report(event.timeStamp);
  }

  followSettings(() => panel.classList.toggle("automatic", touchRunsItself()), signal);
  panel.addEventListener("pointerdown", follow);
  // Safari zooms on a double tap and magnifies on a long press, whatever `touch-action` says.
  for (const type of ["touchstart", "contextmenu"]) {
    panel.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  addEventListener("pointermove", (event) => fingers.has(event.pointerId) && follow(event), { signal });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });
  addEventListener("blur", liftAll, { signal });
  signal?.addEventListener("abort", liftAll);
  return panel;
}

export function listenToTouch() {
  listenToTaps();
  listenToSliders();
  document.body.append(touchPanel(devices.touch));
  if (matchMedia("(pointer: coarse)").matches) noteDevice("touch");
  addEventListener("pointerdown", (event) => event.pointerType === "touch" && noteDevice("touch"));
}
