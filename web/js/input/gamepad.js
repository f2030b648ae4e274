// Gamepads have no events, so they are read before each frame. In a race they hold buttons; in menus
// they move the focus, A presses and B goes back.

import { act, isDriving } from "../dom/screen.js";
import { settings } from "../storage/settings.js";
import { actionsOf, devices } from "./buttons.js";
import { offerPress } from "./capture.js";
import { moveFocus, pressFocused } from "./focus.js";
import { Axis } from "./pad-axes.js";
import { noteDevice } from "./prompts.js";
import { InputDevice, tellOfDevice } from "./seat.js";

/** The buttons of the standard layout, in its order. */
const BUTTONS = "A B X Y LB RB LT RT Back Start LS RS Up Down Left Right Home".split(" ");
/** @type {Record<string, [number, number]>} */
const DIRECTIONS = {
  Left: [-1, 0],
  Right: [1, 0],
  Up: [0, -1],
  Down: [0, 1],
  "Stick−": [-1, 0],
  "Stick+": [1, 0],
  "Stick↑": [0, -1],
  "Stick↓": [0, 1],
};
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 110;

let connected = false;
/** A direction pressed in a menu, and when it next repeats. @type {{control: string, at: number} | null} */
let repeating = null;

/** One gamepad, for as long as it stays connected. `devices.gamepad` is all of them together. */
export class Pad extends InputDevice {
  /** What has been learnt of each. @type {Axis[]} */
  axes = [];
  /** @type {string[]} */
  down = [];

  /** @param {Gamepad} gamepad */
  constructor({ id, index }) {
    super();
    this.id = id;
    this.index = index;
  }
}

/** By index. @type {Map<number, Pad>} */
const pads = new Map();

/** @param {Gamepad} gamepad */
function plug(gamepad) {
  const pad = new Pad(gamepad);
  pads.set(pad.index, pad);
  tellOfDevice("plug", pad);
}

/** @param {Pad | undefined} pad */
function unplug(pad) {
  if (!pad) return;
  pads.delete(pad.index);
  hold(pad, [], performance.now());
  tellOfDevice("unplug", pad);
}

/** @param {Pad} pad @param {string[]} down @param {number} now */
function hold(pad, down, now) {
  repeating = null;
  pad.down = down;
  pad.hold(actionsOf(settings.pad, down), now);
  const together = [...pads.values()].flatMap(({ actions }) => actions);
  devices.gamepad.hold(together, now);
}

addEventListener("gamepadconnected", () => {
  connected = true;
});
addEventListener("gamepaddisconnected", ({ gamepad }) => unplug(pads.get(gamepad.index)));

/**
 * @param {Gamepad} pad
 * @param {Axis[]} axes
 * @param {number} now
 */
function controlsOf(pad, axes, now) {
  const buttons = pad.buttons.flatMap((button, index) =>
    button.pressed ? [BUTTONS[index] ?? `B${index}`] : [],
  );
  const pushes = pad.axes.map((value, index) => {
    axes[index] ??= new Axis(index, value, pad.mapping === "standard");
    const pushed = axes[index].read(value, now, settings.deadZone);
    // A pedal on the second axis can still be bound and held all through a lap.
    const directs = index === 0 || (index === 1 && !isDriving());
    return directs && axes[index].restsAtEnd ? [] : pushed;
  });
  // In a menu, a stick that is pushed diagonally goes only the way that it is pushed most.
  if (!isDriving() && [0, 1].every((index) => pushes[index]?.[0] in DIRECTIONS)) {
    pushes[Math.abs(pad.axes[0]) > Math.abs(pad.axes[1]) ? 1 : 0] = [];
  }
  return [...buttons, ...pushes.flat()];
}

/**
 * @param {string} control
 * @param {number} now
 */
function onPress(control, now) {
  noteDevice("gamepad");
  if (offerPress("gamepad", control)) return;
  const dialog = document.querySelector("dialog");
  const direction = DIRECTIONS[control];
  if (isDriving()) act(actionsOf(settings.pad, [control]));
  else if (direction) {
    moveFocus(...direction);
    repeating = { control, at: now + FIRST_REPEAT_MS };
  } else if (control === "A") pressFocused();
  else if (control === "B" && dialog) dialog.close();
  else if (!dialog && !act(control === "B" ? ["pause"] : actionsOf(settings.pad, [control]))) {
    dispatchEvent(new CustomEvent("padbutton", { detail: control })); // for a screen's own shortcuts
  }
}

/** @param {number} now */
export function pollGamepads(now) {
  if (!connected) return;
  const focused = document.hasFocus();
  const found = focused ? navigator.getGamepads().filter((gamepad) => gamepad !== null) : [];
  /** @param {Pad} pad */
  const readingOf = (pad) => found.find(({ id, index }) => index === pad.index && id === pad.id);
  for (const pad of pads.values()) if (focused && !readingOf(pad)) unplug(pad);
  for (const gamepad of found) if (!pads.has(gamepad.index)) plug(gamepad);
  for (const pad of pads.values()) {
    const gamepad = readingOf(pad);
    const [before, down] = [pad.down, gamepad ? controlsOf(gamepad, pad.axes, now) : []];
    if (String(down) === String(before)) continue;
    hold(pad, down, now);
    const pressed = down.filter((control) => !before.includes(control));
    if (pressed.length && !tellOfDevice("press", pad)) for (const control of pressed) onPress(control, now);
  }
  if (repeating && now >= repeating.at) onPress(repeating.control, now - FIRST_REPEAT_MS + REPEAT_MS);
}
