/**
 * Sweeps bands along the rows that Python projected. A row is a point and a scale: `offset` units to its
 * right and `height` units above it is `(x + offset * scale, y - height * scale)`.
 *
 * The paints are laid out for the horizon at rest, so the painter moves the canvas down by the horizon's tilt
 * for these commands.
 */

import { seededRandom } from "./bake.js";

/** @import { Surface } from "./surface.js" */

const GRAIN_REPEAT = 80; // samples: what repeats past the finish
const SMEAR_ROWS = 4;
const SCATTER = Array.from({ length: 2 * GRAIN_REPEAT }, seededRandom(11));
const narrowed = new Float32Array(3 * 128); // room for twice the rows of any frame

/** @param {Surface} surface @param {Float32Array} values */
export function rows(surface, values) {
  surface.rows = surface.fullRows = values;
}

/** @param {Surface} surface @param {Float32Array} shares */
export function widths(surface, shares) {
  const { fullRows } = surface;
  surface.rows = shares.length ? narrowed.subarray(0, fullRows.length) : fullRows;
  if (shares.length) narrowed.set(fullRows);
  for (let row = 0; row < shares.length; row++) narrowed[row * 3 + 2] *= shares[row];
}

/** Start a path. @param {Surface} surface @param {CanvasGradient | string} fill @param {number} alpha */
function begin({ ctx }, fill, alpha) {
  ctx.fillStyle = fill;
  ctx.globalAlpha = alpha;
  ctx.beginPath();
}

/**
 * Add the outline of a band to the path: out along one edge, and back along the other.
 * @param {Surface} surface @param {number} offset @param {number} height @param {number} otherOffset
 * @param {number} otherHeight @param {number} first @param {number} last
 */
function outline(surface, offset, height, otherOffset, otherHeight, first, last) {
  const from = Math.max(0, first);
  const to = Math.min(last, surface.rows.length / 3 - 1);
  if (to <= from) return;
  between(surface, from, offset, height, true);
  for (let row = Math.floor(from) + 1; row < to; row++) between(surface, row, offset, height, false);
  between(surface, to, offset, height, false);
  between(surface, to, otherOffset, otherHeight, false);
  for (let row = Math.ceil(to) - 1; row > from; row--) between(surface, row, otherOffset, otherHeight, false);
  between(surface, from, otherOffset, otherHeight, false);
}

/** Add a point to the path, at a row that need not be a whole number.
 * @param {Surface} surface @param {number} row @param {number} offset @param {number} height
 * @param {boolean} starts an outline */
export function between(surface, row, offset, height, starts) {
  const { ctx, rows, tilt } = surface;
  const near = Math.min(Math.floor(row) * 3, rows.length - 6);
  const share = row - near / 3;
  const scale = rows[near + 2] + (rows[near + 5] - rows[near + 2]) * share;
  const x = rows[near] + (rows[near + 3] - rows[near]) * share + offset * scale;
  const y = rows[near + 1] + (rows[near + 4] - rows[near + 1]) * share - tilt - height * scale;
  if (starts) ctx.moveTo(x, y);
  else ctx.lineTo(x, y);
}

/** @param {Surface} surface @param {number} paint @param {number} alpha @param {number} offset @param {number} height
 * @param {number} otherOffset @param {number} otherHeight @param {number} first @param {number} last */
export function band(surface, paint, alpha, offset, height, otherOffset, otherHeight, first, last) {
  inParts(surface, paint, alpha, first, last, (from, to) =>
    outline(surface, offset, height, otherOffset, otherHeight, from, to),
  );
}

/** A band and its mirror image, in one path.
 * @type {typeof band} */
export function bandPair(surface, paint, alpha, offset, height, otherOffset, otherHeight, first, last) {
  inParts(surface, paint, alpha, first, last, (from, to) => {
    outline(surface, offset, height, otherOffset, otherHeight, from, to);
    outline(surface, -otherOffset, otherHeight, -offset, height, from, to);
  });
}

/** Fill what `trace` outlines between two rows: the near parts with their simpler fills, and then the rest.
 * @param {Surface} surface @param {number} paint @param {number} alpha @param {number} first @param {number} last
 * @param {(from: number, to: number) => void} trace */
function inParts(surface, paint, alpha, first, last, trace) {
  const { fill, near = [] } = surface.paints[paint];
  let from = first;
  for (const part of near) {
    const split = Math.min(last, lastRowBelow(surface, part.top));
    begin(surface, part.fill, alpha);
    trace(from, split);
    surface.ctx.fill();
    if (split === last) return;
    from = Math.max(first, split - part.overlap);
  }
  begin(surface, fill, alpha);
  trace(from, last);
  surface.ctx.fill();
}

/** @param {Surface} surface @param {number} y with the horizon at rest */
function lastRowBelow({ rows, tilt }, y) {
  let row = 0;
  while (rows[row * 3 + 4] - tilt > y) row++;
  return row;
}

/** A broken band on both sides of the centre, or across it if `inner` is 0.
 * @param {Surface} surface @param {number} paint @param {number} inner @param {number} outer
 * @param {number} first @param {number} length @param {number} every @param {number} last */
export function dashes(surface, paint, inner, outer, first, length, every, last) {
  inParts(surface, paint, 1, first, last + length, (from, to) => {
    for (let row = first; row < last; row += every) {
      const start = Math.max(from, row);
      const end = Math.min(to, row + length);
      outline(surface, inner || -outer, 0, outer, 0, start, end);
      if (inner) outline(surface, -inner, 0, -outer, 0, start, end);
    }
  });
}

/** Flecks on the ground beside the road: ripples, petals or sparks. Speed draws each out into a streak.
 * @param {Surface} surface @param {number} paint @param {number} firstSample @param {number} last a row
 * @param {number} inner @param {number} smear */
export function grain(surface, paint, firstSample, last, inner, smear) {
  const { width, length, reach } = surface.look.grain;
  begin(surface, surface.paints[paint].fill, 1);
  for (let row = -Math.ceil(length + smear * SMEAR_ROWS); row < last; row++) {
    for (const side of [-1, 1]) {
      const dice = SCATTER[((firstSample + row + GRAIN_REPEAT) % GRAIN_REPEAT) * 2 + (side + 1) / 2];
      const offset = side * (inner + dice ** 2.5 * reach);
      const across = (side * width * (0.5 + dice)) / (1 + (smear * width) / 8);
      outline(surface, offset, 0, offset + across, 0, row, row + length + smear * SMEAR_ROWS);
    }
  }
  surface.ctx.fill();
}
