// The two sounds that last as long as the run: the wind, and the turbo's tone.
//
// The tone can be steered by. It sounds only while turbo is on and climbs with speed. It moves to the side
// that the runner is drifting to, and throbs faster the nearer the kerb is.

import { panOf } from "./effects.js";
import { hertz, note } from "./pitch.js";
import { noiseSource } from "./synth.js";

const GLIDE = 0.04; // seconds: the time constant of every change
const TIMEOUT = 0.3; // seconds without an update before a sound dies away, so a stalled game cannot drone on
const TOP_PITCH = hertz(note("E4")); // at top speed; it starts an octave lower
const KERB_THROB = 14; // Hz between the tone's two oscillators at the kerb

export class Running {
  #wind;
  #windColour;
  #turbo;
  #turboSide;
  #oscillators;
  #turboSounds = false;

  /** @param {AudioNode} output */
  constructor(output) {
    const { context } = output;
    const noise = noiseSource(context);
    this.#windColour = new BiquadFilterNode(context, { type: "bandpass", Q: 0.6 });
    this.#wind = new GainNode(context, { gain: 0 });
    noise.connect(this.#windColour).connect(this.#wind).connect(output);
    noise.start();

    const mellow = new BiquadFilterNode(context, { frequency: 1100 });
    this.#turbo = new GainNode(context, { gain: 0 });
    this.#turboSide = new StereoPannerNode(context);
    mellow.connect(this.#turbo).connect(this.#turboSide).connect(output);
    this.#oscillators = [0, 1].map(() => new OscillatorNode(context, { type: "sawtooth" }));
    for (const oscillator of this.#oscillators) {
      oscillator.connect(mellow);
      oscillator.start();
    }
  }

  /**
   * @param {number} at
   * @param {number} rush share of top speed
   * @param {boolean} offRoad then it is a low scrape
   */
  wind(at, rush, offRoad) {
    this.#windColour.frequency.setTargetAtTime(offRoad ? 260 : 300 + 900 * rush, at, GLIDE);
    sustain(this.#wind.gain, at, offRoad ? 0.7 * rush : 0.13 * rush * rush);
  }

  /**
   * @param {number} at
   * @param {number} rush share of top speed, or 0 while turbo is off
   * @param {number} side
   */
  turbo(at, rush, side) {
    if (rush || this.#turboSounds) sustain(this.#turbo.gain, at, rush ? 0.075 : 0);
    this.#turboSounds = rush > 0;
    if (!rush) return;
    const pitch = TOP_PITCH * 2 ** (rush - 1);
    this.#oscillators[0].frequency.setTargetAtTime(pitch, at, GLIDE);
    this.#oscillators[1].frequency.setTargetAtTime(pitch + 1 + KERB_THROB * side * side, at, GLIDE);
    this.#turboSide.pan.setTargetAtTime(panOf(side), at, GLIDE);
  }

  /** @param {number} at */
  hush(at) {
    sustain(this.#wind.gain, at, 0);
    sustain(this.#turbo.gain, at, 0);
  }
}

/** @type {(gain: AudioParam, at: number, level: number) => void} */
function sustain(gain, at, level) {
  gain.cancelScheduledValues(at).setTargetAtTime(level, at, GLIDE);
  gain.setTargetAtTime(0, at + TIMEOUT, GLIDE);
}
