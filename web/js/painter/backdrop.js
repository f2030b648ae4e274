/**
 * Sky, skylines and ground: baked layers that slide at different rates as the road bends. The ground's far edge
 * follows the road's end, so it hides the skyline in a dip, and shows more of it from a crest.
 *
 * Together they fill the screen, so nothing needs clearing. Each layer's ends meet. The theme that comes next is
 * baked between frames, and then fades in over this one.
 */

import { THEMES } from "../generated/constants.js";
import { bake } from "./bake.js";
import { downwards, faded, mix, NAMED, RECEDING, twoTone } from "./colours.js";
import { LOOKS, lookBetween } from "./looks.js";
import { roadPaints } from "./paints.js";
import { propJobs } from "./props.js";
import { bakeSprites } from "./sprites.js";

/** @import { Look } from "./looks.js" */
/** @import { Surface } from "./surface.js" */

const SKY_RATE = 0.22; // shares of the swing
const SKYLINE_RATES = [0.55, 1];
const SKYLINE_HEIGHTS = [60, 38]; // in the sky's units
const GROUND_DEPTH = 56; // from there down it is one colour, which is quicker to fill than to copy
const UNDER_SKY = 30; // how much distant land there is, for a crest to show
const TILT_ROOM = 0.08; // share of the height that the skyline can move either way
const MOST_PIXELS = 4e6; // in a screenful; past this the layers are baked smaller and stretched
const FADE_STEPS = 32; // the road's paints are made again for each

const [SKY, GROUND, FIRST_SKYLINE] = [0, 1, 2];

/** @param {Surface} surface @param {number} theme @param {number} restHorizon @param {number} horizon
 * @param {number} swing @param {number} skyline @param {number} next @param {number} share */
export function backdrop(surface, theme, restHorizon, horizon, swing, skyline, next, share) {
  const resized = restHorizon !== surface.restHorizon;
  const changed = resized || theme !== surface.theme || next !== surface.nextTheme;
  const fade = Math.round(share * FADE_STEPS) / FADE_STEPS;
  if (changed) {
    Object.assign(surface, { theme, nextTheme: next, restHorizon });
    // The halves of a split screen share these pictures, and may be in different places.
    const shown = surface.views.flatMap((view) => [view.theme, view.nextTheme]);
    surface.themePictures.forEach((pictures, other) => {
      if ((resized && surface === surface.views[0]) || !shown.includes(other)) pictures.clear();
    });
    bakeSprites(surface);
    surface.bakeQueue.add("themes", [...propJobs(surface, theme), ...themeJobs(surface, next)]);
  }
  if (changed || fade !== surface.fade) {
    surface.fade = fade;
    surface.look = lookBetween(LOOKS[THEMES[theme]], LOOKS[THEMES[next]], fade);
    surface.paints = roadPaints(surface);
  }
  surface.tilt = horizon - restHorizon;
  if (fade < 1) drawLayers(surface, theme, 1, horizon, swing, skyline);
  if (fade > 0) drawLayers(surface, next, fade, horizon, swing, skyline);
  surface.ctx.globalAlpha = 1;
}

/** @param {Surface} surface @param {number} theme */
function themeJobs(surface, theme) {
  const layers = Array.from({ length: FIRST_SKYLINE + LOOKS[THEMES[theme]].skylines.length }, (_, i) => i);
  return [...layers.map((number) => () => layer(surface, theme, number)), ...propJobs(surface, theme)];
}

/** @param {Surface} surface @param {number} theme @param {number} alpha @param {number} horizon
 * @param {number} swing @param {number} skyline */
function drawLayers(surface, theme, alpha, horizon, swing, skyline) {
  const { ctx, width, height, restHorizon } = surface;
  const look = LOOKS[THEMES[theme]];
  const unit = skyUnit(surface);
  ctx.globalAlpha = alpha;
  tile(surface, layer(surface, theme, SKY), swing * SKY_RATE, skyline - restHorizon - height * TILT_ROOM);
  for (let i = 0; i < look.skylines.length; i++) {
    const picture = layer(surface, theme, FIRST_SKYLINE + i);
    tile(surface, picture, swing * SKYLINE_RATES[i], skyline - SKYLINE_HEIGHTS[i] * unit);
  }
  const top = look.inSpace ? skyline : horizon;
  tile(surface, layer(surface, theme, GROUND), look.inSpace ? 0 : swing * SKY_RATE, top);
  ctx.fillStyle = surface.scenery(look.ground);
  ctx.fillRect(0, surface.snap(top + GROUND_DEPTH * unit - 2), width, height);
}

/** Artwork is drawn in hundredths of the sky's height, or less where the sky is tall and narrow.
 * @param {Surface} surface */
const skyUnit = (surface) => Math.max(1, Math.min(surface.restHorizon, surface.width * 0.7)) / 100;

/** @param {Surface} surface */
const density = (surface) =>
  Math.min(surface.ratio, Math.sqrt(MOST_PIXELS / (surface.width * surface.height)));

/** @param {Surface} surface */
const layerWidth = (surface) =>
  Math.round(Math.max(surface.width * 1.1, skyUnit(surface) * 240) * density(surface)) / density(surface);

/** @param {Surface} surface @param {ImageBitmap} picture @param {number} swing @param {number} top */
function tile(surface, picture, swing, top) {
  const width = picture.width / density(surface);
  const height = picture.height / density(surface);
  const slide = ((((width - surface.width) / 2 + swing) % width) + width) % width;
  const step = Math.floor(width * surface.ratio + 0.01) / surface.ratio;
  for (let x = surface.snap(-slide); x < surface.width; x += step) {
    surface.ctx.drawImage(picture, x, surface.snap(top), width, height);
  }
}

/** Its keys are under those of the props' copies. @param {Surface} surface @param {number} theme @param {number} number */
function layer(surface, theme, number) {
  return surface.themePictures[theme].get(number, () => {
    const look = LOOKS[THEMES[theme]];
    const unit = skyUnit(surface);
    const width = layerWidth(surface) / unit;
    const skyHeight = (surface.restHorizon + surface.height * TILT_ROOM) / unit;
    const above = [skyHeight, 0, ...SKYLINE_HEIGHTS][number];
    const below = [UNDER_SKY, GROUND_DEPTH][number] ?? 0;
    return bake(width - 0.001, above + below, unit * density(surface), (ctx) => {
      ctx.translate(0, above);
      if (number === SKY) paintSky(ctx, width, above, look);
      else if (number === GROUND) look.groundArt(ctx, width, below, look);
      else paintSkyline(ctx, width, number - FIRST_SKYLINE, look);
      if (surface.highContrast) veil(ctx);
    });
  });
}

/** Darken all that has been drawn. @param {import("./surface.js").Context} ctx */
function veil(ctx) {
  ctx.resetTransform();
  Object.assign(ctx, {
    globalCompositeOperation: "source-atop",
    globalAlpha: RECEDING,
    fillStyle: NAMED.INK,
  });
  ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
}

/** @param {import("./surface.js").Context} ctx @param {number} width @param {number} height @param {Look} look */
function paintSky(ctx, width, height, look) {
  const [overhead, middle, fog] = look.sky;
  ctx.fillStyle = downwards(ctx, -height, 0, [
    [0, overhead],
    [0.3, mix(overhead, middle, 0.4)],
    [0.6, middle],
    [0.84, mix(middle, fog, 0.5)],
    [1, fog],
  ]);
  ctx.fillRect(-1, -height - 1, width + 2, height + UNDER_SKY + 2);
  look.skyArt(ctx, width, look);
  if (look.inSpace) return;
  ctx.fillStyle = twoTone(ctx, 0, mix(fog, look.shade, 0.5), 14, mix(fog, look.ground, 0.3));
  ctx.fillRect(-1, -0.5, width + 2, UNDER_SKY + 2);
}

/** A skyline standing in mist.
 * @param {import("./surface.js").Context} ctx @param {number} width @param {number} near 0 or 1 @param {Look} look */
function paintSkyline(ctx, width, near, look) {
  const [, middle, fog] = look.sky;
  look.skylines[near](ctx, width, near ? look.shade : mix(middle, look.shade, 0.62), look);
  ctx.globalCompositeOperation = "source-atop";
  ctx.fillStyle = twoTone(ctx, near ? -13 : -24, faded(fog, 0), 0, faded(fog, near ? 0.42 : 0.62));
  ctx.fillRect(0, -SKYLINE_HEIGHTS[near], width, SKYLINE_HEIGHTS[near]);
}
