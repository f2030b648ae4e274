// The sounds of a fight with a gunship. A laser that is stopped fizzes on the shield, and rings on a hatch.

import { Cue } from "../generated/constants.js";
import { hertz, note } from "./pitch.js";

const LANE_PAN = 0.6;
const FUSE = 0.6; // seconds from the last hit to the blast, as in `view/explosion.py`
// Seconds after a mark: they quicken up to the strike, which is at 1.1.
const ALARMS = [0, 0.26, 0.48, 0.66, 0.8, 0.91, 1];

/** @param {number} side */
const panOf = (side) => Math.max(-1, Math.min(1, side)) * LANE_PAN;

/** @type {Record<number, import("./effects.js").Effect>} */
export const FIGHT_EFFECTS = {
  // Engines pass overhead, a horn sounds twice, and the tether drags the pitch down.
  [Cue.SHIP_COMES](synth, at) {
    synth.hiss(at, {
      filter: "lowpass",
      from: 2400,
      to: 150,
      attack: 0.3,
      hold: 0.4,
      seconds: 1.6,
      gain: 0.45,
    });
    const horn = { hold: 0.7, seconds: 0.42, gain: 0.11, cutoff: 1800 };
    for (const delay of [0, 0.5])
      for (const name of ["E2", "B2", "F3"])
        synth.tone(at + delay, { ...horn, wave: "sawtooth", from: hertz(note(name)) });
    synth.tone(at + 1, { wave: "triangle", from: 620, to: 70, hold: 0.5, seconds: 0.6, gain: 0.3 });
  },
  [Cue.MARK](synth, at, lane) {
    const alarm = {
      from: 990,
      to: 740,
      hold: 0.7,
      seconds: 0.08,
      gain: 0.15,
      cutoff: 5000,
      pan: panOf(lane),
    };
    for (const delay of ALARMS) synth.tone(at + delay, { ...alarm, wave: "square" });
  },
  [Cue.STRIKE]: strike,
  [Cue.STRUCK](synth, at, lane) {
    strike(synth, at, lane);
    boom(synth, at, 0.6, 0.45);
    for (const cents of [0, 70])
      synth.tone(at, { wave: "square", from: 330, to: 45, cents, hold: 0.4, seconds: 0.6, gain: 0.13 });
  },
  [Cue.HATCHES](synth, at, open) {
    const [from, to] = open ? [180, 520] : [420, 110];
    synth.tone(at, { wave: "sawtooth", from, to, hold: 0.6, seconds: 0.14, gain: 0.14, cutoff: 1800 });
    synth.hiss(at + 0.1, { from: open ? 4200 : 500, q: 2, seconds: open ? 0.25 : 0.1, gain: 0.45 });
  },
  [Cue.HATCH_COUNT](synth, at, beats) {
    const from = hertz(note(beats ? "A4" : "A5"));
    synth.tone(at, {
      wave: "square",
      from,
      hold: 0.4,
      seconds: beats ? 0.07 : 0.3,
      gain: 0.13,
      cutoff: 3500,
    });
  },
  [Cue.SHIELDED](synth, at, _, side) {
    synth.tone(at, { from: 520, to: 130, hold: 0.3, seconds: 0.3, gain: 0.28, pan: panOf(side) });
    synth.hiss(at, { from: 5200, to: 1400, q: 6, seconds: 0.35, gain: 0.5, pan: panOf(side) });
  },
  [Cue.SHUT_OUT](synth, at, place, side) {
    for (const from of [1900 + 60 * place, 2810, 4270])
      synth.tone(at, { from, to: from * 0.8, seconds: 0.26, gain: 0.09, pan: panOf(side) });
  },
  // The runner is let go, fire runs along the hull, and the blast ends on a chord.
  [Cue.SHIP_DESTROYED](synth, at) {
    synth.tone(at, {
      wave: "sawtooth",
      from: 110,
      to: 1760,
      hold: 0.8,
      seconds: FUSE,
      gain: 0.1,
      cutoff: 6000,
    });
    for (let i = 0; i < 5; i++) boom(synth, at + (i * FUSE) / 6, 0.25, 0.3, i % 2 ? 0.6 : -0.6);
    boom(synth, at + FUSE, 2.1, 0.8);
    for (let i = 1; i < 5; i++) boom(synth, at + FUSE + i * 0.27, 0.5, 0.3 - i * 0.05, i % 2 ? -0.7 : 0.7);
    const chord = { attack: 0.05, hold: 0.4, seconds: 1.4, gain: 0.06, cutoff: 4000 };
    for (const name of ["E4", "B4", "E5", "B5"])
      synth.tone(at + FUSE + 0.3, { ...chord, wave: "square", from: hertz(note(name)) });
  },
};

/** @type {(synth: import("./synth.js").Synth, at: number, lane: number) => void} */
function strike(synth, at, lane) {
  const pan = panOf(lane);
  synth.tone(at, { wave: "sawtooth", from: 1400, to: 60, seconds: 0.45, gain: 0.22, cutoff: 5000, pan });
  synth.hiss(at, { from: 4000, to: 300, hold: 0.2, seconds: 0.5, gain: 0.4, pan });
}

/** @type {(synth: import("./synth.js").Synth, at: number, seconds: number, gain: number, pan?: number) => void} */
function boom(synth, at, seconds, gain, pan = 0) {
  synth.hiss(at, { filter: "lowpass", from: 3600, to: 90, hold: 0.15, seconds, gain, pan });
  synth.tone(at, { from: 130, to: 30, hold: 0.15, seconds, gain: gain * 0.7 });
}
