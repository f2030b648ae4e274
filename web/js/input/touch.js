// On-screen buttons for thumbs. Each finger is followed on its own, and can slide from one to the next.

import { h } from "../dom/dom.js";
import { icon } from "../dom/icon.js";
import { followSettings } from "../storage/settings.js";
import { devices, touchRunsItself } from "./buttons.js";
import { noteDevice } from "./prompts.js";
import { listenToSliders } from "./sliders.js";
import { listenToTaps } from "./taps.js";

/** @typedef {import("../storage/settings.js").Action} Action */

/** @type {Map<number, Action | undefined>} */
const fingers = new Map();

/** @param {Action} action */
const pad = (action) => h("div", { class: "pad", "data-action": action }, h("span", {}, icon(action)));
const pads = [pad("left"), pad("right"), pad("lift"), pad("fire"), pad("accelerate")];
const panel = h(
  "div",
  { id: "touch", "aria-hidden": true },
  h("div", {}, ...pads.slice(0, 2)),
  h("div", {}, ...pads.slice(2)),
);

/** @param {number} time */
function report(time) {
  const actions = [...fingers.values()].filter((action) => action !== undefined);
  for (const each of pads) each.classList.toggle("down", actions.includes(actionOf(each)));
  devices.touch.hold(actions, time);
}

/** @param {Element} each */
function actionOf(each) {
  return /** @type {Action} */ (each.getAttribute("data-action"));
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

export function listenToTouch() {
  listenToTaps();
  listenToSliders();
  document.body.append(panel);
  followSettings(() => panel.classList.toggle("automatic", touchRunsItself()));
  if (matchMedia("(pointer: coarse)").matches) noteDevice("touch");

  panel.addEventListener("pointerdown", follow);
  // Safari zooms on a double tap and magnifies on a long press, whatever `touch-action` says.
  for (const type of ["touchstart", "contextmenu"]) {
    panel.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  addEventListener("pointerdown", (event) => event.pointerType === "touch" && noteDevice("touch"));
  addEventListener("pointermove", (event) => fingers.has(event.pointerId) && follow(event));
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  addEventListener("blur", (event) => {
    fingers.clear();
    report(event.timeStamp);
  });
}
