/**
 * Draws a row of markers: sprites that stand side by side across the road.
 *
 * A crowded row that is still far off is baked whole, so that it costs one copy and not a dozen.
 */

import { bake } from "./bake.js";
import { levelOf, picture, place } from "./sprites.js";

/** @import { Surface } from "./surface.js" */

/**
 * @typedef {object} Row its box is in offset units, about the road's centre
 * @property {Float32Array} markers
 * @property {number[][]} boxes the left, top, right and bottom of each
 * @property {number} left
 * @property {number} top
 * @property {number} width
 * @property {number} height
 */

const HEADER = 5; // values before the markers
const VALUES = 4; // for each: sprite, offset, rise and height
const CROWD = 4; // with fewer markers, a row's picture would be mostly empty
const LARGEST_LEVEL = 6; // past this a row's picture would take megabytes
const MOST_ROWS = 48; // kept at once

/** @param {Surface} surface @param {Float32Array} values */
export function markers(surface, values) {
  const { 0: x, 1: y, 2: scale, 3: stretch } = values;
  surface.ctx.globalAlpha = Math.min(1, values[4]);
  const level = levelOf(Math.abs(values[HEADER + 3]) * scale * surface.ratio);
  if (level <= LARGEST_LEVEL && values.length >= HEADER + CROWD * VALUES) {
    const number = rowNumber(surface, values);
    const { left, top, width, height } = surface.markerRows[number];
    const whole = rowPicture(surface, number, level);
    const tall = scale * stretch;
    surface.ctx.drawImage(whole, x + left * scale, y + top * tall, width * scale, height * tall);
    return;
  }
  for (let i = HEADER; i < values.length; i += VALUES) {
    const foot = y - values[i + 2] * scale * stretch;
    place(surface, values[i], x + values[i + 1] * scale, foot, values[i + 3] * scale, stretch);
  }
}

/** Where the command's row is among those kept. A new one is added.
 * @param {Surface} surface @param {Float32Array} values */
function rowNumber(surface, values) {
  const rows = surface.markerRows;
  for (let number = 0; number < rows.length; number++) if (holds(values, rows[number])) return number;
  if (rows.length === MOST_ROWS) surface.forgetMarkers();
  return rows.push(measured(surface, values.slice(HEADER))) - 1;
}

/** @param {Float32Array} values @param {Row} row */
function holds(values, { markers }) {
  if (values.length !== HEADER + markers.length) return false;
  for (let i = 0; i < markers.length; i++) if (values[HEADER + i] !== markers[i]) return false;
  return true;
}

/** @param {Surface} surface @param {Float32Array} markers @returns {Row} */
function measured(surface, markers) {
  const boxes = Array.from({ length: markers.length / VALUES }, (_, i) => {
    const [code, offset, rise, height] = markers.subarray(i * VALUES);
    const [art, size] = [surface.art[code], Math.abs(height)];
    const ends = [art.left, art.right].map((end) => offset + (end * height) / 100);
    const top = (art.top * size) / 100 - rise;
    return [Math.min(...ends), top, Math.max(...ends), top + size];
  });
  const [lefts, tops, rights, bottoms] = [0, 1, 2, 3].map((side) => boxes.map((box) => box[side]));
  const [left, top] = [Math.min(...lefts), Math.min(...tops)];
  return { markers, boxes, left, top, width: Math.max(...rights) - left, height: Math.max(...bottoms) - top };
}

/** @param {Surface} surface @param {number} number @param {number} level */
function rowPicture(surface, number, level) {
  const key = number * 16 + level;
  const pictures = surface.markers;
  return pictures.get(key) ?? pictures.put(key, bakeRow(surface, surface.markerRows[number], level));
}

/** As fine as its first marker would be by itself, and made of finer copies, so that it stays sharp.
 * @param {Surface} surface @param {Row} row @param {number} level */
function bakeRow(surface, { markers, boxes, left, top, width, height }, level) {
  const density = 2 ** level / Math.abs(markers[3]);
  // One bake cannot begin inside another, so the parts come first.
  const parts = boxes.map((_, i) => {
    const [code, , , size] = markers.subarray(i * VALUES);
    return picture(surface, code, levelOf(Math.round(Math.abs(size) * density)), size < 0);
  });
  const [across, down] = [Math.round(width * density), Math.round(height * density)];
  return bake(across, down, 1, (ctx) => {
    ctx.scale(across / width, down / height);
    for (const [i, [x, y, right, bottom]] of boxes.entries())
      ctx.drawImage(parts[i], x - left, y - top, right - x, bottom - y);
  });
}
