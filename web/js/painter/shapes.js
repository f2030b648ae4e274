/** Plain shapes, for the HUD and the Laser Lab. */

import { MAP_MARKS, MARK_RADIUS } from "../generated/constants.js";
import { shape, trace } from "./art/shape.js";
import { bake } from "./bake.js";
import { faded, NAMED, PALETTE } from "./colours.js";
import { SLANT } from "./text.js";

/** @import { Context, Surface } from "./surface.js" */

const TURN = 2 * Math.PI;
const CELL_GAP = 0.22; // share of a meter's cell left empty
const MARK_SIZE = MARK_RADIUS * 1.3; // this map is the smallest
const MAP_MARGIN = 0.1; // share of the map's size, for the line's width

/** @param {Context} ctx @param {number} colour @param {number} alpha */
export function beginFill(ctx, colour, alpha) {
  ctx.fillStyle = PALETTE[colour];
  ctx.globalAlpha = alpha;
  ctx.beginPath();
}

/** @param {Context} ctx @param {number} width @param {number} colour @param {number} alpha */
export function beginStroke(ctx, width, colour, alpha) {
  ctx.strokeStyle = PALETTE[colour];
  ctx.lineWidth = width;
  ctx.globalAlpha = alpha;
  ctx.beginPath();
}

/** @param {Surface} surface @param {number} colour @param {number} alpha */
export function fill({ ctx, width, height }, colour, alpha) {
  beginFill(ctx, colour, alpha);
  ctx.fillRect(0, 0, width + 1, height + 1);
}

/** @param {Surface} surface @param {number} x @param {number} y @param {number} width @param {number} height */
export function clip({ ctx }, x, y, width, height) {
  ctx.save();
  ctx.beginPath();
  ctx.rect(x, y, width, height);
  ctx.clip();
}

/** @param {Surface} surface @param {number} x0 @param {number} y0 @param {number} x1 @param {number} y1
 * @param {number} width @param {number} colour @param {number} alpha */
export function line({ ctx }, x0, y0, x1, y1, width, colour, alpha) {
  beginStroke(ctx, width, colour, alpha);
  ctx.moveTo(x0, y0);
  ctx.lineTo(x1, y1);
  ctx.stroke();
}

/** @param {Surface} surface @param {number} x @param {number} y @param {number} radius @param {number} colour @param {number} alpha */
export function circle({ ctx }, x, y, radius, colour, alpha) {
  beginFill(ctx, colour, alpha);
  ctx.arc(x, y, radius, 0, TURN);
  ctx.fill();
}

/** @param {Surface} surface @param {number} x @param {number} y @param {number} radius @param {number} width
 * @param {number} colour @param {number} alpha @param {number} share */
export function ring({ ctx }, x, y, radius, width, colour, alpha, share) {
  beginStroke(ctx, width, colour, alpha);
  ctx.arc(x, y, radius, -TURN / 4, TURN * (share - 0.25));
  ctx.stroke();
}

/** @param {Surface} surface @param {number} x @param {number} y @param {number} across @param {number} down
 * @param {number} width @param {number} colour @param {number} alpha @param {number} share */
export function oval({ ctx }, x, y, across, down, width, colour, alpha, share) {
  beginStroke(ctx, width, colour, alpha);
  ctx.ellipse(x, y, across, down, 0, TURN * (0.25 - share / 2), TURN * (0.25 + share / 2));
  ctx.stroke();
}

/** @param {Context} ctx @param {number} x @param {number} y @param {number} width @param {number} height */
function slanted(ctx, x, y, width, height) {
  const lean = (height * SLANT) / 2;
  ctx.moveTo(x + lean, y);
  ctx.lineTo(x + width + lean, y);
  ctx.lineTo(x + width - lean, y + height);
  ctx.lineTo(x - lean, y + height);
}

/** @param {Surface} surface @param {number} x @param {number} y @param {number} width @param {number} height
 * @param {number} colour @param {number} alpha */
export function slab({ ctx }, x, y, width, height, colour, alpha) {
  beginFill(ctx, colour, alpha);
  slanted(ctx, x, y, width, height);
  ctx.fill();
}

/** A row of cells, or one smooth bar, lit from the left.
 * @param {Surface} surface @param {number} x @param {number} y @param {number} width @param {number} height
 * @param {number} cells @param {number} share @param {number} colour */
export function meter({ ctx }, x, y, width, height, cells, share, colour) {
  if (share <= 0) return;
  beginFill(ctx, colour, 1);
  if (!cells) slanted(ctx, x, y, width * share, height);
  const pitch = width / (cells - CELL_GAP);
  const lit = Math.min(cells, Math.round(cells * share));
  for (let i = 0; i < lit; i++) slanted(ctx, x + i * pitch, y, pitch * (1 - CELL_GAP), height);
  ctx.fill();
}

/** @param {Surface} surface @param {Float32Array} values */
export function map(surface, values) {
  const { 0: identity, 3: size } = values;
  if (!surface.map.has(identity)) surface.map.clear();
  const picture = surface.map.get(identity, () => bakeMap(values, size * surface.ratio));
  const x = surface.snap(values[1] - size * MAP_MARGIN);
  const y = surface.snap(values[2] - size * MAP_MARGIN);
  surface.ctx.globalAlpha = 1;
  surface.ctx.drawImage(picture, x, y, picture.width / surface.ratio, picture.height / surface.ratio);
}

/** @param {Float32Array} values @param {number} pixels */
function bakeMap(values, pixels) {
  const points = values.subarray(5, 5 + 2 * values[4]);
  const marks = values.subarray(5 + points.length);
  return bake(1 + 2 * MAP_MARGIN, 1 + 2 * MAP_MARGIN, pixels, (ctx) => {
    ctx.translate(MAP_MARGIN, MAP_MARGIN);
    ctx.lineCap = ctx.lineJoin = "round";
    for (let i = 0; i < points.length; i += 2) ctx.lineTo(points[i], points[i + 1]);
    ctx.strokeStyle = faded(NAMED.INK, 0.7);
    ctx.lineWidth = 0.085;
    ctx.stroke();
    ctx.strokeStyle = NAMED.TEXT;
    ctx.lineWidth = 0.035;
    ctx.stroke();
    for (let i = 0; i < marks.length; i += 3) {
      const { path, colour } = MAP_MARKS[marks[i]];
      ctx.save();
      ctx.transform(MARK_SIZE, 0, 0, MARK_SIZE, marks[i + 1], marks[i + 2]);
      trace(ctx, path, NAMED.INK, 0.7);
      shape(ctx, path, colour);
      ctx.restore();
    }
    // A chequered square marks the finish.
    const [x, y] = points.subarray(-2);
    ctx.fillStyle = NAMED.INK;
    ctx.fillRect(x - 0.06, y - 0.06, 0.12, 0.12);
    ctx.fillStyle = NAMED.TEXT;
    ctx.fillRect(x - 0.05, y - 0.05, 0.05, 0.05);
    ctx.fillRect(x, y, 0.05, 0.05);
  });
}
