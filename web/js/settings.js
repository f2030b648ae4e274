// The player's choices. Only what they changed is stored, so better defaults reach everyone else.

import { load, save } from "./storage.js";

/** @typedef {"left" | "right" | "accelerate" | "lift" | "fire" | "start" | "restart" | "pause"} Action */

export const DEFAULTS = {
  language: "auto",
  mode: "time-attack",
  /** Which standing ghosts to race: "best", "above", "record", "pace". */
  ghosts: ["best", "above"],
  /** The modes whose first lap has been run. @type {string[]} */
  taught: [],
  autoAccelerate: false,
  leftHanded: false,
  deadZone: 0.3,
  motion: "auto",
  detail: "auto",
  music: 0.8,
  effects: 0.8,
  muted: false,
  /** Keys by position on the keyboard. @type {Record<Action, string[]>} */
  keys: {
    left: ["ArrowLeft", "KeyA"],
    right: ["ArrowRight", "KeyD"],
    accelerate: ["ArrowUp", "KeyW"],
    lift: ["ArrowDown", "KeyS"],
    fire: ["KeyX", "ShiftLeft"],
    start: ["Enter", "NumpadEnter"],
    restart: ["KeyR"],
    pause: ["Escape"],
  },
  /** Buttons in the standard gamepad layout. @type {Record<Action, string[]>} */
  pad: {
    left: ["Left", "Stick−"],
    right: ["Right", "Stick+"],
    accelerate: ["A", "RT"],
    lift: ["LT"],
    fire: ["X", "RB"],
    start: ["Start"],
    restart: ["Y"],
    pause: ["Start", "B"],
  },
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Readonly<Settings>} */
export const settings = { ...DEFAULTS, ...load("settings") };

const changes = new EventTarget();

/** @param {Partial<Settings>} changed */
export function changeSettings(changed) {
  Object.assign(settings, changed);
  save("settings", { ...load("settings"), ...changed });
  changes.dispatchEvent(new Event("change"));
}

/** @param {() => void} apply called now, and after every change */
export function followSettings(apply) {
  apply();
  changes.addEventListener("change", apply);
}
