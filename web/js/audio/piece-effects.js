// The sounds of the road's pieces. What helps rises in pitch, and what hinders falls.

import { Cue } from "../generated/constants.js";
import { hertz, note } from "./pitch.js";

const LANE_PAN = 0.5;

/** @type {Record<number, import("./effects.js").Effect>} */
export const PIECE_EFFECTS = {
  [Cue.PAD](synth, at, _, lane) {
    const pan = lane * LANE_PAN;
    const [from, to] = [hertz(note("E4")), hertz(note("E6"))];
    synth.tone(at, { wave: "sawtooth", from, to, seconds: 0.34, hold: 0.5, gain: 0.15, cutoff: 6000, pan });
    synth.hiss(at, { from: 900, to: 7000, q: 2, attack: 0.1, seconds: 0.4, gain: 0.28, pan });
  },
  [Cue.CRASH](synth, at, _, lane) {
    synth.tone(at, { wave: "square", from: 150, to: 40, seconds: 0.3, gain: 0.36, cutoff: 900 });
    synth.hiss(at, { filter: "lowpass", from: 5000, to: 400, seconds: 0.22, gain: 0.55 });
    clatter(synth, at + 0.08, [620, 470, 350], lane * LANE_PAN);
  },
  [Cue.SHATTER](synth, at, _, side) {
    synth.hiss(at, { filter: "highpass", from: 1800, to: 6000, seconds: 0.3, gain: 0.3 });
    clatter(synth, at, [700, 930, 1240], Math.max(-1, Math.min(1, side)) * LANE_PAN);
  },
  [Cue.TAKE_OFF](synth, at, seconds) {
    synth.tone(at, { wave: "triangle", from: 160, to: 700, seconds: 0.24, hold: 0.4, gain: 0.36 });
    const flight = Math.max(0.2, seconds);
    synth.hiss(at, { from: 2600, to: 800, q: 4, attack: flight / 3, seconds: flight, gain: 0.3 });
  },
  [Cue.TOUCH_DOWN](synth, at) {
    for (const delay of [0, 0.05]) synth.tone(at + delay, { from: 150, to: 48, seconds: 0.14, gain: 0.32 });
    synth.hiss(at, { from: 1200, to: 500, seconds: 0.1, gain: 0.3 });
  },
  [Cue.SAND_STEP](synth, at, rush) {
    const gain = 0.2 + 0.2 * Math.min(1, rush);
    synth.hiss(at, { from: 3400, to: 1300, q: 0.5, attack: 0.03, seconds: 0.24, gain });
  },
  [Cue.ICE_STEP](synth, at, skid, side) {
    const pan = Math.max(-1, Math.min(1, side)) * LANE_PAN;
    synth.tone(at, { from: hertz(note(Math.random() < 0.5 ? "B6" : "E7")), seconds: 0.25, gain: 0.06, pan });
    const scrape = { from: 5200, to: 4200, q: 9, attack: 0.04, hold: 0.5, seconds: 0.3, pan };
    synth.hiss(at, { ...scrape, gain: 0.15 + 0.45 * skid });
  },
  // Two tones that close in on one another, from either side.
  [Cue.NARROWS](synth, at) {
    const closing = { to: hertz(note("B4")), seconds: 0.4, hold: 0.6, gain: 0.16 };
    synth.tone(at, { ...closing, wave: "triangle", from: hertz(note("E4")), pan: -0.8 });
    synth.tone(at, { ...closing, wave: "triangle", from: hertz(note("G5")), pan: 0.8 });
  },
};

/** Planks knocking together.
 * @type {(synth: import("./synth.js").Synth, at: number, pitches: number[], pan: number) => void} */
function clatter(synth, at, pitches, pan) {
  for (const [index, from] of pitches.entries())
    synth.tone(at + index * 0.06, { wave: "triangle", from, to: from * 0.7, seconds: 0.07, gain: 0.22, pan });
}
