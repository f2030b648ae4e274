// The sound cues for what is coming. Low means left and high means right, so one loudspeaker is enough.

import { Cue } from "../generated/constants.js";
import { hertz, note } from "./pitch.js";

/** @type {(side: number) => number} */
const pitchOf = (side) => hertz(note(side < 0 ? "E4" : side > 0 ? "E6" : "E5"));

/** A voice and a rhythm, on the side of the way out. Each note slides to `slide` times its pitch.
 * @type {(wave: OscillatorType, delays: number[], seconds: number, slide?: number) => import("./effects.js").Effect} */
const warning =
  (wave, delays, seconds, slide = 1) =>
  (synth, at, side) => {
    const [from, gain] = [pitchOf(side), wave === "sine" ? 0.4 : 0.22];
    for (const delay of delays)
      synth.tone(at + delay, { wave, from, to: from * slide, seconds, hold: 0.7, gain, pan: side });
  };

/** @type {Record<number, import("./effects.js").Effect>} */
export const WARNING_EFFECTS = {
  [Cue.BEND_AHEAD]: (synth, at, sharpness, side) =>
    warning("sine", [0, 0.1, 0.2, 0.3].slice(0, sharpness), 0.07)(synth, at, side, 0),
  [Cue.BARRIER_AHEAD]: warning("square", [0], 0.32),
  [Cue.SAND_AHEAD]: warning("sawtooth", [0, 0.18], 0.15, 0.8),
  [Cue.ICE_AHEAD]: warning("sine", [0], 0.4, 1.5),
  [Cue.NARROW_AHEAD]: warning("square", [0, 0.14, 0.28], 0.1, 0.8),
  [Cue.STRIKE_AHEAD]: warning("sawtooth", [0], 0.4, 1.2),
};
