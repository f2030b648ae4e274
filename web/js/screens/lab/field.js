// The field in an arena, as a pointer, the arrow keys and a gamepad meet it: handles over what the canvas draws.

import { h } from "../../dom.js";
import { ask, onGame } from "../../engine.js";
import { translator } from "../../i18n.js";
import { nudgeable } from "../../input/nudging.js";
import strings from "../../strings/lab.js";

/** @typedef {import("./rig.js").Rig} Rig */
/** @typedef {{x: number, y: number}} Point in the laser's units */

const t = translator(strings);
const NUDGE = 10; // units for a press of an arrow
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
 * @param {Rig} rig
 * @param {string} name "launcher", "aim" or "target"
 * @param {Point} point
 */
function move(rig, name, point) {
  if (name === "aim") rig.aimAt(point);
  else if (name === "target") rig.change({ target_x: point.x, target_y: point.y, moving: 0 });
  else rig.change({ launcher_x: point.x, launcher_y: point.y });
}

/**
 * A press takes the handle under it, or else the target. Letting go fires.
 * @param {HTMLElement} field
 * @param {Rig} rig
 * @param {() => void} letGo
 */
function listenToPointers(field, rig, letGo) {
  /** What each pointer holds. @type {Map<number, string>} */
  const held = new Map();
  /** @param {PointerEvent} event */
  function drag({ pointerId, clientX, clientY }) {
    const name = held.get(pointerId);
    if (!name) return;
    const { left, top, width } = field.getBoundingClientRect();
    const unit = width / rig.ranges.target_x.high;
    move(rig, name, { x: (clientX - left) / unit, y: (clientY - top) / unit });
  }
  field.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    const handle = event.target instanceof Element ? event.target.getAttribute("data-handle") : null;
    held.set(event.pointerId, handle ?? "target");
    field.setPointerCapture(event.pointerId);
    if (!handle) drag(event);
  });
  field.addEventListener("pointermove", drag);
  field.addEventListener("pointerup", ({ pointerId }) => held.delete(pointerId) && letGo());
  field.addEventListener("pointercancel", ({ pointerId }) => held.delete(pointerId));
}

/**
 * @param {Rig} rig
 * @param {string} name
 * @param {boolean} reachable both arenas have the same handles, and the focus needs only one set
 */
function handle(rig, name, reachable) {
  const attributes = { class: "lab-handle", "data-handle": name };
  const label = h("span", {}, t(`lab.${name}`));
  if (!reachable) return h("div", { ...attributes, "aria-hidden": true }, label);
  const control = h("button", { ...attributes, type: "button", "aria-describedby": "lab-hint" }, label);
  nudgeable(control, (dx, dy) => {
    const [x, y] = [rig.settings[`${name}_x`], rig.settings[`${name}_y`]];
    move(rig, name, { x: x + dx * NUDGE, y: y + dy * NUDGE });
  });
  control.addEventListener("keydown", ({ key }) => ["Enter", " "].includes(key) && ask("lab.fire"));
  return control;
}

/**
 * @param {Rig} rig
 * @param {{reachable: boolean, letGo: () => void}} options
 * @param {AbortSignal} signal
 */
export function field(rig, { reachable, letGo }, signal) {
  const aim = handle(rig, "aim", false); // its slider serves the keys
  const launcher = handle(rig, "launcher", reachable);
  const target = handle(rig, "target", reachable);
  rig.follow(({ launcher_x: x, launcher_y: y, aim: degrees }) => {
    const angle = (degrees * Math.PI) / 180;
    place(launcher, x, y);
    place(aim, x + Math.cos(angle) * AIM_REACH, y + Math.sin(angle) * AIM_REACH);
  });
  place(target, rig.settings.target_x, rig.settings.target_y);
  onGame("lab", ({ target: [x, y] }) => place(target, x, y), signal);
  const surface = h("div", { class: "lab-field" }, aim, launcher, target);
  surface.style.setProperty("--across", String(rig.ranges.target_x.high));
  surface.style.setProperty("--down", String(rig.ranges.target_y.high));
  listenToPointers(surface, rig, letGo);
  return surface;
}
