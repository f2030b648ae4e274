// The handles over an arena's canvas, which a pointer, the arrow keys and a gamepad can move.

import { h } from "../../dom/dom.js";
import { ask, onGame } from "../../engine/engine.js";
import { movableByKeys } from "../../input/move-by-keys.js";
import { t } from "../../words/i18n.js";

/** @typedef {import("./lab-state.js").LabState} LabState */
/** @typedef {{x: number, y: number}} Point in the laser's units */

const KEY_STEP = 10; // units for a press of an arrow
const AIM_REACH = 80; // units from the launcher to the handle that turns it

/**
 * @param {HTMLElement} handle
 * @param {number} x
 * @param {number} y
 */
function place(handle, x, y) {
  handle.style.setProperty("--x", String(x));
  handle.style.setProperty("--y", String(y));
}

/**
 * @param {LabState} lab
 * @param {string} name "launcher", "aim" or "target"
 * @param {Point} point
 */
function move(lab, name, point) {
  if (name === "aim") lab.adopt(ask("lab.aim_at", point));
  else if (name === "target") lab.change({ target_x: point.x, target_y: point.y, moving: 0 });
  else lab.change({ launcher_x: point.x, launcher_y: point.y });
}

/**
 * A press drags the handle under it, or else the target. Releasing it fires.
 * @param {HTMLElement} field
 * @param {LabState} lab
 * @param {() => void} onRelease
 */
function listenToPointers(field, lab, onRelease) {
  /** What each pointer holds. @type {Map<number, string>} */
  const held = new Map();
  /** @param {PointerEvent} event */
  function drag({ pointerId, clientX, clientY }) {
    const name = held.get(pointerId);
    if (!name) return;
    const { left, top, width } = field.getBoundingClientRect();
    const unit = width / lab.ranges.target_x.high;
    move(lab, name, { x: (clientX - left) / unit, y: (clientY - top) / unit });
  }
  field.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    const handle = event.target instanceof Element ? event.target.getAttribute("data-handle") : null;
    held.set(event.pointerId, handle ?? "target");
    field.setPointerCapture(event.pointerId);
    if (!handle) drag(event);
  });
  field.addEventListener("pointermove", drag);
  field.addEventListener("pointerup", ({ pointerId }) => held.delete(pointerId) && onRelease());
  field.addEventListener("pointercancel", ({ pointerId }) => held.delete(pointerId));
}

/**
 * @param {LabState} lab
 * @param {"launcher" | "aim" | "target"} name
 * @param {boolean} reachable both arenas have the same handles, and the focus needs only one set.
 * The aim's handle never takes it, as its slider serves the keys.
 */
function handle(lab, name, reachable) {
  const attributes = { class: "lab-handle", "data-handle": name };
  const label = h("span", {}, t(`lab-${name}`));
  if (!reachable || name === "aim") return h("div", { ...attributes, "aria-hidden": true }, label);
  const control = h("button", { ...attributes, type: "button", "aria-describedby": "lab-hint" }, label);
  movableByKeys(control, (dx, dy) => {
    const [x, y] = [lab.settings[`${name}_x`], lab.settings[`${name}_y`]];
    move(lab, name, { x: x + dx * KEY_STEP, y: y + dy * KEY_STEP });
  });
  control.addEventListener("keydown", ({ key }) => ["Enter", " "].includes(key) && ask("lab.fire"));
  return control;
}

/**
 * @param {LabState} lab
 * @param {{reachable: boolean, onRelease: () => void}} options
 */
export function field(lab, { reachable, onRelease }) {
  const aim = handle(lab, "aim", reachable);
  const launcher = handle(lab, "launcher", reachable);
  const target = handle(lab, "target", reachable);
  lab.follow(({ settings: { launcher_x: x, launcher_y: y, aim: degrees } }) => {
    const angle = (degrees * Math.PI) / 180;
    place(launcher, x, y);
    place(aim, x + Math.cos(angle) * AIM_REACH, y + Math.sin(angle) * AIM_REACH);
  });
  place(target, lab.settings.target_x, lab.settings.target_y);
  onGame("lab", ({ target: [x, y] }) => place(target, x, y));
  const size = { "--across": lab.ranges.target_x.high, "--down": lab.ranges.target_y.high };
  const surface = h("div", { class: "lab-field", ...size }, aim, launcher, target);
  listenToPointers(surface, lab, onRelease);
  return surface;
}
