// Which device each of the two players holds. A device joins with a press, and a gamepad that drops out is given
// its seat again. The page's own seat keeps its devices all the while, so leaving has nothing to hand back.

import { h } from "../../dom/dom.js";
import { focusPrimary } from "../../dom/screen.js";
import { press } from "../../engine/engine.js";
import { touchRunsItself } from "../../input/buttons.js";
import { Pad } from "../../input/gamepad.js";
import { KeyboardHalf, keyboardHalves } from "../../input/keyboard-halves.js";
import { controlName } from "../../input/prompts.js";
import { InputDevice, onDevice, SeatButtons } from "../../input/seat.js";
import { settings } from "../../storage/settings.js";
import { bindingsPanel, HALVES } from "../../widgets/bindings.js";
import { button } from "../../widgets/buttons.js";
import { openDialog } from "../../widgets/dialog.js";
import { t } from "../../words/i18n.js";

/** @param {KeyboardHalf} half */
function keysOf({ keys: { fire, ...moves } }) {
  const caps = Object.values(moves).map(([code]) => h("kbd", {}, controlName(code)));
  return h("span", { class: "row" }, ...caps, t("versus-fire"), h("kbd", {}, controlName(fire[0])));
}

/** Fires "change" when a seat is taken or left. */
export class Seats extends EventTarget {
  /** @type {(InputDevice | null)[]} */
  devices = [null, null];
  /** The pad that each empty seat is waiting for. @type {(Pad | null)[]} */
  #dropped = [null, null];
  touches = [new InputDevice(), new InputDevice()];

  /** @param {AbortSignal} signal */
  constructor(signal) {
    super();
    onDevice("press", (device) => this.#join(device), signal);
    onDevice("unplug", (device) => this.#drop(device), signal);
    onDevice("plug", (device) => this.#welcomeBack(device), signal);
    signal.addEventListener("abort", () => {
      for (const device of this.devices) if (device) device.seat = null;
    });
  }

  get full() {
    return this.devices.every(Boolean);
  }

  /** @param {number} seat */
  byTouch = (seat) => this.devices[seat] === this.touches[seat];

  /** Tell the game what is held, which it would otherwise learn only at the next change. */
  send() {
    for (const device of this.devices) device?.seat?.send(performance.now());
  }

  /** What the seat's player holds, or how to take the seat. @param {number} seat */
  status(seat) {
    const device = this.devices[seat];
    if (device) {
      const name = device instanceof Pad ? t("versus-pad", { number: device.index + 1 }) : t("versus-touch");
      const leave = () => this.#give(seat, null);
      const rebind = () =>
        openDialog(t("versus-keys"), bindingsPanel(HALVES)).addEventListener("close", () => this.#changed());
      return h(
        "div",
        { class: "line versus-device joined" },
        h("span", { class: "words" }, device instanceof KeyboardHalf ? keysOf(device) : name),
        device instanceof KeyboardHalf &&
          button(t("versus-keys"), rebind, { icon: "edit", bare: true, key: `keys ${seat}` }),
        button(t("versus-leave"), leave, { icon: "close", bare: true, key: `leave ${seat}` }),
      );
    }
    const free = [keyboardHalves[seat], ...keyboardHalves].find((half) => !this.devices.includes(half));
    const key = controlName(free?.keys.accelerate[0] ?? "");
    const touch = () => this.#give(seat, this.touches[seat]);
    return h(
      "div",
      { class: "row versus-device" },
      h("span", { class: "words" }, t(this.#dropped[seat] ? "versus-dropped" : "versus-join", { key })),
      navigator.maxTouchPoints > 0 && button(t("versus-join_touch"), touch, { key: `touch ${seat}` }),
    );
  }

  /** A half of the keyboard takes the seat on its own side, if that is free. @param {KeyboardHalf} device or a pad */
  #join(device) {
    const seat = [keyboardHalves.indexOf(device), 0, 1].find((each) => this.devices[each] === null);
    if (seat === undefined || this.devices.includes(device) || document.querySelector("dialog")) return false;
    this.#give(seat, device);
    return true;
  }

  /** @param {Pad} pad */
  #drop(pad) {
    if (this.devices.includes(pad)) this.#give(this.devices.indexOf(pad), null, pad);
  }

  /** Browsers tell pads apart only by make and index, and one may come back at another index. @param {Pad} pad */
  #welcomeBack(pad) {
    const alike = [0, 1].filter((seat) => this.#dropped[seat]?.id === pad.id);
    const seat = alike.find((each) => this.#dropped[each]?.index === pad.index) ?? alike[0];
    if (seat !== undefined) this.#give(seat, pad);
  }

  /** @param {number} seat @param {InputDevice | null} device @param {Pad | null} dropped */
  #give(seat, device, dropped = null) {
    const before = this.devices[seat];
    if (before) before.seat = null;
    this.devices[seat] = device;
    this.#dropped[seat] = dropped;
    const runsItself = () => (this.byTouch(seat) ? touchRunsItself() : settings.autoAccelerate);
    if (device) new SeatButtons([device], (time, buttons) => press(time, buttons, seat + 1), runsItself);
    for (const half of keyboardHalves) half.alone = !keyboardHalves.every((each) => each.seat);
    this.#changed();
  }

  /** The button that had the focus may have gone with the seat. */
  #changed() {
    this.dispatchEvent(new Event("change"));
    if (document.activeElement === document.body) focusPrimary();
  }
}
