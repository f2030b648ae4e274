/**
 * The far ground of each theme. The horizon is y = 0, and the units are the sky's. Each ends in the look's own
 * ground colour at `depth`, and meets itself at its ends.
 */

import { seededRandom } from "../bake.js";
import { downwards, faded, haze, mix } from "../colours.js";
import { shape } from "./shape.js";

/** @import { Context } from "../surface.js" */
/** @import { Look } from "../looks.js" */
/** @typedef {(ctx: Context, width: number, depth: number, look: Look) => void} GroundArt */

/** Level ground that takes the fog's colour in the distance. @type {GroundArt} */
function plain(ctx, width, depth, { sky: [, , fog], ground }) {
  ctx.fillStyle = downwards(ctx, 0, depth, [
    [0, mix(fog, ground, 0.45)],
    [0.2, mix(fog, ground, 0.8)],
    [0.8, ground],
  ]);
  ctx.fillRect(-1, 0, width + 2, depth + 1);
}

/** Long, low patches, which are smaller and closer together in the distance.
 * @param {Context} ctx @param {number} width @param {number} count @param {string} colour @param {number} rise */
function drifts(ctx, width, count, colour, rise) {
  const random = seededRandom(count);
  for (let i = 0; i < count; i++) {
    const y = 1.5 + random() ** 2 * 22;
    const half = 4 + random() * (8 + y);
    const x = half + random() * (width - 2 * half);
    shape(ctx, `M${x - half} ${y}q${half * 0.7} ${-rise * (1 + y / 7)} ${2 * half} 0Z`, colour);
  }
}

/** It glitters under the moon, and mirrors the city's lights. @type {GroundArt} */
export function water(ctx, width, depth, look) {
  plain(ctx, width, depth, look);
  const random = seededRandom(5);
  for (let x = 4; x < width - 4; x += 2 + random() * 7) {
    const [colour, length] = [
      [look.accent, look.neon, look.sky[2]][Math.floor(random() * 3)],
      5 + random() * 16,
    ];
    for (let y = 0.6; y < length; y += 1.1) {
      ctx.fillStyle = faded(colour, 0.55 * (1 - y / length));
      ctx.fillRect(x - random() * 1.6, y, 1 + random() * 2, 0.5);
    }
  }
  for (let i = 0; i < 70; i++) {
    const y = 1 + random() ** 2 * 36;
    const length = 2 + random() * (6 + y * 0.3);
    ctx.fillStyle = faded("#ffe6f0", 0.6 * (1 - y / 40));
    ctx.fillRect(width / 2 + 48 + (random() - random()) * (14 + y * 0.4) - length / 2, y, length, 0.4);
  }
}

/** Sand, snow or grass, in the sun. @type {GroundArt} */
export function rolling(ctx, width, depth, look) {
  plain(ctx, width, depth, look);
  drifts(ctx, width, 46, faded(look.shade, 0.2), 1.3);
  drifts(ctx, width, 30, faded(look.grain.colour, 0.4), 0.9);
}

/** Molten metal, between plates of crust. @type {GroundArt} */
export function melt(ctx, width, depth, look) {
  plain(ctx, width, depth, look);
  drifts(ctx, width, 40, look.accent, 0.6);
  drifts(ctx, width, 110, look.shade, 1.1);
}

/** A planet, far below. Its edge curves away, so this one does not meet itself. @type {GroundArt} */
export function planet(ctx, width, depth, { ground }) {
  const limb = `M-1 ${depth + 1}V26Q${width / 2}-26 ${width + 1} 26V${depth + 1}Z`;
  const air = downwards(ctx, 0, depth, [
    [0, "#5fb4f0"],
    [0.3, "#2468c8"],
    [0.9, ground],
  ]);
  shape(ctx, limb, air);
  ctx.globalCompositeOperation = "source-atop";
  const random = seededRandom(7);
  for (let i = 0; i < 90; i++) {
    const y = 3 + random() * depth * 0.65;
    haze(ctx, random() * width, y, 8 + random() * 22, 1 + y / 11, i < 24 ? "#3f9a6a" : "#e6f2ff", 0.85);
  }
  ctx.strokeStyle = "#bfe8ff";
  ctx.lineWidth = 2;
  ctx.stroke(new Path2D(`M-1 26Q${width / 2}-26 ${width + 1} 26`));
}
