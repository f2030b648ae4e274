// The player's choices. Only what they changed is stored, so better defaults reach everyone else.

import { load, onChangeElsewhere, save } from "./storage.js";

/** @typedef {"left" | "right" | "accelerate" | "lift" | "fire" | "start" | "restart" | "pause"} Action */

/** What moves the runner, as against what moves between screens. @type {Action[]} */
export const DRIVING_ACTIONS = ["left", "right", "accelerate", "lift", "fire"];

export const DEFAULTS = {
  language: "auto",
  /** Empty until one is chosen. Use it through player/default-mode.js. */
  mode: "",
  /** Which standing ghosts to race: "best", "author", "above", "record", "medal", "pace". */
  standingGhosts: ["best", "author", "above", "medal"],
  /** The hints that have been learnt; a mode's name stands for all of its own. @type {string[]} */
  taught: [],
  autoAccelerate: false,
  /** Whether touch has a pedal to hold, rather than one to ease off. */
  touchPedal: false,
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

/** What is stored. Version 0.1's `ghosts` was chosen from fewer kinds, so it says nothing against the later ones. */
function chosen() {
  const { ghosts, ...others } = load("settings") ?? {};
  return Array.isArray(ghosts) ? { standingGhosts: [...ghosts, "author", "medal"], ...others } : others;
}

/** @type {Readonly<Settings>} */
export const settings = { ...DEFAULTS, ...chosen() };

const changes = new EventTarget();

/** Read the stored settings again, which another tab may have changed. */
function reload() {
  Object.assign(settings, DEFAULTS, chosen());
  changes.dispatchEvent(new Event("change"));
}
onChangeElsewhere("settings", reload);

/** @param {Partial<Settings>} changed */
export function changeSettings(changed) {
  save("settings", { ...chosen(), ...changed });
  reload();
}

/** @param {() => void} apply called now, and after every change */
export function followSettings(apply) {
  apply();
  changes.addEventListener("change", apply);
}
