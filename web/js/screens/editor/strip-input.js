// Turns pointers, keys and a gamepad on the strip into edits.

import { nudgeable } from "../../input/nudging.js";

/** @typedef {import("./bench.js").Bench} Bench */

const ROWS = 9;
const TAP_PX = 5; // a press that strays less than this is not a drag
const STICKY_COLUMNS = 0.8; // from a knob's middle: an unsteady drag up or down spares its neighbours
const PAGE_DIGITS = 10;

/**
 * Where a pointer is: `across` in columns, and the digit that its height stands for.
 * @param {PointerEvent} event
 * @param {HTMLElement} cursor
 */
function locate({ clientX, clientY }, cursor) {
  const { width, height, top, left } = cursor.getBoundingClientRect();
  const across = Number(cursor.style.getPropertyValue("--at")) + (clientX - left) / width;
  return { across, digit: Math.ceil(((clientY - top) / height) * ROWS) };
}

/**
 * A tap selects a digit, and another in its column moves the knob there. A drag draws.
 * @param {Bench} bench
 * @param {HTMLElement} scroller
 * @param {HTMLElement} cursor
 * @returns {() => boolean} whether a pointer is down
 */
function listenToPointers(bench, scroller, cursor) {
  /** @type {{down: PointerEvent, index: number, drawing: boolean} | null} */
  let press = null;
  scroller.addEventListener("pointerdown", (down) => {
    if (down.button || !down.isPrimary || down.target === scroller) return;
    press = { down, index: Math.floor(locate(down, cursor).across), drawing: false };
    scroller.setPointerCapture(down.pointerId);
  });
  scroller.addEventListener("pointermove", (event) => {
    if (press?.down.pointerId !== event.pointerId) return;
    if (!press.drawing) {
      const [sideways, upright] = [event.clientX - press.down.clientX, event.clientY - press.down.clientY];
      // A finger that sets off sideways is scrolling.
      const swipe = event.pointerType !== "mouse" && Math.abs(sideways) > Math.abs(upright);
      if (swipe || Math.hypot(sideways, upright) < TAP_PX) return;
      press.drawing = true;
      bench.select(press.index);
      bench.edit("draw", { index: press.index, digit: locate(press.down, cursor).digit }, press);
    }
    const { across, digit } = locate(event, cursor);
    if (Math.abs(across - press.index - 0.5) > STICKY_COLUMNS) press.index = Math.floor(across);
    if (press.index !== bench.draft.cursor || String(digit) !== bench.draft.digits[press.index]) {
      bench.edit("draw", { index: press.index, digit }, press);
    }
  });
  scroller.addEventListener("pointerup", (event) => {
    if (press?.down.pointerId !== event.pointerId) return;
    const { index, drawing } = press;
    press = null;
    scroller.focus({ preventScroll: true });
    if (drawing || index !== bench.draft.cursor) bench.select(index);
    else bench.edit("draw", { index, digit: locate(event, cursor).digit });
  });
  scroller.addEventListener("pointercancel", () => {
    press = null;
  });
  return () => press !== null;
}

/**
 * @param {Bench} bench
 * @param {KeyboardEvent} event
 */
function onKey(bench, event) {
  const { cursor, digits } = bench.draft;
  /** @type {Record<string, () => void>} */
  const commands = {
    Home: () => bench.select(0),
    End: () => bench.select(digits.length),
    PageUp: () => bench.select(cursor - PAGE_DIGITS),
    PageDown: () => bench.select(cursor + PAGE_DIGITS),
    Insert: () => bench.edit("insert"),
    "+": () => bench.edit("insert"),
    " ": () => bench.edit("insert"),
    Delete: () => bench.edit("delete"),
    Backspace: () => bench.edit("delete", { backwards: true }),
  };
  const command = commands[event.key];
  // The top row goes by position, as AZERTY has its digits on Shift.
  const key = /^\d$/.test(event.key) ? event.key : /^Digit(\d)$/.exec(event.code)?.[1];
  if (event.ctrlKey || event.metaKey || event.altKey || !(command || key)) return;
  event.preventDefault();
  if (command) command();
  else bench.edit("overtype", { key });
}

/**
 * @param {Bench} bench
 * @param {HTMLElement} scroller
 * @param {HTMLElement} cursor
 * @returns {() => boolean} whether a pointer is down, and the strip must hold still under it
 */
export function listenToStrip(bench, scroller, cursor) {
  scroller.addEventListener("keydown", (event) => onKey(bench, event));
  nudgeable(
    scroller,
    (dx, dy) => (dx ? bench.select(bench.draft.cursor + dx) : bench.edit("bend", { step: dy })),
    {
      sideways: true,
    },
  );
  scroller.addEventListener(
    "wheel",
    ({ deltaX, deltaY }) => {
      if (!deltaX) scroller.scrollLeft += deltaY;
    },
    { passive: true },
  );
  return listenToPointers(bench, scroller, cursor);
}
