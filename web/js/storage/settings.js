// The player's choices. Only what they changed is stored, so better defaults reach everyone else.

import { MODES, THEMES } from "../generated/constants.js";
import { keyOf, load, onChangeElsewhere, save } from "./storage.js";

/** @typedef {"left" | "right" | "accelerate" | "lift" | "fire" | "start" | "restart" | "pause" | "station"} Action */

/** What moves the runner, as against what moves between screens. @type {Action[]} */
export const DRIVING_ACTIONS = ["left", "right", "accelerate", "lift", "fire"];

/** The music follows the race, or keeps to one song. */
export const STATIONS = /** @type {const} */ (["auto", ...THEMES, "gunship"]);

export const GAME_SPEEDS = [100, 80, 60];

export const DEFAULTS = {
  language: "auto",
  /** Empty until one is chosen. Use it through player/default-mode.js. */
  mode: "",
  /** Which default ghosts to race: "best", "author", "above", "record", "medal", "pace". */
  standingGhosts: ["best", "author", "above", "medal"],
  /** Whether ghosts near the player's pace make up a field. */
  field: true,
  /** The hints that have been learnt; a mode's name stands for all of its own. @type {string[]} */
  taught: [],
  /** `speed` is per cent. @type {Game.Assists} */
  assists: { speed: 100, steering: false, fire: false },
  contrast: "auto",
  largeHud: false,
  soundCues: false,
  /** Whether the offer of assists has been made, and is not to be made again. */
  assistsOffered: false,
  oneButton: false,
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
  /** @type {(typeof STATIONS)[number]} */
  station: "auto",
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
    station: ["KeyM"],
  },
  /** The halves of a keyboard that two players share. */
  leftKeys: {
    accelerate: ["KeyW"],
    left: ["KeyA"],
    lift: ["KeyS"],
    right: ["KeyD"],
    fire: ["KeyX", "ShiftLeft"],
  },
  rightKeys: {
    accelerate: ["ArrowUp"],
    left: ["ArrowLeft"],
    lift: ["ArrowDown"],
    right: ["ArrowRight"],
    fire: ["KeyK", "ShiftRight"],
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
    station: ["Back"],
  },
};

/** @typedef {typeof DEFAULTS} Settings */

const KEY = keyOf("settings");
/** Any other value in these would stop a page. @type {Record<string, readonly unknown[]>} */
const CHOICES = {
  mode: MODES,
  station: STATIONS,
  detail: ["0", "1", "2"],
  contrast: ["normal", "high"],
  speed: GAME_SPEEDS,
};

/** What is stored. Version 0.1's `ghosts` was chosen from fewer kinds, so it says nothing against the later ones. */
function chosen() {
  const stored = load(KEY);
  const { ghosts, ...others } = Object(stored?.constructor === Object ? stored : {});
  return Array.isArray(ghosts) ? { standingGhosts: [...ghosts, "author", "medal"], ...others } : others;
}

/**
 * A stored value if it has the shape of its default, and otherwise the default. Every list is of text, and every
 * number with no choices a fraction.
 * @type {(usual: any, value: any, name?: string) => any}
 */
function likeDefault(usual, value, name = "") {
  if (Array.isArray(usual))
    return Array.isArray(value) ? value.filter((item) => typeof item === "string") : usual;
  if (typeof usual === "object")
    return Object.fromEntries(
      Object.keys(usual).map((key) => [key, likeDefault(usual[key], value?.[key], key)]),
    );
  if (typeof value !== typeof usual) return usual;
  const allowed = CHOICES[name]?.includes(value) ?? (typeof value !== "number" || (value >= 0 && value <= 1));
  return allowed ? value : usual;
}

/** With its default, these are more than the eight other actions can all have been bound to. */
const SPARE_FOR_STATION = {
  keys: [..."NBVCLKJH"].map((letter) => `Key${letter}`),
  pad: ["LB", "RS", "LS", "Up", "Down", "Y", "RB", "X"],
};

/** Bindings that were stored before there were stations may use the station's control, and they keep it. */
function current() {
  /** @type {Settings} */
  const read = likeDefault(DEFAULTS, chosen());
  for (const table of /** @type {const} */ (["keys", "pad"])) {
    const { station, ...others } = read[table];
    const isFree = (/** @type {string} */ control) => !Object.values(others).flat().includes(control);
    if (!station.every(isFree)) read[table].station = SPARE_FOR_STATION[table].filter(isFree).slice(0, 1);
  }
  return read;
}

/** @type {Readonly<Settings>} */
export const settings = current();

const changes = new EventTarget();

/** Read the stored settings again, which another tab may have changed. */
function reload() {
  Object.assign(settings, current());
  changes.dispatchEvent(new Event("change"));
}
onChangeElsewhere(KEY, reload);

/** @param {Partial<Settings>} changed */
export function changeSettings(changed) {
  save(KEY, { ...chosen(), ...changed });
  reload();
}

/**
 * @param {() => void} apply called now, and after every change
 * @param {AbortSignal} [signal]
 */
export function followSettings(apply, signal) {
  apply();
  changes.addEventListener("change", apply, { signal });
}
