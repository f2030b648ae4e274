// The two things that every sound here is made of: a tone and a hiss, each with a rise and a fall.

/**
 * @typedef {object} Shape
 * @property {number} seconds
 * @property {number} gain at its loudest
 * @property {number} from Hz: a tone's pitch, or the corner or centre of a hiss's filter
 * @property {number} [to] Hz that it slides to
 * @property {number} [attack] seconds to reach full gain
 * @property {number} [hold] share of `seconds` spent at full gain
 * @property {number} [pan] -1 is left, 1 is right
 * @typedef {Shape & {wave?: OscillatorType, cents?: number, cutoff?: number}} Tone
 * @typedef {Shape & {filter?: BiquadFilterType, q?: number}} Hiss
 */

const NOISE_SECONDS = 2;
const SHORTEST_ATTACK = 0.003; // seconds; any quicker is heard as a click
const INAUDIBLE = 0.01; // share of its gain that a sound has fallen to when it stops

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noises = new WeakMap();

export class Synth {
  /** @param {AudioNode} output */
  constructor(output) {
    this.output = output;
    this.context = output.context;
  }

  /**
   * @param {number} at seconds on the context's clock
   * @param {Tone} tone `cutoff` is where a low-pass filter starts; it closes as the tone fades
   */
  tone(at, tone) {
    const { wave = "sine", cents = 0, cutoff, from, to, seconds } = tone;
    const source = new OscillatorNode(this.context, { type: wave, frequency: from, detune: cents });
    if (to) slide(source.frequency, at, seconds, from, to);
    const voice = cutoff
      ? source.connect(this.#filter("lowpass", 1, at, seconds, cutoff, cutoff / 3))
      : source;
    this.#shape(voice, at, tone);
    source.start(at);
    source.stop(at + seconds);
  }

  /**
   * @param {number} at
   * @param {Hiss} hiss
   */
  hiss(at, hiss) {
    const { filter = "bandpass", q = 1, from, to = from, seconds } = hiss;
    const source = noiseSource(this.context);
    this.#shape(source.connect(this.#filter(filter, q, at, seconds, from, to)), at, hiss);
    source.start(at, (at * 7.3) % NOISE_SECONDS); // no two in a row from the same part of the noise
    source.stop(at + seconds);
  }

  /**
   * @param {BiquadFilterType} type
   * @param {number} q
   * @param {number} at
   * @param {number} seconds
   * @param {number} from
   * @param {number} to
   */
  #filter(type, q, at, seconds, from, to) {
    const filter = new BiquadFilterNode(this.context, { type, Q: q, frequency: from });
    if (to !== from) slide(filter.frequency, at, seconds, from, to);
    return filter;
  }

  /**
   * @param {AudioNode} voice
   * @param {number} at
   * @param {Shape} shape
   */
  #shape(voice, at, { seconds, gain, attack = SHORTEST_ATTACK, hold = 0, pan }) {
    const level = new GainNode(this.context, { gain: 0 });
    level.gain.setValueAtTime(0, at).linearRampToValueAtTime(gain, at + attack);
    level.gain.setValueAtTime(gain, at + Math.max(attack, seconds * hold));
    level.gain.exponentialRampToValueAtTime(gain * INAUDIBLE, at + seconds);
    voice.connect(level);
    (pan ? level.connect(new StereoPannerNode(this.context, { pan })) : level).connect(this.output);
  }
}

/**
 * Endless white noise, not yet started.
 * @param {BaseAudioContext} context
 */
export function noiseSource(context) {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
    noises.set(context, buffer);
  }
  return new AudioBufferSourceNode(context, { buffer, loop: true });
}

/**
 * @param {AudioParam} frequency
 * @param {number} at
 * @param {number} seconds
 * @param {number} from
 * @param {number} to
 */
function slide(frequency, at, seconds, from, to) {
  frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + seconds);
}
