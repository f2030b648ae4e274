// Plays one song round and round, a little ahead of the audio clock so that a late timer is never heard.
//
// A song that is stopped comes back at its next bar. A lap is shorter than the song, and so fifty restarts
// hear all of it, not its opening fifty times.

import { INSTRUMENTS } from "./instruments.js";
import { score, stepsPerBar } from "./score.js";
import { Synth } from "./synth.js";

const STEPS_PER_BEAT = 4;
const FADE = 0.12; // seconds: the time constant of stopping and starting
const ECHO_STEPS = 3; // a dotted quaver
const ECHO_GAIN = 0.3;
const ECHOING = ["lead", "glass", "pluck", "reed", "flute", "bell", "koto", "beam", "blip"];

export class Sequencer {
  #steps;
  #stepSeconds;
  #stepsPerBar;
  #swing;
  #level;
  #dry;
  #echoing;
  #step = 0;
  #stepTime = 0;
  #startedAt = 0;

  /**
   * @param {import("./score.js").Song} song
   * @param {AudioNode} output
   */
  constructor(song, output) {
    this.#steps = score(song);
    this.#stepSeconds = 60 / song.beatsPerMinute / STEPS_PER_BEAT;
    this.#stepsPerBar = stepsPerBar(song);
    this.#swing = (song.swing ?? 0) * this.#stepSeconds;
    this.#level = new GainNode(output.context, { gain: 0 });
    this.#level.connect(output);
    this.#dry = new Synth(this.#level);
    this.#echoing = new Synth(echo(this.#level, ECHO_STEPS * this.#stepSeconds));
  }

  /** @param {number} at */
  start(at) {
    this.#level.gain.setTargetAtTime(1, at, FADE / 4);
    this.#startedAt = at;
    if (this.#stepTime > at) return; // stopped only a moment ago: its next notes are scheduled already
    this.#step = (Math.ceil(this.#step / this.#stepsPerBar) * this.#stepsPerBar) % this.#steps.length;
    this.#stepTime = at;
  }

  /**
   * Play on to the first beat from `at`, and fade from there.
   * @param {number} at
   * @returns {number} the time of that beat
   */
  stop(at) {
    let ahead = Math.round((Math.max(at, this.#startedAt) - this.#stepTime) / this.#stepSeconds);
    const time = () => this.#stepTime + ahead * this.#stepSeconds;
    const stepInBar = () => (this.#step + this.#steps.length + ahead) % this.#stepsPerBar;
    while (time() < at || stepInBar() % STEPS_PER_BEAT) ahead++;
    const beat = Math.max(time(), this.#startedAt);
    this.schedule(this.#level.context.currentTime, beat - this.#stepSeconds / 2);
    this.#level.gain.setTargetAtTime(0, beat, FADE);
    return beat;
  }

  /**
   * Schedule every note that starts before `until`. After a stall the song goes on from where it was.
   * @param {number} now
   * @param {number} until
   */
  schedule(now, until) {
    this.#stepTime = Math.max(this.#stepTime, now);
    for (; this.#stepTime < until; this.#stepTime += this.#stepSeconds) {
      const at = this.#stepTime + (this.#step % 2) * this.#swing;
      for (const { instrument, pitch, steps } of this.#steps[this.#step]) {
        const synth = ECHOING.includes(instrument) ? this.#echoing : this.#dry;
        INSTRUMENTS[instrument](synth, at, pitch, steps * this.#stepSeconds);
      }
      this.#step = (this.#step + 1) % this.#steps.length;
    }
  }
}

/**
 * An input that reaches `output` at once, and again more softly every `seconds`.
 * @param {AudioNode} output
 * @param {number} seconds
 */
function echo(output, seconds) {
  const input = new GainNode(output.context);
  const delay = new DelayNode(output.context, { delayTime: seconds });
  const softer = new GainNode(output.context, { gain: ECHO_GAIN });
  input.connect(output);
  input.connect(delay).connect(softer).connect(delay);
  softer.connect(new StereoPannerNode(output.context, { pan: 0.4 })).connect(output);
  return input;
}
