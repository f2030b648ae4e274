// Building a sound from oscillators and filters is the dearest part of its frame. So the frequent ones, such as
// footsteps and a volley's eight hits, are rendered once, end to end in one buffer, and then replayed.

import { Cue, MAX_LOCKS } from "../generated/constants.js";
import { EFFECTS, panOf } from "./effects.js";
import { Synth } from "./synth.js";

/** @typedef {{cue: number, a: number, b: number, seconds: number}} Sample a cue with its two numbers */

const CUES = Object.keys(Cue).length;
const LOCKS = Array.from({ length: MAX_LOCKS }, (_, index) => index + 1);
const PACES = 3; // of a footstep, as shares of top speed
const PAN_STEPS = 5; // to each side; each has one panner, which is kept
const TREAD = 0.15; // the most by which one footstep is played faster than another
/** Their second number is a side, which is added on replay. @type {number[]} */
const SIDED = [Cue.LOCK, Cue.HIT, Cue.DESTROYED, Cue.PAD];

/** @type {(cue: number, numbers: number[], seconds: number, b?: number) => Sample[]} */
const samplesOf = (cue, numbers, seconds, b = 0) => numbers.map((a) => ({ cue, a, b, seconds }));
const STEP_PACES = Array.from({ length: PACES + 1 }, (_, pace) => pace / PACES);
const SAMPLES = [
  ...samplesOf(Cue.STEP, STEP_PACES, 0.1),
  ...samplesOf(Cue.STEP, STEP_PACES, 0.2, 1),
  ...samplesOf(Cue.SAND_STEP, STEP_PACES, 0.25),
  ...samplesOf(Cue.PAD, [0], 0.45),
  ...samplesOf(Cue.TOUCH_DOWN, [0], 0.2),
  ...samplesOf(Cue.CATCH, [0], 0.35),
  ...samplesOf(Cue.LOCK, LOCKS, 0.2),
  ...samplesOf(Cue.HIT, LOCKS, 0.2),
  ...samplesOf(Cue.DESTROYED, [1, 3], 0.7),
  ...samplesOf(Cue.LANDED, [MAX_LOCKS], 1),
];

/** @type {(cue: number, a: number, b: number) => number} */
const keyOf = (cue, a, b) => (Math.round(a * PACES) * 2 + b) * CUES + cue;

export class Samples {
  #output;
  /** @type {AudioBuffer | null} */
  #buffer = null;
  /** Where each sample is in the buffer. @type {Map<number, {start: number, seconds: number}>} */
  #slots = new Map();
  /** @type {Map<number, StereoPannerNode>} */
  #panners = new Map();

  /** @param {AudioNode} output */
  constructor(output) {
    this.#output = output;
    const { sampleRate } = output.context;
    const length = SAMPLES.reduce((sum, { seconds }) => sum + seconds, 0);
    const offline = new OfflineAudioContext(1, length * sampleRate, sampleRate);
    const synth = new Synth(offline.destination);
    let start = 0;
    for (const { cue, a, b, seconds } of SAMPLES) {
      EFFECTS[cue](synth, start, a, b);
      this.#slots.set(keyOf(cue, a, b), { start, seconds });
      start += seconds;
    }
    offline.startRendering().then((buffer) => {
      this.#buffer = buffer;
    });
  }

  /**
   * @param {number} cue
   * @param {number} a
   * @param {number} b
   * @param {number} at
   * @returns {boolean} whether the buffer has this sound
   */
  play(cue, a, b, at) {
    const step = cue === Cue.STEP || cue === Cue.SAND_STEP;
    const slot = this.#slots.get(step ? keyOf(cue, Math.min(1, a), b) : keyOf(cue, a, 0));
    if (!this.#buffer || !slot) return false;
    const { context } = this.#output;
    const playbackRate = step ? 1 + TREAD * Math.random() : 1;
    const source = new AudioBufferSourceNode(context, { buffer: this.#buffer, playbackRate });
    source.connect(SIDED.includes(cue) && b ? this.#towards(b) : this.#output);
    source.start(at, slot.start, slot.seconds);
    return true;
  }

  /** @param {number} side */
  #towards(side) {
    const pan = Math.round(panOf(side) * PAN_STEPS) / PAN_STEPS;
    let panner = this.#panners.get(pan);
    if (!panner) {
      panner = new StereoPannerNode(this.#output.context, { pan });
      panner.connect(this.#output);
      this.#panners.set(pan, panner);
    }
    return panner;
  }
}
