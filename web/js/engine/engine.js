// The seam between the page and game_core. Python decides; this file only carries its decisions out.

import { element } from "../dom/dom.js";
import { screenSignal } from "../dom/screen.js";
import { Painter } from "../painter/painter.js";
import { Fault } from "../words/fault.js";
import { playCue } from "./soundtrack.js";

export const painter = new Painter(/** @type {HTMLCanvasElement} */ (element("stage")));

/** @type {(request: string, values: string) => string} */
let askPython;
/** @type {(time: number, buttons: number, player: number) => void} */
let pressInPython;
const notifications = new EventTarget();
/** What waits for the page's first picture, until there has been one. @type {(() => void)[] | null} */
let afterPicture = [];

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {(now: number) => void} beforeFrame
 */
export function startEngine(pyodide, beforeFrame) {
  const game = pyodide.pyimport("game_core.client.game").Game(relay);
  const frameInPython = game.frame;
  askPython = game.ask;
  pressInPython = game.press;
  const drawList = game.out.floats;
  let floats = drawList.getBuffer("f32");

  /** @param {number} now */
  function frame(now) {
    requestAnimationFrame(frame);
    beforeFrame(now);
    const count = frameInPython(now);
    if (floats.data.length === 0) {
      // Python's memory grew, which empties every view of it.
      floats.release();
      floats = drawList.getBuffer("f32");
    }
    painter.paint(floats.data, count, playCue);
  }
  requestAnimationFrame(frame);
  requestAnimationFrame(() => setTimeout(endWaitForPicture));
}

function endWaitForPicture() {
  const jobs = afterPicture ?? [];
  afterPicture = null;
  for (const job of jobs) job();
}

/**
 * Hold slow work back so that the page's first screen shows without it.
 * @param {() => void} job
 * @returns {boolean} false if that screen has been shown, and so `job` will not be called
 */
export const putOffAtStart = (job) => Boolean(afterPicture?.push(job));

/**
 * Listeners run after Python has returned, so they are free to call into it again.
 * @param {string} json
 */
function relay(json) {
  const detail = JSON.parse(json);
  queueMicrotask(() => notifications.dispatchEvent(new CustomEvent(detail.type, { detail })));
}

/**
 * Call a function in game_core/client/requests. Bad input throws a Fault.
 * @type {import("../calls.js").Ask}
 */
export function ask(request, ...[values]) {
  const { answer, error } = JSON.parse(askPython(request, JSON.stringify(values ?? {})));
  if (error) throw new Fault(error);
  return answer;
}

/**
 * Hear what Python says with `game.notify`, while the screen is up or until `signal` aborts.
 * @template {Game.Notification["type"]} Name
 * @param {Name} type
 * @param {(details: Extract<Game.Notification, {type: Name}>) => void} listener
 */
export function onGame(type, listener, signal = screenSignal()) {
  notifications.addEventListener(type, (heard) => listener(/** @type {CustomEvent} */ (heard).detail), {
    signal,
  });
}

/**
 * @param {number} time when the buttons changed, on the frame clock
 * @param {number} buttons
 * @param {number} player 1 or 2 on a split screen
 */
export function press(time, buttons, player = 0) {
  pressInPython(time, buttons, player);
}

/** @type {(ms: number) => string} */
export const writeTime = (ms) => ask("times.time", { ms });

/** @type {(ms: number) => string} */
export const writeGap = (ms) => ask("times.gap", { ms });
