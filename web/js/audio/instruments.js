// The instruments that play the songs. Each is given a synth, a time, a note and the note's length in seconds.

import { hertz } from "./pitch.js";

/** @typedef {(synth: import("./synth.js").Synth, at: number, pitch: number, seconds: number) => void} Instrument */

/** @satisfies {Record<string, Instrument>} */
export const INSTRUMENTS = {
  kick(synth, at) {
    synth.tone(at, { from: 150, to: 38, seconds: 0.19, hold: 0.25, gain: 0.33 });
  },
  snare(synth, at) {
    synth.tone(at, { wave: "triangle", from: 220, to: 140, seconds: 0.1, gain: 0.2 });
    synth.hiss(at, { from: 2600, q: 0.5, seconds: 0.2, gain: 0.34 });
  },
  hat(synth, at) {
    synth.hiss(at, { filter: "highpass", from: 8000, seconds: 0.06, gain: 0.09, pan: 0.3 });
  },
  crash(synth, at) {
    synth.hiss(at, { filter: "highpass", from: 5200, seconds: 1.6, gain: 0.1, pan: -0.3 });
  },
  bass(synth, at, pitch, seconds) {
    const from = hertz(pitch - 24);
    synth.tone(at, { wave: "sawtooth", from, seconds, hold: 0.6, gain: 0.19, cutoff: 1100 });
  },
  pluck(synth, at, pitch) {
    synth.tone(at, { wave: "square", from: hertz(pitch), seconds: 0.2, gain: 0.05, cutoff: 3200, pan: -0.4 });
  },
  pad(synth, at, pitch, seconds) {
    const swell = { from: hertz(pitch), seconds: seconds * 1.3, attack: 0.25, hold: 0.65, gain: 0.02 };
    synth.tone(at, { ...swell, wave: "sawtooth", cutoff: 2000, cents: -8, pan: -0.7 });
    synth.tone(at, { ...swell, wave: "sawtooth", cutoff: 2000, cents: 8, pan: 0.7 });
  },
  lead(synth, at, pitch, seconds) {
    const line = { seconds: seconds + 0.06, attack: 0.012, hold: 0.65, cutoff: 4600 };
    synth.tone(at, { ...line, wave: "sawtooth", from: hertz(pitch), gain: 0.085, cents: 5 });
    synth.tone(at, { ...line, wave: "square", from: hertz(pitch - 12), gain: 0.055, cents: -5 });
  },
  glass(synth, at, pitch, seconds) {
    synth.tone(at, { wave: "triangle", from: hertz(pitch), seconds: seconds + 0.9, gain: 0.17 });
    synth.tone(at, { from: hertz(pitch + 24), seconds: 0.3, gain: 0.02, pan: 0.4 });
  },
  tom(synth, at, pitch) {
    synth.tone(at, { from: hertz(pitch - 12), to: hertz(pitch - 19), seconds: 0.2, hold: 0.15, gain: 0.27 });
  },
  taiko(synth, at) {
    synth.tone(at, { from: 105, to: 52, seconds: 0.36, hold: 0.1, gain: 0.24 });
    synth.hiss(at, { filter: "lowpass", from: 700, seconds: 0.09, gain: 0.25 });
  },
  clap(synth, at) {
    for (const delay of [0, 0.014]) synth.hiss(at + delay, { from: 1400, q: 1.4, seconds: 0.13, gain: 0.32 });
  },
  shaker(synth, at) {
    synth.hiss(at, { from: 6500, q: 2, attack: 0.018, seconds: 0.08, gain: 0.13, pan: 0.4 });
  },
  block(synth, at) {
    synth.tone(at, { wave: "triangle", from: 1175, seconds: 0.05, gain: 0.1, pan: 0.5 });
  },
  anvil(synth, at) {
    for (const from of [1175, 3243])
      synth.tone(at, { wave: "square", from, seconds: 0.25, gain: 0.035, pan: 0.5 });
  },
  sub(synth, at, pitch, seconds) {
    synth.tone(at, { wave: "triangle", from: hertz(pitch - 24), seconds, hold: 0.6, gain: 0.17 });
  },
  slap(synth, at, pitch, seconds) {
    synth.tone(at, { wave: "square", from: hertz(pitch - 24), seconds, hold: 0.5, gain: 0.17, cutoff: 2200 });
  },
  growl(synth, at, pitch, seconds) {
    synth.tone(at, {
      wave: "sawtooth",
      from: hertz(pitch - 24),
      seconds,
      hold: 0.6,
      gain: 0.16,
      cutoff: 2400,
    });
  },
  string(synth, at, pitch) {
    synth.tone(at, {
      wave: "sawtooth",
      from: hertz(pitch),
      seconds: 0.3,
      gain: 0.08,
      cutoff: 3600,
      pan: -0.4,
    });
  },
  keys(synth, at, pitch, seconds) {
    synth.tone(at, { wave: "triangle", from: hertz(pitch), seconds: seconds + 0.2, gain: 0.075, pan: -0.4 });
  },
  blip(synth, at, pitch) {
    synth.tone(at, { from: hertz(pitch + 12), seconds: 0.11, hold: 0.3, gain: 0.055, pan: -0.5 });
  },
  reed(synth, at, pitch, seconds) {
    const line = { from: hertz(pitch), seconds: seconds + 0.04, attack: 0.03, hold: 0.75, cutoff: 3400 };
    synth.tone(at, { ...line, wave: "square", gain: 0.075 });
    synth.tone(at, { ...line, wave: "sawtooth", gain: 0.04, cents: 12 });
  },
  flute(synth, at, pitch, seconds) {
    const from = hertz(pitch);
    synth.tone(at, { wave: "triangle", from, seconds: seconds + 0.08, attack: 0.04, hold: 0.7, gain: 0.13 });
    synth.hiss(at, { from: from * 2, q: 6, attack: 0.02, seconds: 0.16, gain: 0.16 });
  },
  bell(synth, at, pitch, seconds) {
    synth.tone(at, { from: hertz(pitch), seconds: seconds + 0.8, gain: 0.2 });
    synth.tone(at, { from: hertz(pitch) * 3, seconds: 0.5, gain: 0.05, pan: 0.3 });
  },
  koto(synth, at, pitch, seconds) {
    synth.tone(at, {
      wave: "sawtooth",
      from: hertz(pitch),
      seconds: seconds + 0.45,
      gain: 0.23,
      cutoff: 5200,
    });
  },
  beam(synth, at, pitch, seconds) {
    const line = {
      from: hertz(pitch),
      seconds: seconds + 0.15,
      attack: 0.05,
      hold: 0.7,
      gain: 0.095,
      cutoff: 6000,
    };
    for (const side of [-1, 1])
      synth.tone(at, { ...line, wave: "sawtooth", cents: 9 * side, pan: 0.4 * side });
  },
  organ(synth, at, pitch, seconds) {
    for (const pipe of [0.5, 1, 2, 3])
      synth.tone(at, { from: hertz(pitch) * pipe, seconds, hold: 0.85, gain: pipe === 1 ? 0.09 : 0.045 });
  },
  horn(synth, at, pitch, seconds) {
    const line = { seconds: seconds + 0.04, attack: 0.025, hold: 0.7, cutoff: 3600 };
    synth.tone(at, { ...line, wave: "sawtooth", from: hertz(pitch - 12), gain: 0.12, cents: -6 });
    synth.tone(at, { ...line, wave: "sawtooth", from: hertz(pitch), gain: 0.07, cents: 6 });
  },
};
