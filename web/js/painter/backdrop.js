/**
 * Sky, skyline and ground: three baked layers that slide at different rates as the road bends.
 *
 * The first is opaque and fills the screen, so nothing needs clearing. Each layer's ends meet.
 */

import { clouds, stars } from "./art/heavens.js";
import { bake, dice } from "./bake.js";
import { THEMES } from "./codes.js";
import { downwards, faded, haze, mix } from "./colours.js";
import { LOOKS } from "./looks.js";
import { roadPaints } from "./road.js";
import { changeSprites } from "./sprites.js";

/** @import { Context, Easel } from "./easel.js" */

const SKY_RATE = 0.22; // shares of the swing
const SKYLINE_RATES = [0.55, 1];
const SKYLINE_HEIGHTS = [44, 38]; // percent of the sky's unit
const REFLECTION = 0.55; // of a skyline's height
const TILT_ROOM = 0.06; // share of the height that the horizon can move either way
const MOST_PIXELS = 4e6; // in a screenful; past this the layers are baked smaller and stretched

/** @param {Easel} easel @param {number} theme @param {number} restHorizon @param {number} horizon @param {number} swing */
export function backdrop(easel, theme, restHorizon, horizon, swing) {
  if (theme !== easel.theme) {
    easel.theme = theme;
    easel.look = LOOKS[THEMES[theme]];
    easel.restHorizon = -1;
    changeSprites(easel);
  }
  if (restHorizon !== easel.restHorizon) {
    easel.restHorizon = restHorizon;
    easel.layers.clear();
    easel.paints = roadPaints(easel);
  }
  easel.tilt = horizon - restHorizon;
  easel.ctx.globalAlpha = 1;
  const sky = easel.layers.get(0) ?? easel.layers.put(0, bakeSky(easel));
  tile(easel, sky, swing * SKY_RATE, easel.tilt - easel.height * TILT_ROOM);
  for (let i = 0; i < SKYLINE_RATES.length; i++) {
    const layer = easel.layers.get(i + 1) ?? easel.layers.put(i + 1, bakeSkyline(easel, i));
    tile(easel, layer, swing * SKYLINE_RATES[i], horizon - SKYLINE_HEIGHTS[i] * skyUnit(easel));
  }
}

/** Artwork is drawn in hundredths of the sky's height, or less where the sky is tall and narrow.
 * @param {Easel} easel */
const skyUnit = (easel) => Math.min(easel.restHorizon, easel.width * 0.7) / 100;

/** @param {Easel} easel */
const density = (easel) => Math.min(easel.ratio, Math.sqrt(MOST_PIXELS / (easel.width * easel.height)));

/** @param {Easel} easel */
const layerWidth = (easel) =>
  Math.round(Math.max(easel.width * 1.1, skyUnit(easel) * 240) * density(easel)) / density(easel);

/** @param {Easel} easel @param {ImageBitmap} layer @param {number} swing @param {number} top */
function tile(easel, layer, swing, top) {
  const width = layer.width / density(easel);
  const height = layer.height / density(easel);
  const slide = ((((width - easel.width) / 2 + swing) % width) + width) % width;
  const step = Math.floor(width * easel.ratio + 0.01) / easel.ratio;
  for (let x = easel.snap(-slide); x < easel.width; x += step) {
    easel.ctx.drawImage(layer, x, easel.snap(top), width, height);
  }
}

/** @param {Easel} easel */
function bakeSky(easel) {
  const { look } = easel;
  const [overhead, middle, fog] = look.sky;
  const unit = skyUnit(easel);
  const room = easel.height * TILT_ROOM;
  const width = layerWidth(easel) / unit;
  const above = (easel.restHorizon + room) / unit;
  const below = (easel.height - easel.restHorizon + room) / unit;
  return bake(width - 0.001, above + below, unit * density(easel), (ctx) => {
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
    const lightX = look.heaven(ctx, width, look);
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
  const roll = dice(5);
  for (let i = 0; i < 70; i++) {
    const y = 1 + roll() ** 2 * 46;
    const length = 2 + roll() * (6 + y * 0.3);
    ctx.fillStyle = faded(mix(fog, "#ffffff", 0.6), 0.5 * (1 - y / 50));
    ctx.fillRect(lightX + (roll() - roll()) * (14 + y * 0.4) - length / 2, y, length, 0.3 + y * 0.008);
  }
}

/** A skyline standing in mist, with its reflection. @param {Easel} easel @param {number} layer */
function bakeSkyline(easel, layer) {
  const { look } = easel;
  const unit = skyUnit(easel);
  const width = layerWidth(easel) / unit;
  const height = SKYLINE_HEIGHTS[layer];
  const depth = height * REFLECTION;
  const fog = look.sky[2];
  const colour = layer ? look.shade : mix(look.sky[1], look.shade, 0.62);
  return bake(width - 0.001, height + depth, unit * density(easel), (ctx) => {
    ctx.translate(0, height);
    look.skyline[layer](ctx, width, colour, look);
    ctx.globalCompositeOperation = "source-atop";
    ctx.fillStyle = downwards(ctx, layer ? -13 : -24, 0, [
      [0, faded(fog, 0)],
      [1, faded(fog, layer ? 0.42 : 0.62)],
    ]);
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
  ctx.fillStyle = downwards(ctx, 0, depth, [
    [0, "#00000070"],
    [1, "#000000ff"],
  ]);
  ctx.fillRect(0, 0, width, depth + 1);
  ctx.fillStyle = "#00000090";
  for (let y = 0.8; y < depth; y += 0.9 + y * 0.07) ctx.fillRect(0, y, width, 0.3 + y * 0.025);
  ctx.globalCompositeOperation = "source-over";
}
