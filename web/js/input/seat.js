// One player's four buttons, merged from the devices that are given to their seat. The game never sees keys.

import { BUTTON_BITS } from "../generated/constants.js";

/** @typedef {import("../storage/settings.js").Action} Action */

/** Anything that holds actions down, such as a keyboard or a gamepad. It feeds one seat at a time. */
export class InputDevice {
  /** @type {Action[]} */
  actions = [];
  /** @type {SeatButtons | null} */
  seat = null;

  /** @param {Action[]} actions all that it now holds @param {number} time */
  hold(actions, time) {
    this.actions = actions;
    this.seat?.send(time);
  }
}

const news = new EventTarget();

/**
 * Hear that a gamepad or half of the keyboard was pressed, or that a gamepad came or went.
 * @param {"press" | "plug" | "unplug"} type
 * @param {(device: any) => unknown} listener returns true to use a press up, so that it does nothing else
 * @param {AbortSignal} signal
 */
export function onDevice(type, listener, signal) {
  const hear = (/** @type {Event} */ event) =>
    listener(/** @type {CustomEvent} */ (event).detail) && event.preventDefault();
  news.addEventListener(type, hear, { signal });
}

/** @type {(type: Parameters<typeof onDevice>[0], device: InputDevice) => boolean} whether it was used up */
export const tellOfDevice = (type, device) =>
  !news.dispatchEvent(new CustomEvent(type, { detail: device, cancelable: true }));

export class SeatButtons {
  /**
   * @param {InputDevice[]} devices each is taken from any seat that had it
   * @param {(time: number, buttons: number) => void} press is told of each change
   * @param {() => boolean} runsItself whether the runner accelerates with nothing held
   */
  constructor(devices, press, runsItself) {
    this.devices = devices;
    this.press = press;
    this.runsItself = runsItself;
    for (const device of devices) device.seat = this;
  }

  /** @param {number} time */
  send(time) {
    /** @type {Set<string>} */
    const actions = new Set(this.devices.flatMap((device) => (device.seat === this ? device.actions : [])));
    if (this.runsItself()) actions.add("accelerate");
    if (actions.has("lift")) actions.delete("accelerate");
    let buttons = 0;
    for (const [action, bit] of Object.entries(BUTTON_BITS)) if (actions.has(action)) buttons |= bit;
    this.press(time, buttons);
  }
}
