/** Laser Run's artwork. Every drone and mark has an outline of its own, edged in ink for any background. */

import { downwards, faded, haze, mix, NAMED } from "../colours.js";
import { shape, trace } from "./shape.js";
import { centred } from "./signs.js";

/** @import { Context } from "../surface.js" */
/** @import { Art } from "../sprites.js" */

const HOVERING_SIZE = 0.78; // of a drone within the picture of its ring, or of its brackets
const TARGET_SIZE = 0.57;
const CORNERS = "M-44-20V-44H-20M20-44H44V-20M44 20V44H20M-20 44H-44V20";
const DIAMOND = "M0-38L32 0L0 38L-32 0Z";

/** @param {Context} ctx @param {string} path @param {string} colour @param {number} width */
export function inked(ctx, path, colour, width) {
  trace(ctx, path, faded(NAMED.INK, 0.8), width + 5);
  trace(ctx, path, colour, width);
}

/** A magenta line with a white core, since magenta is dark to those who cannot see red.
 * @param {Context} ctx @param {string} path */
function lit(ctx, path) {
  inked(ctx, path, NAMED.MAGENTA, 7);
  trace(ctx, path, NAMED.WHITE, 2.5);
}

/** @param {Context} ctx @param {string} path */
function hull(ctx, path) {
  trace(ctx, path, NAMED.INK, 6);
  const steel = downwards(ctx, -34, 34, [
    [0, "#ffffff"],
    [0.48, "#c3cdf2"],
    [0.52, "#7d88bd"],
    [1, "#4a4f8a"],
  ]);
  shape(ctx, path, steel);
}

/** @param {Context} ctx @param {number} x @param {number} radius @param {string} colour */
function eye(ctx, x, radius, colour) {
  const disc = (/** @type {number} */ r) =>
    `M${x - r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
  shape(ctx, disc(radius + 4), NAMED.INK);
  shape(ctx, disc(radius), colour);
  haze(ctx, x, 0, radius * 1.3, radius * 1.3, NAMED.WHITE, 1);
}

const DRONES = {
  SCOUT: centred((ctx) => {
    haze(ctx, 0, 30, 22, 20, NAMED.AMBER, 1);
    hull(ctx, "M-20-6H-38L-36-30L-48-16V16L-36 30L-38 6H-20ZM20-6H38L36-30L48-16V16L36 30L38 6H20Z");
    hull(ctx, "M-27 0A27 27 0 0 0 27 0A27 27 0 0 0-27 0");
    eye(ctx, 0, 13, NAMED.AMBER);
  }, 54),
  WEAVER: centred((ctx) => {
    haze(ctx, 0, 30, 20, 20, NAMED.GREEN, 1);
    hull(ctx, "M0-20L20-14L62-40L48-2L20 14L0 38L-20 14L-48-2L-62-40L-20-14Z");
    shape(ctx, "M62-40L48-2L36 5L44-29ZM-62-40L-48-2L-36 5L-44-29Z", NAMED.GREEN);
    eye(ctx, 0, 10, NAMED.GREEN);
  }, 68),
  CARRIER: centred((ctx) => {
    for (const x of [-44, 44]) haze(ctx, x, 32, 24, 18, NAMED.RED, 1);
    hull(ctx, "M-22-26L-12-44H12L22-26Z");
    hull(ctx, "M-62-28H62L88-6V20L74 12L60 30H-60L-74 12L-88 20V-6Z");
    for (const x of [-42, 0, 42]) eye(ctx, x, 12, NAMED.RED);
  }, 94),
};

/** Hovering over a ring on the road, in the light of the lane that leads to it. @param {Art} drone @returns {Art} */
function open(drone) {
  const reach = drone.right * HOVERING_SIZE + 8;
  const ring = "M-32 0A32 6 0 0 0 32 0A32 6 0 0 0-32 0";
  return {
    left: -reach,
    right: reach,
    top: -91,
    draw(ctx) {
      shape(ctx, `${ring}M-8-50H8L32 0H-32Z`, faded(NAMED.MAGENTA, 0.4));
      trace(ctx, ring, mix(NAMED.MAGENTA, NAMED.WHITE, 0.6), 4);
      const halo = `M${4 - reach}-54A${reach - 4} 34 0 0 0 ${reach - 4}-54A${reach - 4} 34 0 0 0 ${4 - reach}-54`;
      trace(ctx, halo, NAMED.INK, 8);
      shape(ctx, halo, "#ff1f9c");
      ctx.transform(HOVERING_SIZE * 0.88, 0, 0, HOVERING_SIZE * 0.88, 0, -54);
      drone.draw(ctx);
    },
  };
}

/** @param {Art} drone */
function locked(drone) {
  return centred((ctx) => {
    trace(ctx, "M0 0h.1", faded(NAMED.INK, 0.55), 88); // so that the clock shows against the moon
    lit(ctx, CORNERS);
    ctx.scale(TARGET_SIZE, TARGET_SIZE);
    drone.draw(ctx);
  }, 54);
}

/** @type {Record<string, Art>} */
export const TARGETS = {
  ...DRONES,
  OPEN_SCOUT: open(DRONES.SCOUT),
  OPEN_WEAVER: open(DRONES.WEAVER),
  OPEN_CARRIER: open(DRONES.CARRIER),
  LOCKED_SCOUT: locked(DRONES.SCOUT),
  LOCKED_WEAVER: locked(DRONES.WEAVER),
  LOCKED_CARRIER: locked(DRONES.CARRIER),
  // Drawn in the HUD units that its count and cells are placed in.
  LOCK_GAUGE: {
    left: 0,
    right: 400,
    top: 0,
    draw(ctx) {
      ctx.scale(100 / 52, 100 / 52);
      shape(ctx, "M10.4 0H208L197.6 52H0Z", faded(NAMED.INK, 0.78));
      for (let cell = 0; cell < 8; cell++)
        shape(ctx, `M${70.6 + cell * 15.68} 13h12.2l-5.2 26h-12.2Z`, faded(NAMED.DIM, 0.25));
      ctx.transform(0.44, 0, 0, 0.44, 35, 26);
      trace(ctx, CORNERS, NAMED.MAGENTA, 7);
    },
  },
  SIGHT: centred((ctx) => inked(ctx, `${CORNERS}M-46 0H-28M46 0H28M0-46V-32`, NAMED.TEXT, 5)),
  // Lined up: the corners close into a diamond.
  SIGHT_ON: centred((ctx) => lit(ctx, "M0-44L44 0L0 44L-44 0ZM-44 0H-26M44 0H26M0-44V-26M0 44V26")),
  OPEN_BARRIER: centred((ctx) => {
    inked(ctx, DIAMOND, NAMED.WHITE, 14);
    shape(ctx, DIAMOND, NAMED.MAGENTA);
  }),
  SIGHT_FULL: centred((ctx) => inked(ctx, `${CORNERS}M-16-16L16 16M16-16L-16 16`, NAMED.AMBER, 5)),
  LOCK: centred((ctx) => inked(ctx, CORNERS, NAMED.MAGENTA, 7)),
  WARNING: centred((ctx) => {
    trace(ctx, "M0-42L44 40H-44Z", NAMED.INK, 12);
    shape(ctx, "M0-42L44 40H-44Z", NAMED.AMBER);
    trace(ctx, "M0-12V12M0 28V29", NAMED.INK, 11);
  }),
  PIP: centred((ctx) => {
    inked(ctx, DIAMOND, NAMED.WHITE, 12);
    shape(ctx, DIAMOND, NAMED.WHITE);
  }),
  EMPTY_PIP: centred((ctx) => {
    shape(ctx, DIAMOND, NAMED.INK);
    trace(ctx, DIAMOND, NAMED.DIM, 8);
  }),
  BOOST: centred((ctx) => inked(ctx, "M-30 2L0-30L30 2M-30 36L0 4L30 36", NAMED.CYAN, 14)),
};
