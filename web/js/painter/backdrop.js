/**
 * Sky, skyline and ground: three baked layers that slide at different rates as the road bends.
 *
 * The first is opaque and fills the screen, so nothing needs clearing. Each layer's ends meet.
 */

import { THEMES } from "../generated/constants.js";
import { clouds, stars } from "./art/skies.js";
import { bake, seededRandom } from "./bake.js";
import { downwards, faded, haze, mix, twoTone } from "./colours.js";
import { LOOKS } from "./looks.js";
import { roadPaints } from "./paints.js";
import { changeSprites } from "./sprites.js";

/** @import { Context, Surface } from "./surface.js" */

const SKY_RATE = 0.22; // shares of the swing
const SKYLINE_RATES = [0.55, 1];
const SKYLINE_HEIGHTS = [44, 38]; // percent of the sky's unit
const REFLECTION = 0.55; // of a skyline's height
const TILT_ROOM = 0.06; // share of the height that the horizon can move either way
const MOST_PIXELS = 4e6; // in a screenful; past this the layers are baked smaller and stretched

/** @param {Surface} surface @param {number} theme @param {number} restHorizon @param {number} horizon @param {number} swing */
export function backdrop(surface, theme, restHorizon, horizon, swing) {
  if (theme !== surface.theme) {
    surface.theme = theme;
    surface.look = LOOKS[THEMES[theme]];
    surface.restHorizon = -1;
    changeSprites(surface);
  }
  if (restHorizon !== surface.restHorizon) {
    surface.restHorizon = restHorizon;
    surface.layers.clear();
    surface.paints = roadPaints(surface);
  }
  surface.tilt = horizon - restHorizon;
  surface.ctx.globalAlpha = 1;
  const sky = surface.layers.get(0, () => bakeSky(surface));
  tile(surface, sky, swing * SKY_RATE, surface.tilt - surface.height * TILT_ROOM);
  for (let i = 0; i < SKYLINE_RATES.length; i++) {
    const layer = surface.layers.get(i + 1, () => bakeSkyline(surface, i));
    tile(surface, layer, swing * SKYLINE_RATES[i], horizon - SKYLINE_HEIGHTS[i] * skyUnit(surface));
  }
}

/** Artwork is drawn in hundredths of the sky's height, or less where the sky is tall and narrow.
 * @param {Surface} surface */
const skyUnit = (surface) => Math.min(surface.restHorizon, surface.width * 0.7) / 100;

/** @param {Surface} surface */
const density = (surface) =>
  Math.min(surface.ratio, Math.sqrt(MOST_PIXELS / (surface.width * surface.height)));

/** @param {Surface} surface */
const layerWidth = (surface) =>
  Math.round(Math.max(surface.width * 1.1, skyUnit(surface) * 240) * density(surface)) / density(surface);

/** @param {Surface} surface @param {ImageBitmap} layer @param {number} swing @param {number} top */
function tile(surface, layer, swing, top) {
  const width = layer.width / density(surface);
  const height = layer.height / density(surface);
  const slide = ((((width - surface.width) / 2 + swing) % width) + width) % width;
  const step = Math.floor(width * surface.ratio + 0.01) / surface.ratio;
  for (let x = surface.snap(-slide); x < surface.width; x += step) {
    surface.ctx.drawImage(layer, x, surface.snap(top), width, height);
  }
}

/** @param {Surface} surface */
function bakeSky(surface) {
  const { look } = surface;
  const [overhead, middle, fog] = look.sky;
  const unit = skyUnit(surface);
  const room = surface.height * TILT_ROOM;
  const width = layerWidth(surface) / unit;
  const above = (surface.restHorizon + room) / unit;
  const below = (surface.height - surface.restHorizon + room) / unit;
  return bake(width - 0.001, above + below, unit * density(surface), (ctx) => {
    ctx.translate(0, above);
    ctx.fillStyle = downwards(ctx, -above, 0, [
      [0, overhead],
      [0.3, mix(overhead, middle, 0.4)],
      [0.6, middle],
      [0.84, mix(middle, fog, 0.5)],
      [1, fog],
    ]);
    ctx.fillRect(-1, -above - 1, width + 2, above + 2);
    stars(ctx, width, above);
    const lightX = look.skyArt(ctx, width, look);
    clouds(ctx, width, look);
    paintGround(ctx, width, below, lightX, look);
  });
}

/**
 * The ground takes the sky's colour in the distance, and glitters under the brightest thing in it.
 * @param {Context} ctx @param {number} width @param {number} depth @param {number} lightX
 * @param {import("./looks.js").Look} look
 */
function paintGround(ctx, width, depth, lightX, { sky: [, middle, fog], ground }) {
  ctx.fillStyle = downwards(ctx, 0, depth, [
    [0, fog],
    [0.05, mix(fog, middle, 0.45)],
    [0.16, mix(mix(fog, middle, 0.8), ground, 0.35)],
    [0.42, ground],
    [1, mix(ground, "#000000", 0.4)],
  ]);
  ctx.fillRect(-1, 0, width + 2, depth + 1);
  const random = seededRandom(5);
  for (let i = 0; i < 70; i++) {
    const y = 1 + random() ** 2 * 46;
    const length = 2 + random() * (6 + y * 0.3);
    ctx.fillStyle = faded(mix(fog, "#ffffff", 0.6), 0.5 * (1 - y / 50));
    ctx.fillRect(lightX + (random() - random()) * (14 + y * 0.4) - length / 2, y, length, 0.3 + y * 0.008);
  }
}

/** A skyline standing in mist, with its reflection. @param {Surface} surface @param {number} layer */
function bakeSkyline(surface, layer) {
  const { look } = surface;
  const unit = skyUnit(surface);
  const width = layerWidth(surface) / unit;
  const height = SKYLINE_HEIGHTS[layer];
  const depth = height * REFLECTION;
  const fog = look.sky[2];
  const colour = layer ? look.shade : mix(look.sky[1], look.shade, 0.62);
  return bake(width - 0.001, height + depth, unit * density(surface), (ctx) => {
    ctx.translate(0, height);
    look.skyline[layer](ctx, width, colour, look);
    ctx.globalCompositeOperation = "source-atop";
    ctx.fillStyle = twoTone(ctx, layer ? -13 : -24, faded(fog, 0), 0, faded(fog, layer ? 0.42 : 0.62));
    ctx.fillRect(0, -height, width, height);
    ctx.globalCompositeOperation = "source-over";
    reflect(ctx, width, height, depth);
    if (layer) haze(ctx, width / 2, 0, width / 2, 3, mix(fog, "#ffffff", 0.4), 0.5);
  });
}

/** Mirror what stands above y = 0, rippled and fading.
 * @param {Context} ctx @param {number} width @param {number} height @param {number} depth */
function reflect(ctx, width, height, depth) {
  ctx.save();
  ctx.scale(1, -REFLECTION);
  ctx.drawImage(ctx.canvas, 0, -height, width, height + depth);
  ctx.restore();
  ctx.globalCompositeOperation = "destination-out";
  ctx.fillStyle = twoTone(ctx, 0, "#00000070", depth, "#000000ff");
  ctx.fillRect(0, 0, width, depth + 1);
  ctx.fillStyle = "#00000090";
  for (let y = 0.8; y < depth; y += 0.9 + y * 0.07) ctx.fillRect(0, y, width, 0.3 + y * 0.025);
  ctx.globalCompositeOperation = "source-over";
}
