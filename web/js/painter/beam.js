/**
 * A laser: a string of beads, blended additively into one tapering ribbon with a white core.
 *
 * Python sends where the head has been. Between ticks, every bead is `blend` of the way to the next.
 */

import { COLOURS } from "./codes.js";
import { NAMED, PALETTE } from "./colours.js";
import { glowPicture } from "./effects.js";

/** @import { Context, Easel } from "./easel.js" */

const HEADER = 4; // values before the points
const MOST_BEADS = 256;
const WHITE = COLOURS.indexOf("WHITE");
const HEAD_GLOW = 3.4; // radius, in widths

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
  for (let i = 0; i < count; i++) {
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

/** Add one edge to the path, curving through the points half way between beads.
 * @param {Context} ctx @param {number} from @param {number} to @param {number} spread */
function edge(ctx, from, to, spread) {
  const step = from < to ? 1 : -1;
  let x = xs[from] + edgeXs[from] * spread;
  let y = ys[from] + edgeYs[from] * spread;
  ctx.lineTo(x, y);
  for (let i = from + step; i !== to + step; i += step) {
    const nextX = xs[i] + edgeXs[i] * spread;
    const nextY = ys[i] + edgeYs[i] * spread;
    ctx.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
    x = nextX;
    y = nextY;
  }
  ctx.lineTo(x, y);
}

/** @param {Context} ctx @param {number} count @param {number} spread @param {number} alpha */
function ribbon(ctx, count, spread, alpha) {
  ctx.globalAlpha = alpha;
  ctx.beginPath();
  edge(ctx, 0, count - 1, spread);
  edge(ctx, count - 1, 0, -spread);
  ctx.fill();
}

/** @param {Easel} easel @param {Float32Array} values */
export function beam(easel, values) {
  const { ctx } = easel;
  const [colour, width, alpha] = [values[0], values[1], values[2]];
  const count = thread(values);
  if (count < 2) return;
  taper(count, width);
  ctx.globalCompositeOperation = "lighter";
  ctx.fillStyle = PALETTE[colour];
  ribbon(ctx, count, 2.3, alpha * 0.2);
  ribbon(ctx, count, 1, alpha * 0.8);
  ctx.fillStyle = NAMED.WHITE;
  ribbon(ctx, count, 0.36, alpha);
  const [x, y, radius] = [xs[count - 1], ys[count - 1], width * HEAD_GLOW];
  ctx.drawImage(glowPicture(easel, colour), x - radius, y - radius, 2 * radius, 2 * radius);
  ctx.drawImage(glowPicture(easel, WHITE), x - radius / 2, y - radius / 2, radius, radius);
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
