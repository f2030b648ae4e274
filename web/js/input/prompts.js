// Prompts name the control to press on whichever device was used last, as the player has bound it.

import { h, refill } from "../dom/dom.js";
import { icon } from "../dom/icon.js";
import { settings } from "../storage/settings.js";

/** @typedef {import("../storage/settings.js").Action} Action */

/** @type {Record<string, string>} */
const NAMES = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Left: "✚←",
  Right: "✚→",
  Up: "✚↑",
  Down: "✚↓",
  "Stick−": "◉←",
  "Stick+": "◉→",
  "Stick↑": "◉↑",
  "Stick↓": "◉↓",
  Back: "Select", // its other name, as a page has a Back button of its own
  Escape: "Esc",
  NumpadEnter: "Num ⏎",
};

/** @type {import("./buttons.js").Device} */
export let device = "keyboard";
document.body.dataset.device = device;
/** What is printed on each key, where the browser will say. @type {Map<string, string>} */
let keyCaps = new Map();
/** @type {any} */ (navigator).keyboard?.getLayoutMap?.().then(
  (/** @type {Map<string, string>} */ layout) => {
    keyCaps = layout;
  },
  () => {},
);

/** @param {string} control a key's code or a gamepad button */
export function controlName(control) {
  const plain = control.replace(/^(Key|Digit)/, "").replace(/^(.+)(L)eft$|^(.+)(R)ight$/, "$2$4 $1$3");
  return NAMES[control] ?? keyCaps.get(control)?.toUpperCase() ?? plain;
}

/** @param {Element} kbd */
function fill(kbd) {
  const action = /** @type {Action} */ (kbd.getAttribute("data-prompt"));
  const [control = ""] = (device === "gamepad" ? settings.pad : settings.keys)[action];
  refill(kbd, device === "touch" ? icon(action) : controlName(control));
}

/** @param {Action} action */
export function prompt(action) {
  const kbd = h("kbd", { "data-prompt": action });
  fill(kbd);
  return kbd;
}

/**
 * A sentence for each device, of which only the one in use shows.
 * @param {(device: import("./buttons.js").Device) => string} words
 */
export function byDevice(words) {
  const devices = /** @type {const} */ (["keyboard", "touch", "gamepad"]);
  return devices.map((each) => h("span", { class: `by-${each}` }, words(each)));
}

/** @param {typeof device} used */
export function noteDevice(used) {
  if (used === device) return;
  device = used;
  document.body.dataset.device = device;
  for (const kbd of document.querySelectorAll("[data-prompt]")) fill(kbd);
}
