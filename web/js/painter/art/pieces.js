/** The markers of the road's pieces. Each has its own outline as well as its colour, edged in ink. */

import { MAP_MARKS } from "../../generated/constants.js";
import { downwards, faded, haze, mix, NAMED } from "../colours.js";
import { shape, trace } from "./shape.js";
import { centred } from "./signs.js";

/** @import { Context } from "../surface.js" */
/** @import { Art } from "../sprites.js" */

/** By the piece's name, as on the maps. @type {Record<string, string>} */
export const PIECE_COLOURS = Object.fromEntries(MAP_MARKS.map(({ name, colour }) => [name, colour]));
const { pad, barrier, ramp, sand, ice, narrow } = PIECE_COLOURS;

/** @param {number} reach @param {Art["draw"]} draw @returns {Art} art that stands on its point */
const upright = (reach, draw) => ({ left: -reach, right: reach, top: -100, draw });

/** A shape lit from above. @param {Context} ctx @param {string} path @param {string} colour */
function solid(ctx, path, colour) {
  trace(ctx, path, NAMED.INK, 9);
  const light = downwards(ctx, -100, 0, [
    [0, mix(colour, NAMED.WHITE, 0.55)],
    [0.45, colour],
    [1, mix(colour, NAMED.INK, 0.18)],
  ]);
  shape(ctx, path, light);
}

/** Slanting stripes inside a shape. @param {Context} ctx @param {string} path @param {string} colour */
function stripes(ctx, path, colour, apart = 44) {
  ctx.save();
  ctx.clip(new Path2D(path));
  for (let x = -176; x < 130; x += apart) shape(ctx, `M${x} 50l150-150h${apart * 0.4}l-150 150Z`, colour);
  ctx.restore();
}

/** @param {string} colour @param {string} grain a path, about its middle */
function spray(colour, grain) {
  return centred((ctx) => {
    haze(ctx, 0, 8, 44, 36, colour, 0.75);
    for (let i = 1; i < 10; i++) {
      const [x, y] = [Math.cos(i * 2.4) * i * 4.4, Math.sin(i * 2.4) * i * 4.4];
      shape(ctx, `M${x} ${y}${grain}`, mix(colour, NAMED.WHITE, 0.4));
    }
  });
}

/** @type {Record<string, Art>} */
export const PIECES = {
  PAD: upright(72, (ctx) => {
    haze(ctx, 0, -48, 72, 50, pad, 0.55);
    solid(ctx, "M0-95L62-62V-40L0-70L-62-40V-62ZM0-58L62-27V-5L0-33L-62-5V-27Z", pad);
  }),
  // A dark screen fills its frame, so that it stands out from a drone or a laser behind it.
  BARRIER: upright(93, (ctx) => {
    const cross = "M-74-66L74-10M74-66L-74-10";
    const board = "M-88-95H88V-64H-88Z";
    shape(ctx, "M-76-66H76V-2H-76Z", faded(mix(barrier, NAMED.INK, 0.7), 0.85));
    trace(ctx, cross, NAMED.INK, 21);
    trace(ctx, cross, barrier, 14);
    solid(
      ctx,
      "M-86-66H-72V-8H-66V-2H-90V-8H-86ZM86-66H72V-8H66V-2H90V-8H86Z",
      mix(barrier, NAMED.WHITE, 0.8),
    );
    trace(ctx, board, NAMED.INK, 9);
    shape(ctx, board, barrier);
    stripes(ctx, board, NAMED.WHITE);
  }),
  RAMP: upright(84, (ctx) => {
    solid(ctx, "M0-95L79-5H-79Z", ramp);
    shape(ctx, "M0-68L27-36H10V-12H-10V-36H-27Z", NAMED.INK);
  }),
  SAND: upright(120, (ctx) => {
    const lit = mix(sand, "#ffe9b8", 0.55);
    solid(ctx, "M-44-4C-20-20-8-94 32-94S92-24 115-4Z", sand);
    solid(ctx, "M-115-4C-92-18-82-72-46-72S6-18 52-4Z", lit);
    trace(ctx, "M-72-24q16-16 36-6M38-60q16 4 26 22", mix(sand, NAMED.INK, 0.4), 6);
  }),
  ICE: upright(50, (ctx) => {
    solid(ctx, "M-34-3L-40-26L-20-12L-12-30L0-12L14-32L21-12L40-24L34-3Z", mix(ice, NAMED.CYAN, 0.4));
    ctx.translate(0, -56);
    haze(ctx, 0, 0, 48, 44, NAMED.CYAN, 0.6);
    for (const [colour, width] of /** @type {const} */ ([
      ["#0b3f8c", 13],
      [ice, 8],
    ])) {
      for (let arm = 0; arm < 6; arm++) {
        trace(ctx, "M0 0V-36M-11-32L0-21L11-32", colour, width);
        ctx.rotate(Math.PI / 3);
      }
    }
  }),
  // On the left of the road, and pointing into it.
  NARROW: upright(50, (ctx) => {
    const fin = "M-44-95L44-50L-44-5Z";
    trace(ctx, "M-38 0V-90", "#3a4470", 8);
    solid(ctx, fin, narrow);
    shape(ctx, "M-30-73L15-50L-30-27V-40L-10-50L-30-60Z", NAMED.WHITE);
  }),
  PLANK: centred((ctx) => {
    const plank = "M-44 14L30-36L44-14L22-4L20 6L-30 36Z";
    trace(ctx, plank, NAMED.INK, 8);
    shape(ctx, plank, barrier);
    shape(ctx, "M-22-1L-4-13L10 12L-8 23Z", NAMED.WHITE);
  }),
  SAND_SPRAY: spray(sand, "h5v5h-5Z"),
  ICE_SPRAY: spray(ice, "l3-8l3 8l-3 8Z"),
};
