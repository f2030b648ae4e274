// One keyboard as two devices, for two players.

import { settings } from "../storage/settings.js";
import { actionsOf } from "./buttons.js";
import { InputDevice } from "./seat.js";

export class KeyboardHalf extends InputDevice {
  /** Whether its player has the keyboard to themselves, so that the keys chosen in Settings work too. */
  alone = false;

  /** @param {"leftKeys" | "rightKeys"} setting */
  constructor(setting) {
    super();
    this.setting = setting;
  }

  get keys() {
    return /** @type {typeof settings.keys} */ (settings[this.setting]);
  }

  /** @param {string} code */
  has = (code) => actionsOf(this.keys, [code]).length > 0;

  /** @param {Set<string>} down every key that is @param {number} time */
  read(down, time) {
    const others = this.alone ? [...down].filter((code) => !this.has(code)) : [];
    this.hold([...actionsOf(this.keys, down), ...actionsOf(settings.keys, others)], time);
  }
}

export const keyboardHalves = [new KeyboardHalf("leftKeys"), new KeyboardHalf("rightKeys")];
