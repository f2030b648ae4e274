/**
 * A gunship. Its hull is baked at the size that it is shown, and again with its points whenever one changes, so
 * that a frame copies one picture, pixel for pixel.
 */

import { HULLS } from "../generated/constants.js";
import { drawHull, HULL_HEIGHT, HULL_WIDTH } from "./art/hulls.js";
import { bake } from "./bake.js";
import { spritePicture } from "./sprites.js";

/** @import { Surface } from "./surface.js" */

const HEADER = 6; // values before those that the picture depends on
const SHARDS = 8;
const JAGS = [0.3, -0.25, 0.2, -0.3, 0.15, -0.1]; // a crack's way down the hull, in shards' widths

/** @param {Surface} surface @param {Float32Array} values */
export function ship(surface, values) {
  const { ctx, ratio } = surface;
  const [hull, x, y, zoom, alpha, broken] = values;
  const picture = dressedHull(surface, hull, values.subarray(HEADER));
  const width = (picture.width * zoom) / ratio;
  const height = (picture.height * zoom) / ratio;
  ctx.globalAlpha = alpha;
  if (broken) for (let i = 0; i < SHARDS; i++) shard(surface, picture, x, y, i, broken);
  else ctx.drawImage(picture, surface.snap(x - width / 2), surface.snap(y - height / 2), width, height);
}

/** @param {Surface} surface @param {number} hull @param {Float32Array} parts sizes, then each point */
function dressedHull(surface, hull, parts) {
  const caches = surface.dressedShips;
  const key = parts.reduce((hash, value) => (Math.imul(hash, 31) + Math.round(value)) | 0, hull);
  if (!caches[0].has(key)) caches.reverse();
  if (!caches[0].has(key)) caches[0].clear();
  return caches[0].get(key, () => bakeDressed(surface, hull, parts));
}

/** @param {Surface} surface @param {number} hull @param {Float32Array} parts */
function bakeDressed(surface, hull, parts) {
  const { hulls, ratio } = surface;
  const [width, height, size] = parts;
  const bare = hulls.get((Math.round(width) * 4096 + Math.round(height)) * HULLS.length + hull, () =>
    bake(width, height, ratio, (ctx) => {
      ctx.transform(width / HULL_WIDTH, 0, 0, height / HULL_HEIGHT, width / 2, height / 2);
      drawHull(ctx, HULLS[hull]);
    }),
  );
  /** @type {[ImageBitmap, number, number][]} fetched first, as one bake cannot be inside another */
  const points = [];
  for (let i = 3; i < parts.length; i += 3) {
    const x = width * (0.5 + parts[i + 1] / HULL_WIDTH);
    const y = height * (0.5 + parts[i + 2] / HULL_HEIGHT);
    points.push([spritePicture(surface, parts[i], size), x - size / 2, y - size / 2]);
  }
  return bake(width, height, ratio, (ctx) => {
    ctx.drawImage(bare, 0, 0, bare.width / ratio, bare.height / ratio);
    for (const [picture, left, top] of points) ctx.drawImage(picture, left, top, size, size);
  });
}

/** The part between two cracks. It is thrown outwards, turns, and falls away into the distance.
 * @param {Surface} surface @param {ImageBitmap} picture @param {number} x @param {number} y
 * @param {number} index @param {number} age */
function shard({ ctx, ratio }, picture, x, y, index, age) {
  const width = picture.width / ratio;
  const height = picture.height / ratio;
  const pitch = width / SHARDS;
  const middle = (index + 0.5) * pitch - width / 2;
  const thrown = 1 - (1 - age) ** 3;
  const lift = 0.2 + (index % 3) * 0.22;
  ctx.save();
  ctx.translate(x + middle * (1 + 0.3 * thrown), y + height * ((0.5 + lift) * age * age - lift * thrown));
  ctx.rotate((middle / width) * age * (index % 2 ? 7 : 4));
  ctx.scale(1 - 0.6 * age, 1 - 0.6 * age);
  ctx.beginPath();
  for (const side of [0, 1]) {
    for (let step = 0; step < JAGS.length; step++) {
      const jag = side ? JAGS.length - 1 - step : step;
      const across = side - 0.5 + JAGS[(jag + index + side) % JAGS.length];
      ctx.lineTo(across * pitch, (jag / (JAGS.length - 1) - 0.5) * height);
    }
  }
  ctx.clip();
  ctx.drawImage(picture, -middle - width / 2, -height / 2, width, height);
  ctx.restore();
}
