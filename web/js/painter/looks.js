/** What each theme looks like: its colours, and which of the artwork it uses. Its props are in `art/props.js`. */

import { SKIES } from "../generated/constants.js";
import * as grounds from "./art/grounds.js";
import * as skies from "./art/skies.js";
import * as skylines from "./art/skylines.js";
import { mix } from "./colours.js";

/**
 * @typedef {object} Look
 * @property {readonly [string, string, string]} sky overhead, half way, and at the horizon, which is also the fog
 * @property {string} ground beyond the verge, close by. Even snow is well short of white, which is the lasers'
 * @property {string} road
 * @property {string} verge far lighter than the road, so that the edge reads at a glance
 * @property {string} rail
 * @property {string} tunnel
 * @property {string} shade silhouettes and shadows
 * @property {string} neon kerbs
 * @property {string} accent windows and lamps
 * @property {{colour: string, width: number, length: number, reach: number}} grain the flecks beside the road: how
 *   many offset units wide and rows long each is, and how far out they lie
 * @property {import("./art/skies.js").SkyArt} skyArt
 * @property {import("./art/skylines.js").Skyline[]} skylines the far one, and the near
 * @property {import("./art/grounds.js").GroundArt} groundArt
 * @property {boolean} [daylight]
 * @property {boolean} [inSpace] the ground is far below, and does not follow the road
 */

/** @type {Record<string, Look>} */
export const LOOKS = {
  harbour: {
    sky: SKIES.harbour,
    ground: "#101a58",
    road: "#141838",
    verge: "#6370b2",
    rail: "#f378af",
    tunnel: "#241c56",
    shade: "#120e3a",
    neon: "#35e6ff",
    accent: "#ffd98a",
    grain: { colour: "#8f9cf0", width: 34, length: 0.14, reach: 600 },
    skyArt: skies.moon,
    skylines: [skylines.farCity, skylines.city],
    groundArt: grounds.water,
  },
  dunes: {
    sky: SKIES.dunes,
    ground: "#dca050",
    road: "#2e2630",
    verge: "#c98a48",
    rail: "#dca050",
    tunnel: "#4d2a1e",
    shade: "#a0502e",
    neon: "#c8402e",
    accent: "#ffd98a",
    grain: { colour: "#ecbc70", width: 44, length: 0.2, reach: 600 },
    daylight: true,
    skyArt: skies.highSun,
    skylines: [skylines.mesas, skylines.pyramids],
    groundArt: grounds.rolling,
  },
  glacier: {
    sky: SKIES.glacier,
    ground: "#c4d9ee",
    road: "#1a2640",
    verge: "#86a8d2",
    rail: "#c4d9ee",
    tunnel: "#144a7c",
    shade: "#2c5488",
    neon: "#2fc4f0",
    accent: "#9ff0ff",
    grain: { colour: "#c8dcf0", width: 18, length: 0.4, reach: 500 },
    daylight: true,
    skyArt: skies.halo,
    skylines: [skylines.peaks, skylines.forest],
    groundArt: grounds.rolling,
  },
  shrine: {
    sky: SKIES.shrine,
    ground: "#3f7a4e",
    road: "#1e1a34",
    verge: "#8f86a0",
    rail: "#d8402e",
    tunnel: "#42182a",
    shade: "#2a2456",
    neon: "#ff7ac0",
    accent: "#ffc873",
    grain: { colour: "#f7b2d2", width: 7, length: 0.3, reach: 300 },
    skyArt: skies.risingSun,
    skylines: [skylines.loneMountain, skylines.temples],
    groundArt: grounds.rolling,
  },
  orbit: {
    sky: SKIES.orbit,
    ground: "#123a8c",
    road: "#0f122a",
    verge: "#66789c",
    rail: "#aab8dc",
    tunnel: "#232c4e",
    shade: "#0c0c30",
    neon: "#3dffa8",
    accent: "#9fd8ff",
    grain: { colour: "#c4d0ec", width: 8, length: 0.5, reach: 12 },
    skyArt: skies.ringedPlanet,
    skylines: [],
    groundArt: grounds.planet,
    inSpace: true,
  },
  foundry: {
    sky: SKIES.foundry,
    ground: "#c8401c",
    road: "#191320",
    verge: "#806e72",
    rail: "#4a2c30",
    tunnel: "#33161c",
    shade: "#1b0916",
    neon: "#3fc8ff",
    accent: "#ffb347",
    grain: { colour: "#ffb347", width: 16, length: 0.3, reach: 600 },
    skyArt: skies.eclipse,
    skylines: [skylines.volcano, skylines.works],
    groundArt: grounds.melt,
  },
};

/** @type {("road" | "verge" | "rail" | "shade" | "neon")[]} */
const ROAD_COLOURS = ["road", "verge", "rail", "shade", "neon"];

/** What the road looks like part of the way from one theme to the next.
 * @param {Look} from @param {Look} to @param {number} share @returns {Look} */
export function lookBetween(from, to, share) {
  const sky = (/** @type {number} */ i) => mix(from.sky[i], to.sky[i], share);
  const look = { ...(share < 0.5 ? from : to) };
  look.sky = [sky(0), sky(1), sky(2)];
  for (const name of ROAD_COLOURS) look[name] = mix(from[name], to[name], share);
  return look;
}
