/** Draws the props on one line of the road: small ones from baked copies, and large ones as paths. */

import { THEMES } from "../generated/constants.js";
import { THEME_PROPS } from "./art/props.js";
import { bake } from "./bake.js";

/** @import { Prop } from "./art/props.js" */
/** @import { Context, Surface } from "./surface.js" */

const ART = THEMES.map((theme) => Object.values(THEME_PROPS[theme]));
const TALLEST_COPY = 96; // CSS pixels
const LEAST_LEVEL = 4; // copies are two to the power of their level high
const LEAN = 0.3; // share of its height that a prop leans away from the road, at the most smear
const FULL_LEAN = 200; // CSS pixels of height past the tallest copy, from which it does so
const TRAILS_FROM = 0.5; // smear: past what turbo alone gives
const TRAIL_SCALE = 0.55; // and a row's scale
const TRAIL_LENGTH = 0.7; // share of its distance from the vanishing point
const TRAIL_HEIGHTS = [0.35, 0.8]; // shares of a prop's own

/** @param {number} pixels */
const levelOf = (pixels) => Math.max(LEAST_LEVEL, 32 - Math.clz32(pixels));

/** @param {Surface} surface @param {Float32Array} values */
export function props(surface, values) {
  const { ctx, ratio } = surface;
  const [x, y, scale, alpha, smear, theme] = values;
  if (smear > TRAILS_FROM && scale > TRAIL_SCALE && !surface.highContrast) trails(surface, values);
  ctx.globalAlpha = Math.min(1, alpha);
  for (let i = 6; i < values.length; i += 3) {
    const art = ART[theme][values[i]];
    const foot = x + values[i + 1] * scale;
    const height = values[i + 2] * scale;
    const reach = (art.reach * height) / 100;
    if (foot - reach > surface.width || foot + reach < 0) continue;
    const side = Math.sign(values[i + 1]);
    if (height <= TALLEST_COPY) {
      const copy = picture(surface, theme, values[i], levelOf(height * ratio), side > 0);
      ctx.drawImage(copy, foot - reach, y - height, 2 * reach, height);
    } else {
      const unit = (height * ratio) / 100;
      const shear = -side * LEAN * smear * smear * Math.min(1, (height - TALLEST_COPY) / FULL_LEAN);
      ctx.setTransform(side > 0 ? -unit : unit, 0, shear * unit, unit, foot * ratio, y * ratio);
      drawLayers(surface, ctx, art);
      surface.origin();
    }
  }
}

/** Slivers of each prop's colour, which fly outwards so that they cover no road.
 * @param {Surface} surface @param {Float32Array} values */
function trails({ ctx, restHorizon, tilt }, values) {
  const [x, y, scale, alpha, smear, theme] = values;
  const length = (TRAIL_LENGTH * (smear - TRAILS_FROM)) / (1 - TRAILS_FROM);
  ctx.globalAlpha = Math.min(0.55, alpha * 2, (scale - TRAIL_SCALE) * 3);
  for (let i = 6; i < values.length; i += 3) {
    const from = x + values[i + 1] * scale;
    const half = Math.sqrt(values[i + 2]) * scale * 0.4;
    ctx.fillStyle = ART[theme][values[i]].layers[1].colour;
    ctx.beginPath();
    for (const share of TRAIL_HEIGHTS) {
      const level = y - values[i + 2] * scale * share;
      ctx.moveTo(from, level - half);
      ctx.lineTo(from + (from - x) * length, level + (level - restHorizon - tilt) * length);
      ctx.lineTo(from, level + half);
    }
    if (values[i + 1]) ctx.fill(); // not for a span
  }
}

/** Jobs that bake every copy of a theme's props. @param {Surface} surface @param {number} theme */
export const propJobs = (surface, theme) =>
  ART[theme].map((_, code) => () => {
    for (let level = LEAST_LEVEL; level <= levelOf(TALLEST_COPY * surface.ratio); level++) {
      for (const mirrored of [false, true]) picture(surface, theme, code, level, mirrored);
    }
  });

/** @param {Surface} surface @param {number} theme @param {number} code @param {number} level
 * @param {boolean} mirrored */
function picture(surface, theme, code, level, mirrored) {
  const art = ART[theme][code];
  return surface.themePictures[theme].get((code * 16 + level) * (mirrored ? -1 : 1), () =>
    bake(2 * art.reach, 100, 2 ** level / 100, (ctx) => {
      ctx.transform(mirrored ? -1 : 1, 0, 0, 1, art.reach, 100);
      drawLayers(surface, ctx, art);
    }),
  );
}

/** @param {Surface} surface @param {Context} ctx @param {Prop} art */
function drawLayers(surface, ctx, { layers }) {
  for (const { colour, width, path } of layers) {
    if (width) {
      ctx.strokeStyle = surface.scenery(colour);
      ctx.lineWidth = width;
      ctx.stroke(path);
    } else {
      ctx.fillStyle = surface.scenery(colour);
      ctx.fill(path);
    }
  }
}
