// One screen of HTML shows over the canvas at a time, and <body data-screen> names it.

import { element, refill } from "./dom.js";

/** @typedef {Partial<Record<import("./settings.js").Action, () => void>>} Handlers */

let lifetime = new AbortController();
/** @type {Handlers} */
let handlers = {};

/**
 * Put a screen up, and focus its `data-primary` control.
 * @param {string} name
 * @param {(signal: AbortSignal) => import("./dom.js").Child} build the signal aborts when the screen goes
 * @param {Handlers} [actions] what "start", "restart" and "pause" (which is "back" in menus) do here
 */
export function show(name, build, actions = {}) {
  lifetime.abort();
  lifetime = new AbortController();
  handlers = actions;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  refill(element("screen"), build(lifetime.signal));
  document.body.dataset.screen = name;
  const primary = element("screen").querySelector("[data-primary]");
  if (primary instanceof HTMLElement) primary.focus({ preventScroll: true });
}

/** Whether the runner is under the player's control, rather than a menu. */
export function isDriving() {
  return ["countdown", "racing"].includes(document.body.dataset.screen ?? "");
}

/**
 * Carry out the first of these actions that the screen has a use for.
 * @param {import("./settings.js").Action[]} actions
 * @returns {boolean} whether one had
 */
export function act(actions) {
  const handler = actions.map((action) => handlers[action]).find(Boolean);
  handler?.();
  return Boolean(handler);
}

/** @param {string} text for screen readers */
export function announce(text) {
  element("announcer").textContent = text;
}
