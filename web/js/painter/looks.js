/** What each theme looks like: its colours, and which of the artwork it uses. */

import { SKIES } from "../generated/constants.js";
import * as props from "./art/props.js";
import * as skies from "./art/skies.js";
import * as skylines from "./art/skylines.js";

/**
 * @typedef {object} Look
 * @property {readonly [string, string, string]} sky overhead, half way, and at the horizon, which is also the fog
 * @property {string} ground beside the causeway, close by
 * @property {string} road
 * @property {string} verge far lighter than the road, so that the edge reads at a glance
 * @property {string} shade silhouettes
 * @property {string} neon kerbs and rails
 * @property {string} accent windows, lamps and arches
 * @property {import("./art/skies.js").SkyArt} skyArt
 * @property {[far: import("./art/skylines.js").Skyline, near: import("./art/skylines.js").Skyline]} skyline
 * @property {Record<string, import("./sprites.js").Art>} props
 * @property {"frame" | "ring" | "torii"} arch
 */

/** @type {Record<string, Look>} */
export const LOOKS = {
  harbour: {
    sky: SKIES.harbour,
    ground: "#0a1040",
    road: "#141838",
    verge: "#6370b2",
    shade: "#120e3a",
    neon: "#35e6ff",
    accent: "#ffd98a",
    skyArt: skies.moon,
    skyline: [skylines.farCity, skylines.city],
    props: { LAMP: props.streetLamp, SMALL_PROP: props.buoy, TALL_PROP: props.palm, LANDMARK: props.tower },
    arch: "frame",
  },
  dunes: {
    sky: SKIES.dunes,
    ground: "#3a1533",
    road: "#1f1430",
    verge: "#ab6154",
    shade: "#2a0f30",
    neon: "#3ff0dc",
    accent: "#7ff7e8",
    skyArt: skies.settingSun,
    skyline: [skylines.mesas, skylines.pyramids],
    props: { LAMP: props.beacon, SMALL_PROP: props.cactus, TALL_PROP: props.palm, LANDMARK: props.obelisk },
    arch: "frame",
  },
  glacier: {
    sky: SKIES.glacier,
    ground: "#17406a",
    road: "#0d1c36",
    verge: "#4f7fa6",
    shade: "#0a2444",
    neon: "#4de1ff",
    accent: "#8cffb8",
    skyArt: skies.aurora,
    skyline: [skylines.peaks, skylines.forest],
    props: { LAMP: props.beacon, SMALL_PROP: props.crystal, TALL_PROP: props.pine, LANDMARK: props.crystal },
    arch: "ring",
  },
  shrine: {
    sky: SKIES.shrine,
    ground: "#151c4c",
    road: "#1a1836",
    verge: "#7e6ea2",
    shade: "#1a1545",
    neon: "#ff7ac0",
    accent: "#ffc873",
    skyArt: skies.moon,
    skyline: [skylines.loneMountain, skylines.temples],
    props: {
      LAMP: props.lanternPost,
      SMALL_PROP: props.stoneLantern,
      TALL_PROP: props.cherry,
      LANDMARK: props.pagoda,
    },
    arch: "torii",
  },
  orbit: {
    sky: SKIES.orbit,
    ground: "#110d30",
    road: "#0f122a",
    verge: "#5e7194",
    shade: "#0c0c30",
    neon: "#3dffa8",
    accent: "#9fd8ff",
    skyArt: skies.ringedPlanet,
    skyline: [skylines.peaks, skylines.domes],
    props: { LAMP: props.beacon, SMALL_PROP: props.dish, TALL_PROP: props.mast, LANDMARK: props.rocket },
    arch: "ring",
  },
  foundry: {
    sky: SKIES.foundry,
    ground: "#240a12",
    road: "#191320",
    verge: "#936358",
    shade: "#1b0916",
    neon: "#3fc8ff",
    accent: "#ffb347",
    skyArt: skies.eclipse,
    skyline: [skylines.volcano, skylines.works],
    props: { LAMP: props.streetLamp, SMALL_PROP: props.tank, TALL_PROP: props.mast, LANDMARK: props.chimney },
    arch: "frame",
  },
};
