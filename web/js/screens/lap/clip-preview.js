// Plays the chosen excerpt round and round on a clip's canvas, without sound.

const HOLD_MS = 900; // on an end that has just been moved, so that it can be seen
const SCALE = 0.75; // it is shown small

export class ClipPreview {
  /** While the clip is being encoded, the canvas is the encoder's. */
  paused = false;
  /** @type {Game.Excerpt} */
  excerpt = { start: 0, end: 1 };
  #heldTick = 0;
  #playsFrom = 0;

  /**
   * @param {import("./clip-picture.js").ClipPicture} picture
   * @param {number} ticksPerSecond
   * @param {AbortSignal} signal
   */
  constructor(picture, ticksPerSecond, signal) {
    /** @param {number} now */
    const frame = (now) => {
      if (signal.aborted) return;
      requestAnimationFrame(frame);
      const { start, end } = this.excerpt;
      const played = Math.floor(((now - this.#playsFrom) / 1000) * ticksPerSecond);
      if (!this.paused) picture.draw(played < 0 ? this.#heldTick : start + (played % (end - start)), SCALE);
    };
    requestAnimationFrame(frame);
  }

  /**
   * @param {Game.Excerpt} excerpt
   * @param {"start" | "end"} moved
   */
  show(excerpt, moved) {
    this.excerpt = excerpt;
    this.#heldTick = moved === "start" ? excerpt.start : excerpt.end - 1;
    this.#playsFrom = performance.now() + HOLD_MS;
  }
}
