/**
 * What the road's bands are filled with. Fog is in the paints: each fades towards the horizon.
 *
 * Without a GPU a gradient is most of what a frame costs. One of two stops fills about three times as fast as
 * one of more, and a plain colour far faster still, so a wide band has simpler fills for its near parts.
 */

import { PAINTS } from "../generated/constants.js";
import { downwards, faded, mix, NAMED, twoTone } from "./colours.js";

/** @import { Surface } from "./surface.js" */

/**
 * @typedef {object} Paint
 * @property {CanvasGradient | string} fill
 * @property {{fill: CanvasGradient | string, top: number, overlap: number}[]} [near] each gives the same colours
 *   from `top` down, nearest first. Opaque fills overlap by a row, or there would be a seam between them.
 */

const FOG_DEPTH = 0.2; // share of the way down from the horizon
const SHEEN_DEPTH = 0.5; // from here down, the ground is one colour
const FAINT = 0.25; // a light under this alpha shows no seam where two fills meet

/** What high contrast paints in place of a theme's own, with no fog. @type {Record<string, string>} */
const PLAIN = {
  ROAD: "#000000",
  VERGE: "#454a5e",
  KERB: NAMED.WHITE,
  KERB_LIGHT: NAMED.WHITE,
  ROAD_BAR: "transparent",
  GRAIN: "transparent",
  RAIL: "#23273a",
};

/** The y that is a share of the way down from the horizon. @type {(surface: Surface, share: number) => number} */
const down = ({ restHorizon, height }, share) => restHorizon + (height - restHorizon) * share;

/** A gradient of two stops, each at a share of the way down.
 * @type {(surface: Surface, from: number, colour: string, to: number, other: string) => CanvasGradient} */
export const blend = (surface, from, colour, to, other) =>
  twoTone(surface.ctx, down(surface, from), colour, down(surface, to), other);

/** The paints for the surface's look and horizon, by number. @param {Surface} surface */
export function roadPaints(surface) {
  const { ctx, look, restHorizon, height } = surface;
  const [, middle, fog] = look.sky;
  const ground = (/** @type {string} */ colour, /** @type {number} */ sheen) => {
    const lit = mix(colour, middle, 0.3 * sheen);
    const fill = downwards(ctx, restHorizon, height, [
      [0, mix(colour, fog, 0.75)],
      [0.035, mix(colour, mix(fog, middle, 0.4), 0.4 * sheen)],
      [FOG_DEPTH, lit],
      [SHEEN_DEPTH, colour],
    ]);
    const near = [
      { fill: colour, top: down(surface, SHEEN_DEPTH), overlap: 1 },
      {
        fill: blend(surface, FOG_DEPTH, lit, SHEEN_DEPTH, colour),
        top: down(surface, FOG_DEPTH),
        overlap: 1,
      },
    ];
    return { fill, near };
  };
  // `from` and `to` are the shares of the way down from the horizon between which it appears.
  const light = (/** @type {string} */ colour, /** @type {number} */ alpha, from = 0, to = 0.03) => ({
    fill: blend(surface, from, faded(colour, 0), to, faded(colour, alpha)),
    near: alpha < FAINT ? [{ fill: faded(colour, alpha), top: down(surface, to), overlap: 0 }] : [],
  });
  /** @type {Record<string, Paint>} */
  const paints = {
    GROUND_BAR: light(look.shade, 0.06, 0.11, 0.3),
    GRAIN: light(look.grain.colour, 0.6, 0.1, 0.24),
    VERGE: ground(look.verge, 0.3),
    ROAD: ground(look.road, 1),
    ROAD_BAR: light(mix(middle, fog, 0.2), 0.14, 0.11, 0.3),
    KERB: light(mix(look.neon, look.road, 0.15), 1),
    KERB_LIGHT: light(mix(look.neon, "#ffffff", 0.75), 1, 0.11, 0.22),
    STRIPE: light(NAMED.TEXT, 0.9, 0.1, 0.2),
    RAIL: { fill: look.rail },
    SHADE: { fill: faded(look.tunnel, 0.55) },
    GUIDE: {
      fill: downwards(ctx, restHorizon, height, [
        [0.1, faded(NAMED.MAGENTA, 0)],
        [0.26, faded(NAMED.MAGENTA, 0.75)],
        [0.55, faded(NAMED.MAGENTA, 0)],
      ]),
    },
    LANE: light(NAMED.MAGENTA, 0.5, 0, 0.012),
    LANE_EDGE: light(mix(NAMED.MAGENTA, NAMED.WHITE, 0.6), 1, 0, 0.012),
    DANGER: { fill: "#ff1f38" },
    DANGER_EDGE: { fill: "#ffe2e2" },
    SHELTER: { fill: NAMED.CYAN },
    MARK: { fill: faded(NAMED.AMBER, 0.3) },
    WARNING: light(NAMED.AMBER, 1, 0.11, 0.4),
  };
  return PAINTS.map((name) => (surface.highContrast && PLAIN[name] ? { fill: PLAIN[name] } : paints[name]));
}
