// Gamepads have no events, so they are read before each frame. In a race they hold buttons; in menus
// they move the focus, A presses and B goes back.

import { act, isDriving } from "../dom/screen.js";
import { settings } from "../storage/settings.js";
import { actionsOf, devices } from "./buttons.js";
import { offerPress } from "./capture.js";
import { moveFocus, pressFocused } from "./focus.js";
import { Axis } from "./pad-axes.js";
import { noteDevice } from "./prompts.js";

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
/** @type {string[]} */
let down = [];
/** A direction pressed in a menu, and when it next repeats. @type {{control: string, at: number} | null} */
let repeating = null;

/** What has been learnt of each pad's axes, by the pad's index. @type {Map<number, Axis[]>} */
const axesOfPads = new Map();

addEventListener("gamepadconnected", () => {
  connected = true;
});
addEventListener("gamepaddisconnected", ({ gamepad }) => axesOfPads.delete(gamepad.index));

/**
 * @param {Gamepad} pad
 * @param {number} now
 */
function controlsOf(pad, now) {
  const buttons = pad.buttons.flatMap((button, index) =>
    button.pressed ? [BUTTONS[index] ?? `B${index}`] : [],
  );
  const axes = axesOfPads.get(pad.index) ?? [];
  axesOfPads.set(pad.index, axes);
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
  const before = down;
  const pads = document.hasFocus() ? navigator.getGamepads() : [];
  down = pads.flatMap((pad) => (pad ? controlsOf(pad, now) : []));
  if (String(down) !== String(before)) {
    repeating = null;
    devices.gamepad.hold(actionsOf(settings.pad, down), now);
    for (const control of down) if (!before.includes(control)) onPress(control, now);
  } else if (repeating && now >= repeating.at) {
    onPress(repeating.control, now - FIRST_REPEAT_MS + REPEAT_MS);
  }
}
