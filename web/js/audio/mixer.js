// Brings the effects and the music together on one audio context, live or offline, and keeps them from clipping.

import { Cue } from "../generated/constants.js";
import { click, EFFECTS } from "./effects.js";
import { Running } from "./running.js";
import { Sequencer } from "./sequencer.js";
import { SONGS } from "./songs.js";
import { Synth } from "./synth.js";

/**
 * @typedef {{music: number, effects: number, muted: boolean}} Volumes each from 0 to 1
 * @typedef {keyof typeof SONGS} SongName
 */

const LIMITER = { threshold: -9, knee: 6, ratio: 16, attack: 0.002, release: 0.15 }; // dB and seconds
const HEADROOM = 0.72; // the limiter lets the first instant of a peak through
const MUSIC_LEVEL = 0.5; // at equal settings the music sits under the sounds that a player steers by
const VOLUME_GLIDE = 0.02; // seconds

export class Mixer {
  #context;
  #music;
  #effects;
  #synth;
  #running;
  /** @type {Partial<Record<SongName, Sequencer>>} */
  #sequencers = {};
  /** @type {Sequencer | null} */
  #playing = null;

  /**
   * Silent until it is given volumes.
   * @param {BaseAudioContext} context
   */
  constructor(context) {
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    limiter.connect(new GainNode(context, { gain: HEADROOM })).connect(context.destination);
    this.#context = context;
    this.#music = new GainNode(context, { gain: 0 });
    this.#effects = new GainNode(context, { gain: 0 });
    this.#music.connect(limiter);
    this.#effects.connect(limiter);
    this.#synth = new Synth(this.#effects);
    this.#running = new Running(this.#effects);
  }

  /** @param {Volumes} volumes squared, so that a slider feels even along its length */
  setVolumes({ music, effects, muted }) {
    const now = this.#context.currentTime;
    this.#music.gain.setTargetAtTime(muted ? 0 : MUSIC_LEVEL * music ** 2, now, VOLUME_GLIDE);
    this.#effects.gain.setTargetAtTime(muted ? 0 : effects ** 2, now, VOLUME_GLIDE);
  }

  /**
   * @param {number} cue
   * @param {number} a
   * @param {number} b
   */
  play(cue, a, b, at = this.#context.currentTime) {
    if (cue === Cue.WIND) this.#running.wind(at, a, b !== 0);
    else if (cue === Cue.TURBO) this.#running.turbo(at, a, b);
    else if (cue === Cue.HUSH) this.#running.hush(at);
    else EFFECTS[cue](this.#synth, at, a, b);
  }

  click() {
    click(this.#synth, this.#context.currentTime);
  }

  /** @param {SongName | null} name it comes in on the next beat of the song that it follows */
  setMusic(name, at = this.#context.currentTime) {
    if (name) this.#sequencers[name] ??= new Sequencer(SONGS[name], this.#music);
    const next = (name && this.#sequencers[name]) ?? null;
    if (next === this.#playing) return;
    const beat = this.#playing?.stop(at) ?? at;
    this.#playing = next;
    next?.start(beat);
  }

  /** @param {number} seconds how much of the music to have ready */
  scheduleMusic(seconds) {
    const now = this.#context.currentTime;
    this.#playing?.schedule(now, now + seconds);
  }
}
