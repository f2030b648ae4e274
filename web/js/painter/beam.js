/**
 * A laser: a string of beads, blended additively into one tapering ribbon with a white core.
 *
 * Python sends where the head has been. Between ticks, every point is `blend` of the way to the next.
 */

import { NAMED, PALETTE } from "./colours.js";
import { flarePicture } from "./effects.js";

/** @import { Context, Surface } from "./surface.js" */

const HEADER = 4; // values before the points
const MOST_POINTS = 256;
const CORE_SHARE = 0.72; // of the length, from the head

// In widths.
const HALO = 1.1;
const CORE = 0.3;
const BEAD = 0.66;
const HEAD_GLOW = 3.2;

// Points along the laser from its head, and the vector from each to the ribbon's edge.
const [xs, ys, edgeXs, edgeYs] = Array.from({ length: 4 }, () => new Float32Array(MOST_POINTS));

/** Take every `stride`th point, and say how many that is. @param {Float32Array} values @param {number} stride */
function takePoints(values, stride) {
  const blend = values[3];
  let count = 0;
  for (let at = values.length - 4; at >= HEADER && count < MOST_POINTS; at -= 2 * stride, count++) {
    xs[count] = values[at] + (values[at + 2] - values[at]) * blend;
    ys[count] = values[at + 1] + (values[at + 3] - values[at + 1]) * blend;
  }
  return count;
}

/** Narrow the ribbon from `width` at the head to nothing at the tail, and say how long it is.
 * @param {number} tail @param {number} width */
function taper(tail, width) {
  let length = 0;
  for (let i = 0; i <= tail; i++) {
    const before = i && i - 1;
    const after = i < tail ? i + 1 : tail;
    const alongX = xs[after] - xs[before];
    const alongY = ys[after] - ys[before];
    const span = Math.sqrt(alongX * alongX + alongY * alongY) || 1;
    const reach = (width * (1 - (i * i) / (tail * tail))) / 2 / span;
    length += span / 2;
    edgeXs[i] = -alongY * reach;
    edgeYs[i] = alongX * reach;
  }
  return length;
}

/** Add a smooth line along the laser to a path. `side` is -1 or 1 for an edge, and 0 for the middle.
 * @param {CanvasPath} path @param {number} from @param {number} to @param {number} side */
function along(path, from, to, side) {
  const step = from < to ? 1 : -1;
  let x = xs[from] + edgeXs[from] * side;
  let y = ys[from] + edgeYs[from] * side;
  if (side) path.lineTo(x, y);
  else path.moveTo(x, y);
  for (let i = from + step; i !== to + step; i += step) {
    const nextX = xs[i] + edgeXs[i] * side;
    const nextY = ys[i] + edgeYs[i] * side;
    path.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
    x = nextX;
    y = nextY;
  }
}

/** @param {Context} ctx @param {number} tail @param {string} colour @param {number} alpha */
function ribbon(ctx, tail, colour, alpha) {
  ctx.beginPath();
  along(ctx, 0, tail, 1);
  along(ctx, tail, 0, -1);
  ctx.fillStyle = ctx.strokeStyle = colour;
  ctx.globalAlpha = alpha * 0.2;
  ctx.stroke();
  ctx.globalAlpha = alpha;
  ctx.fill();
}

/** The beads, about one a tick, are the cores stroked again, in dashes of no length with round ends.
 * @param {Context} ctx @param {Path2D} cores @param {number} width @param {number} alpha @param {number} spacing */
function strokeCores(ctx, cores, width, alpha, spacing) {
  ctx.strokeStyle = NAMED.WHITE;
  ctx.lineWidth = width * CORE;
  ctx.stroke(cores);
  ctx.setLineDash([0, spacing]);
  ctx.lineWidth = width * BEAD;
  ctx.globalAlpha = alpha * 0.45;
  ctx.stroke(cores);
}

/** Lasers of one width and alpha. All their cores are one path.
 * @param {Surface} surface @param {Float32Array[]} lasers */
export function beams(surface, lasers) {
  const { ctx } = surface;
  const width = lasers[0][1];
  const alpha = lasers[0][2];
  const radius = width * HEAD_GLOW;
  const cores = new Path2D();
  let length = 0;
  let ticks = 0;
  ctx.save();
  // Light added to sand or snow would be plain white, so by day the ribbon is painted on.
  ctx.globalCompositeOperation = surface.look.daylight ? "source-over" : "lighter";
  ctx.lineCap = ctx.lineJoin = "round";
  ctx.lineWidth = width * HALO;
  for (const values of lasers) {
    // Every other point is enough for a curve, and steps over the zigzag in the laser's rule.
    const tail = takePoints(values, 2) - 1;
    if (tail < 1) continue;
    length += taper(tail, width);
    ticks += 2 * tail;
    ribbon(ctx, tail, surface.palette[values[0]], alpha);
    ctx.drawImage(flarePicture(surface, values[0]), xs[0] - radius, ys[0] - radius, 2 * radius, 2 * radius);
    along(cores, 0, Math.ceil(tail * CORE_SHARE), 0);
  }
  if (ticks) strokeCores(ctx, cores, width, alpha, Math.max(width, length / ticks));
  ctx.restore();
}

/** It waits for `finishBeams`, with any like it that follow. @param {Surface} surface @param {Float32Array} values */
export function beam(surface, values) {
  const first = surface.beams[0];
  if (first && (first[1] !== values[1] || first[2] !== values[2])) finishBeams(surface);
  surface.beams.push(values);
}

/** @param {Surface} surface */
export function finishBeams(surface) {
  beams(surface, surface.beams.splice(0));
}

/** The same laser in one path: a coloured line with a white core.
 * @param {Surface} surface @param {Float32Array} values */
export function thinBeam({ ctx }, values) {
  const count = takePoints(values, 1);
  ctx.beginPath();
  for (let i = 0; i < count; i++) ctx.lineTo(xs[i], ys[i]);
  ctx.globalAlpha = values[2] * 0.5;
  ctx.strokeStyle = PALETTE[values[0]];
  ctx.lineWidth = values[1];
  ctx.stroke();
  ctx.strokeStyle = NAMED.WHITE;
  ctx.lineWidth = 1;
  ctx.stroke();
}
