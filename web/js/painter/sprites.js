/**
 * Draws artwork at any size, from the smallest baked copy that is at least that big.
 *
 * Copies are a power of two high and baked when first needed, so distant things do not shimmer and the
 * first frame bakes little.
 */

import { SIGNS } from "./art/signs.js";
import { TARGETS } from "./art/targets.js";
import { bake } from "./bake.js";
import { SPRITES } from "./codes.js";

/**
 * @typedef {object} Art 100 units high, about the point where it is placed
 * @property {number} left
 * @property {number} right
 * @property {number} top
 * @property {(ctx: import("./easel.js").Context, look: import("./looks.js").Look) => void} draw
 */

const FIXED_ART = SPRITES.map((name) => SIGNS[name] ?? TARGETS[name]);
const SMALLEST_LEVEL = 6; // 64 pixels
const LARGEST_LEVEL = 9; // 512; anything bigger is rushing past, and may be soft

/** @param {import("./easel.js").Easel} easel @param {number} code @param {number} x @param {number} y
 * @param {number} height negative to mirror @param {number} alpha */
export function sprite(easel, code, x, y, height, alpha) {
  const art = easel.look.props[SPRITES[code]] ?? FIXED_ART[code];
  const size = Math.abs(height);
  const unit = size / 100;
  const width = (art.right - art.left) * unit;
  const left = x + (height < 0 ? -art.right : art.left) * unit;
  if (left > easel.width || left + width < 0) return;
  const level = Math.max(SMALLEST_LEVEL, Math.min(LARGEST_LEVEL, 32 - Math.clz32(size * easel.ratio)));
  const key = (code * 16 + level) * (height < 0 ? -1 : 1);
  const picture =
    easel.sprites.get(key) ?? easel.sprites.put(key, bakeArt(art, level, height < 0, easel.look));
  easel.ctx.globalAlpha = Math.min(1, alpha);
  easel.ctx.drawImage(picture, left, y + art.top * unit, width, size);
}

/** @param {Art} art @param {number} level @param {boolean} mirrored @param {import("./looks.js").Look} look */
function bakeArt(art, level, mirrored, look) {
  return bake(art.right - art.left, 100, 2 ** level / 100, (ctx) => {
    ctx.transform(mirrored ? -1 : 1, 0, 0, 1, mirrored ? art.right : -art.left, -art.top);
    art.draw(ctx, look);
  });
}
