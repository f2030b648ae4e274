import assert from "node:assert/strict";
import { test } from "node:test";
import { BUTTON_BITS } from "../../web/js/generated/constants.js";
import { InputDevice, SeatButtons } from "../../web/js/input/seat.js";

const { left, right, fire, accelerate } = BUTTON_BITS;

/** The times and buttons that a seat with these devices sends. */
function pressesOf(devices, runsItself = false) {
  const presses = [];
  new SeatButtons(
    devices,
    (...press) => presses.push(press),
    () => runsItself,
  );
  return presses;
}

test("a seat merges its own devices, and hears nothing of another's", () => {
  const [keys, touch, pad] = [new InputDevice(), new InputDevice(), new InputDevice()];
  const [first, second] = [pressesOf([keys, touch]), pressesOf([pad], true)];
  keys.hold(["left"], 1);
  pad.hold(["right"], 2);
  touch.hold(["fire"], 3);
  pad.hold(["lift"], 4);
  assert.deepEqual(first, [
    [1, left],
    [3, left | fire],
  ]);
  assert.deepEqual(second, [
    [2, right | accelerate],
    [4, 0],
  ]);
});

test("a device that is given to another seat no longer counts in the first", () => {
  const [keys, pad] = [new InputDevice(), new InputDevice()];
  const [first, second] = [pressesOf([keys, pad]), pressesOf([pad])];
  pad.hold(["right"], 1);
  keys.hold(["left"], 2);
  assert.deepEqual([first, second], [[[2, left]], [[1, right]]]);
});
