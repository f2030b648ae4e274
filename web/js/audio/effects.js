// The recipes for every short sound. Each is given a synth, the time to start, and the two numbers of its cue.

import { Cue } from "../generated/constants.js";
import { FIGHT_EFFECTS } from "./fight-effects.js";
import { PIECE_EFFECTS } from "./piece-effects.js";
import { hertz, note, scaleNote } from "./pitch.js";
import { WARNING_EFFECTS } from "./warning-effects.js";

/**
 * @typedef {import("./synth.js").Synth} Synth
 * @typedef {(synth: Synth, at: number, a: number, b: number) => void} Effect
 */

const STEREO_WIDTH = 0.8; // how far to one side the kerb is heard
const LASER_SPACING = 0.045; // seconds between the lasers of a volley
const RECORD_DELAY = 0.55; // seconds: the finish, a record and a medal can come together, and take turns
const MEDAL_DELAY = 1.5;

/** @type {Record<number, Effect>} */
export const EFFECTS = {
  [Cue.STEP](synth, at, rush, offRoad) {
    const gain = 0.1 + 0.12 * Math.min(1, rush);
    synth.tone(at, { from: 130, to: 55, seconds: 0.08, gain });
    if (offRoad) synth.hiss(at, { from: 900, to: 400, q: 0.6, seconds: 0.17, gain: gain * 3 });
    else synth.hiss(at, { from: 1700, q: 1.5, seconds: 0.045, gain });
  },
  [Cue.CATCH](synth, at) {
    synth.hiss(at, { from: 700, to: 4200, q: 3, attack: 0.07, seconds: 0.3, gain: 0.3 });
  },
  [Cue.EDGE](synth, at, _, side) {
    const rattle = { from: hertz(note("B2")), seconds: 0.06, gain: 0.16, cutoff: 1800, pan: panOf(side) };
    for (const delay of [0, 0.06, 0.12]) synth.tone(at + delay, { ...rattle, wave: "square" });
  },
  [Cue.STUMBLE](synth, at, _, side) {
    synth.tone(at, { wave: "triangle", from: 170, to: 45, seconds: 0.25, gain: 0.45 });
    synth.hiss(at, { from: 1500, to: 250, q: 0.7, seconds: 0.4, gain: 0.6, pan: panOf(side) });
  },
  [Cue.COUNT](synth, at) {
    brass(synth, at, note("B4"), 0.18);
  },
  [Cue.GO](synth, at) {
    for (const name of ["E5", "B5", "E6"]) brass(synth, at, note(name), 0.55, 0.09);
    synth.hiss(at, { from: 500, to: 6000, attack: 0.03, seconds: 0.6, gain: 0.2 });
  },
  [Cue.SPLIT](synth, at, gapMs) {
    const [first, second] = gapMs > 0 ? ["B4", "G4"] : ["B5", "E6"]; // down when behind, up when ahead
    bell(synth, at, note(first));
    bell(synth, at + 0.09, note(second));
  },
  [Cue.PASS](synth, at, rank) {
    synth.hiss(at, { from: 3200, to: 500, q: 1.2, seconds: 0.35, gain: 0.25 });
    for (const step of [0, 1, 2]) bell(synth, at + 0.08 + step * 0.06, scaleNote("E5", rank + 2 * step));
  },
  [Cue.FINISH](synth, at) {
    phrase(synth, at, 0.07, ["G4", "B4", "D5"], ["G5", "D5"], 0.35);
    synth.hiss(at, { filter: "highpass", from: 5000, seconds: 0.9, gain: 0.14 });
  },
  [Cue.RECORD](synth, at) {
    phrase(synth, at + RECORD_DELAY, 0.11, ["D5", "E5", "G5", "A5"], ["B5", "G5", "D5", "G4"], 0.8);
  },
  [Cue.MEDAL](synth, at, rank) {
    const degrees = 3 + 2 * rank; // the better the medal, the longer and higher the run
    for (let degree = 1; degree <= degrees; degree++)
      bell(synth, at + MEDAL_DELAY + degree * 0.07, scaleNote("E5", degree));
  },
  [Cue.TROPHY](synth, at, rank) {
    synth.hiss(at, { from: 400, to: 5000, attack: 0.35, seconds: 0.5, gain: 0.15 });
    phrase(synth, at + 0.1, 0.12, ["D5", "D5", "D5"], ["G5", "D5", "B4"], 0.4);
    phrase(synth, at + 0.9, 0.14, ["E5", "G5", "A5"], ["B5", "G5", "D5", "G4"], 1.1);
    for (let degree = 1; degree <= 4 + 2 * rank; degree++)
      bell(synth, at + 1.4 + degree * 0.06, scaleNote("E5", degree));
  },
  [Cue.LOCK](synth, at, held, side) {
    const from = hertz(scaleNote("E5", held - 1));
    synth.tone(at, { wave: "triangle", from, seconds: 0.16, hold: 0.3, gain: 0.3, pan: panOf(side) });
    synth.hiss(at, { filter: "highpass", from: 6000, seconds: 0.02, gain: 0.1 });
  },
  [Cue.LAPSE](synth, at, _, side) {
    synth.tone(at, { wave: "triangle", from: 392, to: 196, seconds: 0.22, gain: 0.2, pan: panOf(side) });
  },
  [Cue.FIRE](synth, at, size) {
    synth.tone(at, { from: 160, to: 50, seconds: 0.25, gain: 0.15 + 0.03 * size });
    for (let laser = 0; laser < size; laser++) {
      const pan = (laser % 2 ? -1 : 1) * (0.2 + 0.08 * laser); // they fan out to either side
      const zap = {
        from: 2400 + 180 * laser,
        to: 260,
        seconds: 0.34,
        hold: 0.2,
        gain: 0.1,
        cutoff: 7000,
        pan,
      };
      synth.tone(at + laser * LASER_SPACING, { ...zap, wave: "sawtooth" });
    }
  },
  [Cue.HIT](synth, at, place, side) {
    const from = hertz(scaleNote("E4", place - 1));
    synth.tone(at, { wave: "square", from, seconds: 0.14, gain: 0.13, cutoff: 4000, pan: panOf(side) });
    synth.hiss(at, { from: 3200, to: 900, seconds: 0.1, gain: 0.3, pan: panOf(side) });
  },
  [Cue.DESTROYED](synth, at, armour, side) {
    const seconds = 0.2 + 0.14 * armour;
    synth.hiss(at, { filter: "lowpass", from: 2600, to: 140, seconds, gain: 0.3, pan: panOf(side) });
    synth.tone(at, { from: 120, to: 38, seconds, gain: 0.2 });
  },
  [Cue.LANDED](synth, at, size) {
    const seconds = 0.3 + 0.08 * size;
    synth.hiss(at, { from: 300, to: 5000, q: 2, attack: seconds / 3, seconds, gain: 0.2 + 0.04 * size });
    if (size >= 6) for (const name of ["E5", "B5", "E6"]) bell(synth, at + 0.08, note(name));
  },
  ...PIECE_EFFECTS,
  ...FIGHT_EFFECTS,
  ...WARNING_EFFECTS,
};

/**
 * A menu's tick.
 * @param {Synth} synth
 * @param {number} at
 */
export function click(synth, at) {
  synth.tone(at, { wave: "triangle", from: hertz(note("B5")), seconds: 0.07, gain: 0.18 });
}

/** @param {number} side */
export function panOf(side) {
  return Math.max(-1, Math.min(1, side)) * STEREO_WIDTH;
}

/** @type {(synth: Synth, at: number, pitch: number, seconds: number, gain?: number) => void} */
function brass(synth, at, pitch, seconds, gain = 0.15) {
  synth.tone(at, { wave: "square", from: hertz(pitch), seconds, hold: 0.55, gain, cutoff: 5000 });
}

/** @type {(synth: Synth, at: number, pitch: number) => void} */
function bell(synth, at, pitch) {
  synth.tone(at, { from: hertz(pitch), seconds: 0.6, gain: 0.17 });
  synth.tone(at, { from: hertz(pitch) * 3, seconds: 0.2, gain: 0.04 });
}

/**
 * A run of notes, `beat` seconds each, that lands on a chord.
 * @type {(synth: Synth, at: number, beat: number, run: string[], chord: string[], seconds: number) => void}
 */
function phrase(synth, at, beat, run, chord, seconds) {
  for (const [index, name] of run.entries()) brass(synth, at + index * beat, note(name), beat * 1.2);
  for (const name of chord) brass(synth, at + run.length * beat, note(name), seconds, 0.085);
}
