// One screen of HTML shows over the canvas at a time, and <body data-screen> names it.

import { DRIVING_ACTIONS } from "../storage/settings.js";
import { element, h, refill } from "./dom.js";

/** @typedef {Partial<Record<import("../storage/settings.js").Action, () => void>>} Handlers */

/** Past the line, a thumb still tapping the pedal must not press the results' buttons. */
const SETTLE_MS = 600;
/** A screen that comes sooner than this needs no "Loading…" before it. */
const PATIENCE_MS = 200;

let lifetime = new AbortController();
/** @type {Handlers} */
let handlers = {};
let timer = 0;
/** What these actions do on every screen. @type {Handlers} */
export const onEveryScreen = {};

/** Aborts when the screen that is up, or being built, goes. A screen's parts listen for that long. */
export const screenSignal = () => lifetime.signal;

/** @type {(listener: () => unknown, ...parts: Element[]) => void} for as long as the screen is up */
export function onResize(listener, ...parts) {
  const observer = new ResizeObserver(listener);
  for (const part of parts) observer.observe(part);
  screenSignal().addEventListener("abort", () => observer.disconnect());
}

/** @param {Handlers} actions all that can be done until the next screen is up */
function endScreen(actions) {
  lifetime.abort();
  lifetime = new AbortController();
  handlers = actions;
  clearTimeout(timer);
  element("screen").inert = true;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function focusPrimary() {
  const primary = element("screen").querySelector("[data-primary]");
  if (primary instanceof HTMLElement) primary.focus({ preventScroll: true });
}

function wake() {
  element("screen").inert = false;
  focusPrimary();
}

/**
 * Put a screen up, and focus its `data-primary` control.
 * @param {string} name
 * @param {() => import("./dom.js").Child} build
 * @param {Handlers} [actions] what "start", "restart" and "pause" (which is "back" in menus) do here
 */
export function show(name, build, actions = {}) {
  const justFinished =
    isDriving() && ["results", "practised", "prix-result", "journey-result", "versus-result"].includes(name);
  endScreen(actions);
  refill(element("screen"), build());
  document.body.dataset.screen = name;
  const heading = element("screen").querySelector("h1:not(.logo)")?.textContent;
  if (!isDriving()) document.title = heading ? `${heading} · Lockline` : "Lockline";
  if (justFinished) timer = window.setTimeout(wake, SETTLE_MS);
  else wake();
}

/**
 * Stop the present screen while the next is on its way, so that nothing begun here is cut short by it.
 * @param {string} words shown if the wait is long
 * @param {() => void} giveUp
 */
export function awaitScreen(words, giveUp) {
  const actions = { pause: giveUp };
  endScreen(actions);
  const build = () => h("div", { class: "page centred" }, h("h1", { role: "status" }, words));
  timer = window.setTimeout(() => show("loading", build, actions), PATIENCE_MS);
}

/** Whether the runner is under the player's control, rather than a menu. */
export function isDriving() {
  return ["countdown", "racing"].includes(document.body.dataset.screen ?? "");
}

/**
 * Carry out the first of these actions that the screen has a use for.
 * @param {import("../storage/settings.js").Action[]} actions
 * @returns {boolean} whether one had
 */
export function act(actions) {
  // Start may share its key with Fire, which is still being tapped as the results come up.
  if (element("screen").inert && actions.some((action) => DRIVING_ACTIONS.includes(action))) return false;
  const handler = actions.map((action) => handlers[action] ?? onEveryScreen[action]).find(Boolean);
  handler?.();
  return Boolean(handler);
}

/** @param {string} text for screen readers */
export function announce(text) {
  element("announcer").textContent = text;
}
