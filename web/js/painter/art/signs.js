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

/** The badge of `widgets/medals.js`, with a shine. A closed mark is filled. @param {string} metal @param {string} mark */
function medal(metal, mark) {
  const face = "m12 1 9.5 5.5v11L12 23l-9.5-5.5v-11z";
  return centred((ctx) => {
    ctx.transform(4, 0, 0, 4, -48, -48);
    shape(ctx, face, metal);
    shape(ctx, "m12 1 9.5 5.5-19 11v-11z", "#ffffff30");
    trace(ctx, face, "#ffffffc0", 0.8);
    if (mark.endsWith("z")) shape(ctx, mark, NAMED.TEXT);
    else trace(ctx, mark, NAMED.INK, 1.8);
  });
}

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
  DUST: centred((ctx) => {
    for (const [x, y, radius] of [
      [-18, 10, 32],
      [16, 14, 30],
      [0, -12, 36],
      [24, -10, 20],
    ])
      haze(ctx, x, y, radius, radius, "#d9bfa6", 0.95);
  }),
  ARROW: centred((ctx) => shape(ctx, "M-30-38L38 0L-30 38Z", NAMED.TEXT)),
  ARROW_UP: centred((ctx) => shape(ctx, "M-38 30L0-38L38 30Z", NAMED.TEXT)),
  STAR: centred((ctx) => {
    trace(ctx, STAR, NAMED.INK, 8);
    shape(ctx, STAR, "#fff1b8");
  }),
  BRONZE: medal(NAMED.BRONZE, "m8 14 4-4 4 4"),
  SILVER: medal(NAMED.SILVER, "m8 12 4-4 4 4m-8 4.5 4-4 4 4"),
  GOLD: medal(NAMED.AMBER, "m8 10 4-3.5 4 3.5m-8 3.5 4-3.5 4 3.5M8 17l4-3.5 4 3.5"),
  ACE: medal(NAMED.MAGENTA, "m12 5.5 1.8 4.7 4.7 1.8-4.7 1.8-1.8 4.7-1.8-4.7L5.5 12l4.7-1.8z"),
};
