/**
 * A laser: a string of beads, blended additively into one tapering ribbon with a white core.
 *
 * Python sends where the head has been. Between ticks, every bead is `blend` of the way to the next.
 */

import { NAMED, PALETTE } from "./colours.js";
import { flarePicture } from "./effects.js";

/** @import { Context, Easel } from "./easel.js" */

const HEADER = 4; // values before the points
const MOST_BEADS = 256;
const BEADS_SHOWN = 8; // further back they are lost in the core
const BEAD_RADIUS = 0.44; // in widths
const HALO = 1.1; // widths
const HEAD_GLOW = 3.2; // radius, in widths

// Each bead's place, and the vector from it to the ribbon's edge.
const [xs, ys, edgeXs, edgeYs] = Array.from({ length: 4 }, () => new Float32Array(MOST_BEADS));

/** Work out the beads, and say how many there are. @param {Float32Array} values */
function thread(values) {
  const blend = values[3];
  const count = Math.min(MOST_BEADS, (values.length - HEADER) / 2 - 1);
  for (let i = 0, at = values.length - 2 * count - 2; i < count; i++, at += 2) {
    xs[i] = values[at] + (values[at + 2] - values[at]) * blend;
    ys[i] = values[at + 1] + (values[at + 3] - values[at + 1]) * blend;
  }
  return count;
}

/** The ribbon swells from nothing at the tail to `width` just behind the head.
 * @param {number} count @param {number} width */
function taper(count, width) {
  for (let i = count - 1; i >= 0; i -= 2) {
    const before = Math.max(0, i - 1);
    const after = Math.min(count - 1, i + 1);
    const alongX = xs[after] - xs[before];
    const alongY = ys[after] - ys[before];
    const along = i / (count - 1);
    const reach = (width * along * (2 - along)) / 2 / (Math.sqrt(alongX * alongX + alongY * alongY) || 1);
    edgeXs[i] = -alongY * reach;
    edgeYs[i] = alongX * reach;
  }
}

/** Add one edge to the path, curving through the points half way between every other bead.
 * @param {Context} ctx @param {number} from @param {number} to @param {number} spread */
function edge(ctx, from, to, spread) {
  const stride = from < to ? 2 : -2;
  let x = xs[from] + edgeXs[from] * spread;
  let y = ys[from] + edgeYs[from] * spread;
  ctx.lineTo(x, y);
  for (let i = from + stride; i !== to + stride; i += stride) {
    const nextX = xs[i] + edgeXs[i] * spread;
    const nextY = ys[i] + edgeYs[i] * spread;
    ctx.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
    x = nextX;
    y = nextY;
  }
  ctx.lineTo(x, y);
}

/** @param {Context} ctx @param {number} head @param {number} spread */
function ribbon(ctx, head, spread) {
  ctx.beginPath();
  edge(ctx, head % 2, head, spread);
  edge(ctx, head, head % 2, -spread);
}

/** Add the beads that lie on the ribbon's middle line. @param {Context} ctx @param {number} head @param {number} width */
function beads(ctx, head, width) {
  for (let i = head; i > 3 && i > head - 2 * BEADS_SHOWN; i -= 2) {
    const x = (xs[i] + xs[i - 2]) / 2;
    const y = (ys[i] + ys[i - 2]) / 2;
    ctx.moveTo(x, y);
    ctx.arc(x, y, (width * BEAD_RADIUS * i) / head, 2 * Math.PI, 0, true);
  }
}

/** @param {Easel} easel @param {Float32Array} values */
export function beam(easel, values) {
  const { ctx } = easel;
  const colour = values[0];
  const width = values[1];
  const alpha = values[2];
  const head = thread(values) - 1;
  if (head < 2) return;
  taper(head + 1, width);
  ctx.globalCompositeOperation = "lighter";
  ctx.fillStyle = PALETTE[colour];
  ribbon(ctx, head, 0.95);
  ctx.strokeStyle = PALETTE[colour];
  ctx.lineWidth = width * HALO;
  ctx.lineJoin = "round";
  ctx.globalAlpha = alpha * 0.2;
  ctx.stroke();
  ctx.lineJoin = "miter";
  ctx.globalAlpha = alpha;
  ctx.fill();
  ctx.fillStyle = NAMED.WHITE;
  ribbon(ctx, head, 0.36);
  beads(ctx, head, width);
  ctx.fill();
  const radius = width * HEAD_GLOW;
  ctx.drawImage(flarePicture(easel, colour), xs[head] - radius, ys[head] - radius, 2 * radius, 2 * radius);
  ctx.globalCompositeOperation = "source-over";
}

/** The same laser in one path: a coloured thread, with a white dot for each bead.
 * @param {Easel} easel @param {Float32Array} values */
export function thinBeam({ ctx }, values) {
  const count = thread(values);
  if (count < 2) return;
  ctx.globalCompositeOperation = "lighter";
  ctx.beginPath();
  for (let i = 0; i < count; i++) ctx.lineTo(xs[i], ys[i]);
  ctx.globalAlpha = values[2] * 0.5;
  ctx.strokeStyle = PALETTE[values[0]];
  ctx.lineWidth = values[1];
  ctx.stroke();
  ctx.strokeStyle = NAMED.WHITE;
  ctx.lineWidth = 1;
  ctx.stroke();
  ctx.globalCompositeOperation = "source-over";
}
