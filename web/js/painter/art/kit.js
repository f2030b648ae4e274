/** Turns a look, as game_core/formats/look.py names it, into the shapes and colours that are drawn. */

import { DEFAULT_LOOK } from "../../generated/constants.js";
import { mix, NAMED } from "../colours.js";
import { BUILDS, HAIRS } from "./body.js";
import { TRAILS } from "./trails.js";

/** @typedef {Record<string, string> | null | undefined} Worn a look, `{pacer: medal}`, or nothing for the default */
/** @typedef {ReturnType<typeof kitOf>} Kit */

const GHOST_TINT = { cloth: 0.35, body: 0.7 }; // shares of a ghost's own colour

// biome-ignore format: a table
const CLOTH = {
  white: "#eef3ff", black: "#2b2d47", red: "#ee3b4b", orange: "#ff8a2e", yellow: "#ffd53e",
  green: "#27c281", cyan: "#35d6f2", blue: "#3a52d6", violet: "#8d5cf0", pink: "#ff3fa4",
};

/** The colour of each choice, for the parts that are one colour. @type {Record<string, Record<string, string>>} */
// biome-ignore format: a table
export const SWATCHES = {
  skin: { porcelain: "#f8d9c6", sand: "#edbf98", honey: "#dba070", copper: "#b97848", chestnut: "#8c5433", ebony: "#5f3a29" },
  hair_colour: {
    black: "#29233a", brown: "#5e3b2a", auburn: "#a8452a", blond: "#ecc56c", silver: "#ccd2e6", pink: "#ff74b8", cyan: "#3cc8e0",
  },
  top: CLOTH, shorts: CLOTH, trim: CLOTH,
};

/** From the inner pair to the outer. @type {Record<string, string[]>} */
export const LASERS = {
  neon: [NAMED.INNER_LASER, NAMED.MIDDLE_LASER, NAMED.OUTER_LASER],
  emerald: ["#2dff8f", "#19d6c0", "#b6ff4a"],
  glacier: ["#35c8ff", "#5f7bff", "#b8f4ff"],
  flame: ["#ff4a2e", "#ff2f66", "#ffa52e"],
  sun: ["#ffc22e", "#ff9a1f", "#fff09a"],
  spectrum: ["#ff3f6c", "#4dff7a", "#4a8cff"],
};

/** @type {Record<string, string>} */
const METALS = {
  bronze: NAMED.BRONZE,
  silver: NAMED.SILVER,
  gold: NAMED.AMBER,
  ace: NAMED.MAGENTA,
  pace: NAMED.CYAN,
  field: "#7ab8ff",
};

/** @param {Worn} look */
export function kitOf(look) {
  /** A choice that this version does not know is drawn as the default.
   * @type {<T>(part: keyof typeof DEFAULT_LOOK, table: Record<string, T>) => T} */
  const chosen = (part, table) => table[look?.[part] ?? ""] ?? table[DEFAULT_LOOK[part]];
  const trail = chosen("trail", TRAILS);
  return {
    look,
    identity: JSON.stringify(look ?? DEFAULT_LOOK),
    build: chosen("build", BUILDS),
    hairStyle: chosen("hair", HAIRS),
    skin: chosen("skin", SWATCHES.skin),
    hair: chosen("hair_colour", SWATCHES.hair_colour),
    top: chosen("top", CLOTH),
    shorts: chosen("shorts", CLOTH),
    trim: chosen("trim", CLOTH),
    shoe: NAMED.TEXT,
    sole: trail.colours[0],
    trail,
    lasers: chosen("laser", LASERS),
    /** Set for a medal's runner, the pace ghost and the field, who are not people. @type {string | undefined} */
    metal: METALS[look?.pacer ?? ""],
    /** Set for a ghost: its outline and its name. @type {string | undefined} */
    glow: /** @type {string | undefined} */ (undefined),
  };
}

/** @param {Worn} look @param {string} colour of the ghost's label @returns {Kit} */
export function ghostKitOf(look, colour) {
  const kit = kitOf(look);
  kit.glow = kit.metal ?? colour;
  for (const part of /** @type {const} */ (["top", "shorts", "trim", "hair"]))
    kit[part] = mix(kit[part], colour, GHOST_TINT.cloth);
  for (const part of /** @type {const} */ (["skin", "shoe"]))
    kit[part] = mix(kit[part], colour, GHOST_TINT.body);
  return kit;
}
