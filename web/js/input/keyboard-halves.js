// One keyboard as two devices, for two players.

import { settings } from "../storage/settings.js";
import { actionsOf } from "./buttons.js";
import { InputDevice } from "./seat.js";

export class KeyboardHalf extends InputDevice {
  /** Whether its player has the keyboard to themselves, so that the keys chosen in Settings work too. */
  alone = false;

  /** @param {Partial<typeof settings.keys>} keys */
  constructor(keys) {
    super();
    this.keys = /** @type {typeof settings.keys} */ (keys);
  }

  /** @param {string} code */
  has = (code) => actionsOf(this.keys, [code]).length > 0;

  /** @param {Set<string>} down every key that is @param {number} time */
  read(down, time) {
    const others = this.alone ? [...down].filter((code) => !this.has(code)) : [];
    this.hold([...actionsOf(this.keys, down), ...actionsOf(settings.keys, others)], time);
  }
}

export const keyboardHalves = [
  { accelerate: ["KeyW"], left: ["KeyA"], lift: ["KeyS"], right: ["KeyD"], fire: ["KeyX", "ShiftLeft"] },
  {
    accelerate: ["ArrowUp"],
    left: ["ArrowLeft"],
    lift: ["ArrowDown"],
    right: ["ArrowRight"],
    fire: ["KeyL", "ShiftRight"],
  },
].map((keys) => new KeyboardHalf(keys));
