/**
 * Lettering. Laying text out is slow, so each figure, word and name is baked once and then copied.
 * Names are only ever drawn as text.
 */

import { COLOURS, WORDS } from "../generated/constants.js";
import { bake } from "./bake.js";
import { faded, NAMED, PALETTE } from "./colours.js";

/** @import { Surface } from "./surface.js" */

export const FONT = '800 SIZEpx "Lockline Display", system-ui, sans-serif';
export const SLANT = 0.2; // how far lettering and slabs lean, for each unit of height

// As shares of the type size.
const CELL = 0.62;
const POINT_CELL = 0.3;
const PADDING = 0.3;
const LINE_HEIGHT = 1.4;
const LONGEST_LABEL = 9;

const POINT = ".".charCodeAt(0);
const DIGITS = [..."0123456789"].map((digit) => digit.charCodeAt(0));
const BANNER_SIZE = 96; // pixels at which a gate's word is baked

/** @type {OffscreenCanvasRenderingContext2D | undefined} */
let measuring;

/** @param {string} string @param {number} size */
function measure(string, size) {
  measuring ??= /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
  measuring.font = FONT.replace("SIZE", String(size));
  return measuring.measureText(string).width;
}

/** Slanted, and outlined in ink so that it reads on any sky.
 * @param {string} string @param {number} size canvas pixels @param {string} colour */
function bakeLettering(string, size, colour, width = measure(string, size)) {
  const [across, down] = [width + 2 * PADDING * size, LINE_HEIGHT * size];
  return bake(across, down, 1, (ctx) => {
    ctx.transform(1, 0, -SLANT, 1, across / 2, down / 2);
    ctx.font = FONT.replace("SIZE", String(size));
    ctx.textAlign = "center";
    ctx.lineJoin = "round";
    ctx.lineWidth = 2 + size * 0.07;
    ctx.strokeStyle = faded(NAMED.INK, 0.75);
    if (colour !== NAMED.INK) ctx.strokeText(string, 0, size * 0.36);
    ctx.fillStyle = colour;
    ctx.fillText(string, 0, size * 0.36);
  });
}

/** Copy lettering with its middle at a point.
 * @param {Surface} surface @param {ImageBitmap} picture @param {number} x @param {number} y @param {number} zoom */
function place(surface, picture, x, y, zoom) {
  const width = (picture.width * zoom) / surface.ratio;
  const height = (picture.height * zoom) / surface.ratio;
  surface.ctx.drawImage(picture, surface.snap(x - width / 2), surface.snap(y - height / 2), width, height);
}

/** @param {number} code a character's, or a word's @param {number} pixels @param {number} colour */
const keyOf = (code, pixels, colour) => (pixels * 32 + colour) * 256 + code;

/** @param {number} code */
const cellOf = (code) => (code === POINT ? POINT_CELL : CELL);

/** One figure. The first zero of a size and colour has the other digits baked ahead.
 * @param {Surface} surface @param {number} code @param {number} pixels @param {number} colour
 * @returns {ImageBitmap} */
function figurePicture(surface, code, pixels, colour) {
  const key = keyOf(code, pixels, colour);
  if (code === DIGITS[0] && !surface.lettering.has(key)) {
    const jobs = DIGITS.map((digit) => () => figurePicture(surface, digit, pixels, colour));
    surface.bakeQueue.add(`digits ${key}`, jobs);
  }
  const make = () => bakeLettering(String.fromCharCode(code), pixels, PALETTE[colour], CELL * pixels);
  return surface.lettering.get(key, make);
}

/** @param {Surface} surface @param {Float32Array} values */
export function text(surface, values) {
  const size = values[2];
  const zoom = values[3];
  const anchor = values[4];
  const colour = values[5];
  const pixels = Math.round(size * surface.ratio);
  let cells = 0;
  for (let i = 7; i < values.length; i++) cells += cellOf(values[i]);
  let x = values[0] - cells * size * zoom * anchor;
  surface.ctx.globalAlpha = values[6];
  for (let i = 7; i < values.length; i++) {
    const picture = figurePicture(surface, values[i], pixels, colour);
    const cell = cellOf(values[i]) * size * zoom;
    place(surface, picture, x + cell / 2, values[1], zoom);
    x += cell;
  }
}

/** @param {Surface} surface @param {number} code @param {number} pixels @param {number} colour */
function wordPicture(surface, code, pixels, colour) {
  const make = () => bakeLettering(surface.words[WORDS[code]], pixels, PALETTE[colour]);
  return surface.lettering.get(keyOf(code, pixels, colour), make);
}

/** @param {Surface} surface @param {number} code @param {number} x @param {number} y @param {number} size
 * @param {number} zoom @param {number} anchor @param {number} colour @param {number} alpha */
export function word(surface, code, x, y, size, zoom, anchor, colour, alpha) {
  const picture = wordPicture(surface, code, Math.round(size * surface.ratio), colour);
  const width = (picture.width / surface.ratio - 2 * PADDING * size) * zoom;
  surface.ctx.globalAlpha = alpha;
  place(surface, picture, x + width * (0.5 - anchor), y, zoom);
}

/** A word as part of some artwork, in that artwork's units.
 * @param {Surface} surface @param {number} code @param {number} x @param {number} y @param {number} size
 * @param {number} widest */
export function drawWord(surface, code, x, y, size, widest) {
  const picture = wordPicture(surface, code, BANNER_SIZE, COLOURS.indexOf("AMBER"));
  const width = Math.min(widest, (picture.width * size) / BANNER_SIZE);
  const height = size * LINE_HEIGHT;
  surface.ctx.drawImage(picture, x - width / 2, y - height / 2, width, height);
}

/** @param {Surface} surface @param {number} index @param {number} x @param {number} y @param {number} size @param {number} alpha */
export function label(surface, index, x, y, size, alpha) {
  if (!surface.names[index]) return;
  const pixels = Math.round(size * surface.ratio);
  const colour = surface.ghostKits[index]?.glow ?? NAMED.TEXT;
  const make = () => bakeLettering(shortened(surface.names[index] ?? "", pixels), pixels, colour);
  surface.ctx.globalAlpha = alpha;
  place(surface, surface.labels.get(index, make), x, y, 1);
}

/** @param {string} name @param {number} pixels its size @param {number} widest */
export function shortened(name, pixels, widest = LONGEST_LABEL * pixels) {
  const letters = [...name];
  let shown = name;
  while (measure(shown, pixels) > widest && letters.pop()) shown = `${letters.join("")}…`;
  return shown;
}
