/**
 * Paints what lies on the road: ice, sand, pads, ramps and the warnings of barriers. All the patches of a kind are
 * one path, and their pattern another, so a crowded road takes no more fills than a sparse one.
 */

import { PATCHES } from "../generated/constants.js";
import { PIECE_COLOURS } from "./art/pieces.js";
import { faded, mix, NAMED } from "./colours.js";
import { blend } from "./paints.js";
import { between } from "./road.js";

/** @import { Surface } from "./surface.js" */

/**
 * @typedef {object} Style
 * @property {string} base
 * @property {string} [nearBase] what it darkens to under the runner, where so large a bright shape would flash
 * @property {string} ink of the pattern
 * @property {number} nearAlpha of the pattern close to, where a row of bright ones would flash
 * @property {number[][]} pattern outlines: a share of the way across the patch, then along it, and so on
 * @property {number} inset offset units left bare at each side
 * @property {number} rise offset units, at the far end
 */

const VALUES = 5; // for each patch
const PATTERN_SAMPLES = 36; // from the camera; further off a pattern is only a pixel or two deep
const { barrier, pad, ramp, sand, ice } = PIECE_COLOURS;

/** @param {number} count @param {(along: number, index: number) => number[]} outline */
const repeated = (count, outline) => Array.from({ length: count }, (_, i) => outline(i / count, i));
/** @param {number} at @param {number} point @param {number} deep */
// biome-ignore format: pairs
const chevron = (at, point, deep, side = 0.08) =>
  [side, at, 0.5, at + point, 1 - side, at, 1 - side, at + deep, 0.5, at + point + deep, side, at + deep];

/** @type {Record<string, Style>} */
const LOOKS = {
  ICE: {
    base: faded(mix(ice, "#3aa0ff", 0.55), 0.72),
    ink: mix(ice, NAMED.WHITE, 0.3),
    nearAlpha: 0.16,
    pattern: repeated(7, (at, i) => {
      const across = 0.06 + ((i * 3) % 7) * 0.125;
      const along = at * 0.8;
      return [
        across,
        along,
        across + 0.09,
        along + 0.13,
        across + 0.13,
        along + 0.3,
        across + 0.04,
        along + 0.16,
      ];
    }),
    inset: 0,
    rise: 0,
  },
  SAND: {
    base: mix(sand, NAMED.INK, 0.22),
    ink: mix(sand, "#ffe9b8", 0.4),
    nearAlpha: 0.26,
    // Ridges that the wind has blown in from either side.
    pattern: repeated(8, (at, i) => {
      const [edge, way] = i % 2 ? [0, 1] : [1, -1];
      const reach = way * (0.6 + (i % 3) * 0.14);
      return [
        edge,
        at,
        edge + reach * 0.45,
        at + 0.05,
        edge + reach,
        at + 0.045,
        edge + reach * 0.4,
        at + 0.09,
        edge,
        at + 0.06,
      ];
    }),
    inset: 0,
    rise: 0,
  },
  PAD: {
    base: mix(pad, NAMED.INK, 0.58),
    ink: mix(pad, NAMED.WHITE, 0.2),
    nearAlpha: 0.18,
    pattern: repeated(3, (at) => chevron(at * 0.92 + 0.03, 0.19, 0.14)),
    inset: 3,
    rise: 0,
  },
  RAMP: {
    base: ramp,
    nearBase: mix(ramp, NAMED.INK, 0.7),
    ink: mix(ramp, NAMED.INK, 0.85),
    nearAlpha: 0.3,
    pattern: [
      [0.5, 0.86, 0.8, 0.45, 0.61, 0.45, 0.61, 0.1, 0.39, 0.1, 0.39, 0.45, 0.2, 0.45],
      [0, 0, 0.1, 0, 0.03, 1, 0, 1],
      [0.9, 0, 1, 0, 1, 1, 0.97, 1],
    ],
    inset: 3,
    rise: 26,
  },
  WARNING: {
    base: mix(barrier, NAMED.INK, 0.38),
    ink: mix(barrier, NAMED.INK, 0.68),
    nearAlpha: 1,
    // Slanting stripes, as on the barrier's board. Any stronger, and three lanes of them would flash.
    pattern: repeated(7, (at) => [0, at, 1, at + 0.07, 1, at + 0.13, 0, at + 0.06]),
    inset: 2,
    rise: 0,
  },
};
const STYLES = PATCHES.map((name) => LOOKS[name]);
const RAMP_SIDE = mix(ramp, NAMED.INK, 0.6);

/** @param {Surface} surface @param {Float32Array} values */
export function patches(surface, values) {
  const { ctx } = surface;
  const fills = fillsOf(surface);
  ctx.globalAlpha = 1;
  for (let kind = 0; kind < STYLES.length; kind++) {
    const style = STYLES[kind];
    if (style.rise) fillEach(surface, values, kind, RAMP_SIDE, sides);
    fillEach(surface, values, kind, fills[kind].base, base);
    fillEach(surface, values, kind, fills[kind].ink, pattern);
  }
}

/** Made again whenever the road's paints are.
 * @type {WeakMap<object, {base: string | CanvasGradient, ink: CanvasGradient}[]>} */
const madeFills = new WeakMap();

/** @param {Surface} surface */
function fillsOf(surface) {
  const fills =
    madeFills.get(surface.paints) ??
    STYLES.map(({ base, nearBase, ink, nearAlpha }) => ({
      base: nearBase ? blend(surface, 0.6, base, 0.92, nearBase) : base,
      ink: blend(surface, 0.26, ink, 0.46, faded(ink, nearAlpha)),
    }));
  madeFills.set(surface.paints, fills);
  return fills;
}

/** @typedef {(surface: Surface, values: Float32Array, at: number, style: Style) => void} Outliner */

/** @param {Surface} surface @param {Float32Array} values @param {number} kind
 * @param {string | CanvasGradient} colour @param {Outliner} outline */
function fillEach(surface, values, kind, colour, outline) {
  const { ctx } = surface;
  let any = false;
  for (let at = 3; at < values.length; at += VALUES) {
    if (values[at] !== kind || values[at + 4] <= values[0]) continue;
    if (!any) ctx.beginPath();
    any = true;
    outline(surface, values, at, STYLES[kind]);
  }
  if (!any) return;
  ctx.fillStyle = colour;
  ctx.fill();
}

/**
 * Add a point of the patch at `at` to the path.
 * @param {Surface} surface @param {Float32Array} values @param {number} at @param {Style} style
 * @param {number} across from 0 to 1 @param {number} along @param {boolean} starts an outline
 */
function corner(surface, values, at, style, across, along, starts, rise = style.rise) {
  const sample = values[at + 3] + (values[at + 4] - values[at + 3]) * along - values[0];
  const row = Math.max(0, sample > values[1] ? values[1] + (sample - values[1]) / values[2] : sample);
  const offset = values[at + 1] + style.inset + (values[at + 2] - values[at + 1] - 2 * style.inset) * across;
  between(surface, row, offset, rise * along, starts);
}

/** Its edges follow the road's bend, in more steps close to. @type {Outliner} */
function base(surface, values, at, style) {
  const samples = values[at + 4] - values[at + 3];
  const steps = Math.ceil(samples / (values[at + 3] - values[0] < PATTERN_SAMPLES / 2 ? 4 : 10));
  for (let step = 0; step <= steps; step++) corner(surface, values, at, style, 0, step / steps, step === 0);
  for (let step = steps; step >= 0; step--) corner(surface, values, at, style, 1, step / steps, false);
}

/** @type {Outliner} */
function pattern(surface, values, at, style) {
  const [start, samples] = [values[at + 3] - values[0], values[at + 4] - values[at + 3]];
  for (const outline of style.pattern) {
    const sample = start + samples * outline[1];
    if (sample > PATTERN_SAMPLES || sample < -samples / 4) continue;
    for (let i = 0; i < outline.length; i += 2)
      corner(surface, values, at, style, outline[i], outline[i + 1], i === 0);
  }
}

/** The two triangles under a slope. @type {Outliner} */
function sides(surface, values, at, style) {
  for (let across = 0; across <= 1; across++) {
    corner(surface, values, at, style, across, 0, true);
    corner(surface, values, at, style, across, 1, false);
    corner(surface, values, at, style, across, 1, false, 0);
  }
}
