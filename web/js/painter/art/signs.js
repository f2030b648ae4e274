/** Artwork that is the same in every theme, because it tells the player something. */

import { faded, haze, NAMED } from "../colours.js";
import { shape, trace } from "./shape.js";

/** @import { Art } from "../sprites.js" */

const SHARPNESS_COLOURS = [NAMED.GREEN, "#e8f06a", NAMED.AMBER, "#ff5a5f"];

/** A board that points right, wider and hotter the sharper the bend. @param {number} arrows @returns {Art} */
function chevrons(arrows) {
  const half = 14 + arrows * 15;
  const colour = SHARPNESS_COLOURS[arrows - 1];
  return {
    left: -half - 4,
    right: half + 4,
    top: -100,
    draw(ctx) {
      const board = `M${-half}-96H${half}V-32H${-half}Z`;
      trace(ctx, `M${10 - half} 0V-32M${half - 10} 0V-32`, "#3a4470", 5);
      shape(ctx, board, NAMED.INK);
      trace(ctx, board, colour, 3);
      for (let i = 0; i < arrows; i++)
        shape(ctx, `M${10 - half + i * 30}-88h17l22 24l-22 24h-17l22-24Z`, colour);
    },
  };
}

/** @param {Art["draw"]} draw @returns {Art} art that is drawn about its middle */
export const centred = (draw, reach = 50) => ({ left: -reach, right: reach, top: -50, draw });

const STAR = "M0-46L13-16L45-13L21 9L28 41L0 24L-28 41L-21 9L-45-13L-13-16Z";

/** @type {Record<string, Art>} */
export const SIGNS = {
  CHEVRON_1: chevrons(1),
  CHEVRON_2: chevrons(2),
  CHEVRON_3: chevrons(3),
  CHEVRON_4: chevrons(4),
  SHADOW: { left: -190, right: 190, top: -100, draw: (ctx) => haze(ctx, 0, -50, 190, 50, "#000000", 1) },
  MAP_DOT: centred((ctx) => {
    trace(ctx, "M0 0h.1", NAMED.INK, 100);
    trace(ctx, "M0 0h.1", NAMED.CYAN, 80);
    trace(ctx, "M0 0h.1", NAMED.WHITE, 42);
  }),
  GAUGE: {
    left: 0,
    right: 202,
    top: 0,
    draw(ctx) {
      shape(ctx, "M20 0H202L188.4 68H6.4ZM5.6 72H187.6L182 100H0Z", faded(NAMED.INK, 0.78));
      shape(ctx, "M20 0H202L201.6 2H19.6Z", faded(NAMED.CYAN, 0.6));
    },
  },
  ARROW: centred((ctx) => shape(ctx, "M-30-38L38 0L-30 38Z", NAMED.TEXT)),
  ARROW_UP: centred((ctx) => shape(ctx, "M-38 30L0-38L38 30Z", NAMED.TEXT)),
  STAR: centred((ctx) => {
    trace(ctx, STAR, NAMED.INK, 8);
    shape(ctx, STAR, "#fff1b8");
  }),
  // Relief only: it is laid over a disc of the medal's colour.
  MEDAL: centred((ctx) => {
    shape(ctx, "M-35 35A49 49 0 0 0 35-35Z", "#00000028");
    trace(ctx, "M-40 0A40 40 0 0 0 40 0A40 40 0 0 0-40 0", "#ffffffa0", 3);
    ctx.scale(0.62, 0.62);
    trace(ctx, STAR, "#00000050", 7);
    shape(ctx, STAR, "#ffffffe0");
  }),
};
