/** The colours that do not depend on the theme, and the sums done on colours. All are `#rrggbb`. */

import { COLOURS } from "../generated/constants.js";

/** @type {Record<string, string>} */
export const NAMED = {
  INK: "#070a1a",
  PANEL: "#0e1430",
  TEXT: "#eef3ff",
  DIM: "#9aa8d4",
  CYAN: "#35e6ff",
  MAGENTA: "#ff3fa4",
  AMBER: "#ffc24a",
  GREEN: "#5dffa8",
  RED: "#ff6b7a",
  WHITE: "#ffffff",
  VIOLET: "#a67bff",
  BRONZE: "#d98a52",
  SILVER: "#c9d6ee",
  TRAIL: "#35e6ff",
  INNER_LASER: "#ff3fa4",
  MIDDLE_LASER: "#a67bff",
  OUTER_LASER: "#35e6ff",
};

// biome-ignore format: neighbours in the list are far apart in hue
export const GHOSTS = [
  "#ffd75e", "#6dffb0", "#c79bff", "#ff8f7a", "#7ab8ff", "#f4f7ff", "#ff8ad8", "#c6ff5e",
  "#ffa53d", "#4fe0d0", "#8f8cff", "#ff5f7d", "#d9c7a0", "#58d66b", "#e86bff", "#a8e6ff",
];

/** Colours by the number in a command. @param {Record<string, string>} worn those of the runner's look */
export const paletteWith = (worn) => [
  ...COLOURS.slice(0, -1).map((name) => worn[name] ?? NAMED[name]),
  ...GHOSTS,
];

export const PALETTE = paletteWith({});

/** @param {number} value from 0 to 255 */
const hex = (value) => Math.round(value).toString(16).padStart(2, "0");

/** @param {string} colour @param {number} alpha */
export const faded = (colour, alpha) => colour + hex(alpha * 255);

/** @param {string} from @param {string} to @param {number} share */
export function mix(from, to, share) {
  const channel = (/** @type {number} */ at) => {
    const start = Number.parseInt(from.slice(at, at + 2), 16);
    return hex(start + (Number.parseInt(to.slice(at, at + 2), 16) - start) * share);
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}

export const RECEDING = 0.74; // how far towards ink high contrast takes the scenery
/** @type {Record<string, string>} */
const RECEDED = {};

/** @param {string} colour it may end in an alpha */
export function receded(colour) {
  RECEDED[colour] ??= mix(colour, NAMED.INK, RECEDING) + colour.slice(7);
  return RECEDED[colour];
}

/** @typedef {[at: number, colour: string][]} Stops */

/** @param {CanvasGradient} gradient @param {Stops} stops */
function graded(gradient, stops) {
  for (const [at, colour] of stops) gradient.addColorStop(at, colour);
  return gradient;
}

/** @param {import("./surface.js").Context} ctx @param {number} top @param {number} bottom @param {Stops} stops */
export const downwards = (ctx, top, bottom, stops) =>
  graded(ctx.createLinearGradient(0, top, 0, bottom), stops);

/** @type {(ctx: import("./surface.js").Context, top: number, from: string, bottom: number, to: string) => CanvasGradient} */
export const twoTone = (ctx, top, from, bottom, to) =>
  downwards(ctx, top, bottom, [
    [0, from],
    [1, to],
  ]);

/**
 * Paint a soft oval of light.
 * @param {import("./surface.js").Context} ctx
 * @param {number} x @param {number} y @param {number} across @param {number} down
 * @param {string} colour @param {number} alpha
 */
export function haze(ctx, x, y, across, down, colour, alpha) {
  ctx.save();
  ctx.transform(across, 0, 0, down, x, y);
  ctx.fillStyle = graded(ctx.createRadialGradient(0, 0, 0, 0, 0, 1), [
    [0, faded(colour, alpha)],
    [0.3, faded(colour, alpha * 0.52)],
    [0.62, faded(colour, alpha * 0.14)],
    [1, faded(colour, 0)],
  ]);
  ctx.fillRect(-1, -1, 2, 2);
  ctx.restore();
}
