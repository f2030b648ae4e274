// The page's devices, and the seat that they all feed while one person plays.

import { press } from "../engine/engine.js";
import { settings } from "../storage/settings.js";
import { device as deviceInUse } from "./prompts.js";
import { InputDevice, SeatButtons } from "./seat.js";

/** @typedef {import("../storage/settings.js").Action} Action */
/** @typedef {keyof typeof devices} Device */

export const devices = { keyboard: new InputDevice(), gamepad: new InputDevice(), touch: new InputDevice() };

/** With one thumb to steer and one to fire, there is none for a pedal unless the player asks for it. */
export const touchRunsItself = () => settings.autoAccelerate || !settings.touchPedal;

const runsItself = () => (deviceInUse === "touch" ? touchRunsItself() : settings.autoAccelerate);
const seat = new SeatButtons(Object.values(devices), press, runsItself);

/** @param {number} time */
export const sendButtons = (time) => seat.send(time);

/**
 * The actions bound to any of these keys or gamepad buttons.
 * @param {Record<Action, string[]>} bindings
 * @param {Iterable<string>} controls
 */
export function actionsOf(bindings, controls) {
  const down = new Set(controls);
  const actions = /** @type {Action[]} */ (Object.keys(bindings));
  return actions.filter((action) => bindings[action].some((control) => down.has(control)));
}
