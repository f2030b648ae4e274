// Holds a page's frame callbacks, and runs them when asked: one at a time, or as real frames.
// In Lockline it also presses a lap's buttons, on a clock that moves in whole ticks so the lap is exact.

const TICK_MS = 1000 / 60;
const request = requestAnimationFrame.bind(window);
let waiting = [];
let clock = 0;
let held = false; // until the first turn, the page runs by itself

window.requestAnimationFrame = (callback) => waiting.push(callback);

function runFrame() {
  const callbacks = waiting;
  waiting = [];
  for (const callback of callbacks) callback(clock);
}

function freeFrame(time) {
  if (held) return;
  clock = time;
  runFrame();
  request(freeFrame);
}
request(freeFrame);

window.probe = {
  buttons: [], // of each tick, from the start of the countdown
  tick: 0,
  press() {},

  hold() {
    held = true;
  },

  nextFrame: () => new Promise(request),

  /** Put a lap on the start line of a race that is already under way. */
  lineUp({ boardKey, ghosts, medals, buttons, hints }) {
    const { ask, painter, press } = lockline;
    Object.assign(this, { buttons, press, tick: 0 });
    ask("lap.line_up", boardKey);
    ask("lap.ghosts", { laps: ghosts, medals });
    if (hints) ask("lap.teach", { taught: [] });
    painter.setLabels(
      medals.map((medal, index) => medal ?? `Swift Otter ${index}`),
      medals.map((pacer) => pacer && { pacer }),
    );
    ask("lap.start", { counts: 1 });
    runFrame();
  },

  /** Give both players of a split screen their buttons, and run its countdown up to the last count. */
  pressForTwo({ buttons, others, ticksPerCount }) {
    this.buttons = buttons;
    this.press = (time, held) => {
      lockline.press(time, held, 1);
      lockline.press(time, others[this.tick - 1] ?? 0, 2);
    };
    runFrame();
    for (let count = 3; count > 1; count--) this.step(ticksPerCount);
  },

  /** One frame, `ticks` after the last. */
  step(ticks) {
    for (let i = 0; i < ticks; i++) {
      this.press(clock, this.buttons[this.tick++] ?? 0);
      clock += TICK_MS;
    }
    runFrame();
  },

  /** Real frames until `ticks` have passed: for each, the ms since the frame before. */
  async turn(ticks) {
    const frames = [];
    const end = this.tick + ticks;
    let before = await this.nextFrame();
    while (this.tick < end) {
      const time = await new Promise((resolve) =>
        request((now) => {
          const due = Math.max(1, Math.round((now - before) / TICK_MS));
          this.step(Math.min(due, end - this.tick));
          frames.push(now - before);
          resolve(now);
        }),
      );
      before = time;
    }
    return frames;
  },
};
