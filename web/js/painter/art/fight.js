/** A fight's artwork. An open point is round, a shut hatch is square, and a scar is ragged. */

import { seededRandom } from "../bake.js";
import { downwards, faded, haze, NAMED } from "../colours.js";
import { shape, trace } from "./shape.js";
import { centred } from "./signs.js";
import { inked } from "./targets.js";

/** @import { Context } from "../surface.js" */

const FIRE = ["#8e1c2c", "#f0452a", "#ff9a2e", "#ffe066", "#ffffff"]; // from the outside in
const SMOKE = ["#17142a", "#2c2742", "#4a4260"];

/** @param {number} x @param {number} y @param {number} r */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** @param {number} x @param {number} y @param {number} r */
const hexagon = (x, y, r) =>
  `M${x - r} ${y}l${r / 2} ${-r * 0.87}h${r}l${r / 2} ${r * 0.87}l${-r / 2} ${r * 0.87}h${-r}Z`;

/** Billows, each colour inside the last. @param {Context} ctx @param {string[]} colours */
function cloud(ctx, colours) {
  const random = seededRandom(colours.length);
  const billows = Array.from({ length: 13 }, (_, i) => {
    const [angle, reach] = [i * 2.4, 9 * Math.sqrt(i)];
    return [Math.cos(angle) * reach, Math.sin(angle) * reach, 25 - i * 0.9 + random() * 4];
  });
  for (const [layer, colour] of colours.entries()) {
    const inwards = 1 - layer * 0.09;
    const size = 1 - layer * 0.17;
    shape(ctx, billows.map(([x, y, r]) => disc(x * inwards, y * inwards - layer, r * size)).join(""), colour);
  }
}

/** @type {Record<string, import("../sprites.js").Art>} */
export const FIGHT = {
  POINT: centred((ctx) => {
    shape(ctx, disc(0, 0, 44), NAMED.INK);
    trace(ctx, disc(0, 0, 37), "#7d88bd", 5);
    shape(ctx, disc(0, 0, 30), "#f0301e");
    haze(ctx, 0, 0, 50, 50, NAMED.AMBER, 1);
    shape(ctx, disc(0, 0, 13), NAMED.WHITE);
  }),
  POINT_LOCK: centred((ctx) => {
    const corners = "M-40-14V-40H-14M14-40H40V-14M40 14V40H14M-14 40H-40V14";
    inked(ctx, corners, NAMED.MAGENTA, 14);
    trace(ctx, corners, NAMED.WHITE, 3);
  }),
  HATCH: centred((ctx) => {
    const door = "M-36-36H36V36H-36Z";
    trace(ctx, door, NAMED.INK, 14);
    const steel = downwards(ctx, -36, 36, [
      [0, "#b9c2e0"],
      [1, "#4a5280"],
    ]);
    shape(ctx, door, steel);
    trace(ctx, "M-33-13H33M-33 13H33", NAMED.INK, 8);
  }),
  SCAR: centred((ctx) => {
    const hole = "M-40-8L-24-18L-26-38L-4-28L14-42L20-22L42-14L30 4L38 28L14 26L0 42L-12 24L-36 28L-28 8Z";
    haze(ctx, 0, 0, 50, 50, NAMED.INK, 1);
    shape(ctx, hole, "#0a0610");
    trace(ctx, hole, "#b8381e", 3);
    trace(ctx, "M-18 12L-4 4L6 14L18 6", "#ff7a2e", 4);
  }),
  FLAME: {
    left: -34,
    right: 34,
    top: -90,
    draw(ctx) {
      for (const colour of FIRE.slice(1)) {
        shape(ctx, "M0 8Q-38 2-26-38L-16-26Q-20-62 8-88Q2-58 18-44L24-56Q44-2 0 8Z", colour);
        ctx.scale(0.68, 0.68);
      }
    },
  },
  FIREBALL: centred((ctx) => cloud(ctx, FIRE)),
  SMOKE: centred((ctx) => cloud(ctx, SMOKE)),
  DEBRIS: centred((ctx) => {
    const scrap = "M-42-10L-6-38L8-16L40-22L24 30L-8 14L-22 36Z";
    trace(ctx, scrap, NAMED.INK, 12);
    shape(ctx, scrap, "#9aa4cc");
    trace(ctx, "M40-22L24 30L-8 14L-22 36", "#ff9a2e", 9);
  }),
  SHIELD: centred((ctx) => {
    const pane = "M-165 0L-139-44H139L165 0L139 44H-139Z";
    shape(ctx, pane, faded("#0a5a9a", 0.5));
    inked(ctx, pane, NAMED.CYAN, 5);
    ctx.clip(new Path2D(pane));
    for (let column = -6; column <= 6; column++) {
      for (let row = -2; row <= 1; row++) {
        const cell = hexagon(column * 27, (row + Math.abs(column % 2) / 2) * 31, 17);
        shape(ctx, cell, faded(NAMED.CYAN, 0.06 + Math.abs(column) * 0.06));
        trace(ctx, cell, faded(NAMED.CYAN, 0.7), 1.4);
      }
    }
    trace(ctx, pane, NAMED.WHITE, 2.5);
  }, 170),
  // These two lie on the road.
  SHELTER: centred((ctx) => inked(ctx, "M-100 0L-70-38H70L100 0L70 38H-70Z", NAMED.CYAN, 12), 110),
  CROSS: centred((ctx) => inked(ctx, "M-100-36L100 36M100-36L-100 36", NAMED.WHITE, 17), 115),
  DODGE: centred((ctx) => inked(ctx, "M-36-34L-4 0L-36 34M4-34L36 0L4 34", NAMED.GREEN, 15)),
  DRAG: centred((ctx) => inked(ctx, "M-110-30L0 30L110-30", NAMED.AMBER, 18), 125),
  BLOCKED: centred((ctx) => {
    shape(ctx, disc(0, 0, 49), NAMED.INK);
    trace(ctx, `${disc(0, 0, 33)}M-23 23L23-23`, NAMED.RED, 14);
  }),
};
