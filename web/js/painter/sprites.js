/**
 * Draws artwork at any size, from the smallest baked copy that is at least that big.
 *
 * Copies are a power of two high so that distant things do not shimmer. The first frame bakes only the
 * ones it shows.
 */

import { SPRITES } from "../generated/constants.js";
import { FIGHT } from "./art/fight.js";
import { PIECES } from "./art/pieces.js";
import { SIGNS } from "./art/signs.js";
import { TARGETS } from "./art/targets.js";
import { bake } from "./bake.js";

/** @import { Surface } from "./surface.js" */

/**
 * @typedef {object} Art 100 units high, about the point where it is placed
 * @property {number} left
 * @property {number} right
 * @property {number} top
 * @property {(ctx: import("./surface.js").Context) => void} draw
 */

const LEVELS = [5, 6, 7, 8, 9]; // 32 to 512 pixels; anything bigger is rushing past, and may be soft
const SIGN_LEVELS = LEVELS.slice(0, 3); // all that most screens need of anything but chevrons
const LAST_CHEVRON = SPRITES.indexOf("CHEVRON_4");
const ART = SPRITES.map((name) => SIGNS[name] ?? TARGETS[name] ?? PIECES[name] ?? FIGHT[name]);

/** Bake the sprites ahead, smallest first. @param {Surface} surface */
export function bakeSprites(surface) {
  const jobs = LEVELS.flatMap((level) =>
    SPRITES.flatMap((_, code) => {
      const mirrors = code <= LAST_CHEVRON ? [false, true] : SIGN_LEVELS.includes(level) ? [false] : [];
      return mirrors.map((mirrored) => () => picture(surface, code, level, mirrored));
    }),
  );
  surface.bakeQueue.add("sprites", jobs);
}

/** @param {Surface} surface @param {number} code @param {number} x @param {number} y
 * @param {number} height negative to mirror @param {number} alpha */
export function sprite(surface, code, x, y, height, alpha) {
  surface.ctx.globalAlpha = Math.min(1, alpha);
  place(surface, code, x, y, height, 1);
}

/** @param {Surface} surface @param {number} code @param {number} x @param {number} y @param {number} height
 * @param {number} stretch @param {number} alpha */
export function stretched(surface, code, x, y, height, stretch, alpha) {
  surface.ctx.globalAlpha = Math.min(1, alpha);
  place(surface, code, x, y, height, stretch);
}

/** A row of sprites that stand side by side across the road. @param {Surface} surface @param {Float32Array} values */
export function markers(surface, values) {
  const [x, y, scale, stretch, alpha] = values;
  surface.ctx.globalAlpha = Math.min(1, alpha);
  for (let i = 5; i < values.length; i += 4) {
    const foot = y - values[i + 2] * scale * stretch;
    place(surface, values[i], x + values[i + 1] * scale, foot, values[i + 3] * scale, stretch);
  }
}

/** Which copy to draw at a height in canvas pixels. @param {number} pixels */
const levelOf = (pixels) => Math.max(LEVELS[0], Math.min(LEVELS[LEVELS.length - 1], 32 - Math.clz32(pixels)));

/** @param {Surface} surface @param {number} code @param {number} x @param {number} y
 * @param {number} height negative to mirror @param {number} stretch how many times taller it is drawn */
function place(surface, code, x, y, height, stretch) {
  const art = ART[code];
  const size = Math.abs(height);
  const unit = size / 100;
  const width = (art.right - art.left) * unit;
  const left = x + (height < 0 ? -art.right : art.left) * unit;
  if (left > surface.width || left + width < 0) return;
  const level = levelOf(size * surface.ratio);
  const top = y + art.top * unit * stretch;
  surface.ctx.drawImage(picture(surface, code, level, height < 0), left, top, width, size * stretch);
}

/** The copy to draw at a height. @param {Surface} surface @param {number} code @param {number} height */
export const spritePicture = (surface, code, height) =>
  picture(surface, code, levelOf(height * surface.ratio), false);

/** @param {Surface} surface @param {number} code @param {number} level @param {boolean} mirrored */
function picture(surface, code, level, mirrored) {
  const key = (code * 16 + level) * (mirrored ? -1 : 1);
  return surface.sprites.get(key, () => bakeArt(ART[code], level, mirrored));
}

/** @param {Art} art @param {number} level @param {boolean} mirrored */
function bakeArt(art, level, mirrored) {
  return bake(art.right - art.left, 100, 2 ** level / 100, (ctx) => {
    ctx.transform(mirrored ? -1 : 1, 0, 0, 1, mirrored ? art.right : -art.left, -art.top);
    art.draw(ctx);
  });
}
