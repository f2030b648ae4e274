/**
 * The five gunships, seen from behind. Each is the right half of its plates, from back to front, which is mirrored.
 * They are drawn round the lock points in `game_core/view/ship_layout.py`.
 */

import { seededRandom } from "../bake.js";
import { downwards, faded, haze, mix, NAMED } from "../colours.js";
import { neonTube, shape, trace } from "./shape.js";

/** @import { Context } from "../surface.js" */

export const HULL_WIDTH = 320;
export const HULL_HEIGHT = 100;
const PANELS = 90; // scattered over each half, of which a plate shows those that fall on it

/**
 * @typedef {object} Hull
 * @property {string} steel
 * @property {string} neon
 * @property {[path: string, light: number][]} plates `light` runs from -1 (in shadow) to 1
 * @property {string} paint its markings
 * @property {string} lights
 * @property {[x: number, y: number, radius: number][]} engines
 */

/** @type {Record<string, Hull>} */
const HULL_ART = {
  // A wing between two tall fins.
  PICKET: {
    steel: "#8496c8",
    neon: NAMED.AMBER,
    plates: [
      ["M20-20L40-44H45L42-20ZM60 26L66 40H82L88 26Z", -0.6],
      ["M0-14H142V22L110 31H40L0 38Z", -0.35],
      ["M20-24L112-26L142-12V0L112 3H20Z", 0.35],
      ["M141-30L150-48H154L158-20V20L154 48H150L141 30Z", 0.2],
      ["M0-48H12L24-32L27-4L33 22L22 40H0Z", 0.1],
    ],
    paint: "M116-23L124-19V1L116 2ZM128-17L133-15V0H128ZM143-29L150-43V-29Z",
    lights: "M151-20V22M44 3H110",
    engines: [[74, 37, 6]],
  },
  // A fortress with four towers.
  BULWARK: {
    steel: "#a08a78",
    neon: "#ff8a3d",
    plates: [
      ["M26-34V-44H33V-39H40V-44H47V-39H54V-44H61V-34ZM24 38L30 48H110L118 38Z", -0.5],
      ["M0-36H140V28L122 42H0Z", -0.35],
      ["M74-17V-42L79-48H103L108-42V-17Z", 0.3],
      ["M28-16H134V3H28Z", 0.25],
      ["M28 22H132L118 40H28Z", 0.05],
      ["M137-40L141-48H154L158-40V26L148 42H137Z", 0.3],
      ["M0-48H14L18-40H24L30-32V34L22 43H0Z", 0.2],
    ],
    paint: "M139 2L156-8V-2L139 8ZM139 14L156 4V10L139 20ZM80-45H102V-41H80Z",
    lights: "M143-36H152M143-29H152M143-22H152M1-42H11M64 13H80M100 13H114",
    engines: [
      [52, 43, 5],
      [84, 43, 5],
      [146, 34, 6],
    ],
  },
  // A ray, with its wings swept down.
  SKIMMER: {
    steel: "#4fa8a8",
    neon: NAMED.GREEN,
    plates: [
      ["M22-36L30-49H34L42-36Z", -0.4],
      ["M0-36Q70-44 112-16Q146 8 152 44Q134 28 118 32L106 46L88 40L76 29L50 33L30 30L0 42Z", -0.35],
      ["M24-38Q74-48 114-23Q154 4 158 48Q142 16 120 9Q76-8 24-4Z", 0.35],
      ["M0-47Q20-46 28-26Q33 4 24 28L10 43H0Z", 0.15],
    ],
    paint: "M137-3Q155 18 157 44Q148 24 136 16ZM68-37L76-36L80-22L72-23Z",
    lights: "M32-1Q76-4 114 10M1-41L12-39",
    engines: [
      [53, 29, 6],
      [116, 32, 5],
    ],
  },
  // A saucer with a dome.
  SHUTTER: {
    steel: "#aab4d8",
    neon: NAMED.VIOLET,
    plates: [
      ["M0-49Q46-49 58-24H0Z", 0.45],
      ["M0 48Q36 48 52 32H0Z", -0.6],
      ["M0 2H158Q140 38 0 40Z", -0.45],
      ["M0-31Q128-32 158 0H0Z", 0.25],
      ["M0-6H140L158 0V6L140 12L0 17Z", -0.1],
    ],
    paint: "M30-30L40-30L44-8H32ZM68-28L74-27L80-8H72ZM106-21L111-20L118-8H111Z",
    lights: "M22-37H28M33-35H38M43-32H46M140 3H153M22 5H27M50 5H57M80 5H88",
    engines: [
      [36, 35, 5],
      [72, 31, 4],
    ],
  },
  // Wings swept up in three blades, round a tower.
  FLAGSHIP: {
    steel: "#74608f",
    neon: "#ff4a5a",
    plates: [
      ["M20 18H92L116 20L146 47L104 42L60 41L20 42Z", -0.3],
      ["M24-22L38-49L46-24ZM60-26L72-48L76-28Z", -0.2],
      ["M0-14L100-22L159-24L136-4L112 4L100 24H0Z", -0.45],
      ["M20-26L60-29L96-39L126-48L159-49L138-29L100-17L60-8L20-6Z", 0.4],
      ["M0-49H12L18-34L29-26V26L20 45H0Z", 0.15],
    ],
    paint: "M138-46L154-47L138-32ZM104-39L110-41V-22L104-20ZM116 25L138 43L116 39ZM138-21L152-22L138-10Z",
    lights: "M32 22H98M62-10L100-19L116-24",
    engines: [
      [53, 37, 5],
      [84, 37, 5],
      [112, 8, 5],
    ],
  },
};

/** About its middle, in hull units. @param {Context} ctx @param {string} name */
export function drawHull(ctx, name) {
  const { steel, neon, plates, paint, lights, engines } = HULL_ART[name];
  /** @param {(side: number) => void} draw */
  const mirrored = (draw) => {
    for (const side of [1, -1]) {
      ctx.save();
      ctx.scale(side, 1);
      draw(side);
      ctx.restore();
    }
  };
  for (const [path, light] of plates) {
    mirrored(() => trace(ctx, path, NAMED.INK, 2.4));
    mirrored((side) => plate(ctx, path, shade(steel, light - side * 0.07), neon));
  }
  mirrored(() => {
    shape(ctx, paint, neon);
    neonTube(ctx, lights, neon, 1.1);
    for (const [x, y, radius] of engines) nozzle(ctx, x, y, radius, "#6ab8ff");
  });
  nozzle(ctx, 0, 44, 5, NAMED.RED); // the cannon
}

/** @param {string} colour @param {number} light */
const shade = (colour, light) => mix(colour, light < 0 ? NAMED.INK : NAMED.WHITE, Math.abs(light));

/** Lit from above, with the ship's own glow from below.
 * @param {Context} ctx @param {string} path @param {string} colour @param {string} neon */
function plate(ctx, path, colour, neon) {
  const random = seededRandom(path.length);
  const metal = downwards(ctx, -50, 50, [
    [0, shade(colour, 0.2)],
    [0.45, shade(colour, -0.2)],
    [0.8, shade(colour, -0.5)],
    [1, mix(shade(colour, -0.5), neon, 0.3)],
  ]);
  shape(ctx, path, metal);
  ctx.clip(new Path2D(path));
  for (let i = 0; i < PANELS; i++) {
    const [x, y] = [Math.floor(random() * 27) * 6, Math.floor(random() * 20) * 5 - 50];
    ctx.fillStyle = faded(i % 3 ? NAMED.INK : NAMED.WHITE, 0.13);
    ctx.fillRect(x, y, 6 + (i % 4) * 6, i % 2 ? 5 : 0.8);
    ctx.fillStyle = i % 4 ? faded(NAMED.INK, 0.4) : "#fff2c0";
    ctx.fillRect(x, y, i % 4 ? 0.4 : 2, i % 4 ? 10 : 0.9);
  }
  // A bevel: the outline again, moved down so that it shows along the top edges, and then up.
  ctx.translate(0, 1);
  trace(ctx, path, faded(NAMED.WHITE, 0.55), 0.9);
  ctx.translate(0, -2.4);
  trace(ctx, path, faded(NAMED.INK, 0.35), 1.4);
}

/** @param {Context} ctx @param {number} x @param {number} y @param {number} radius @param {string} colour */
function nozzle(ctx, x, y, radius, colour) {
  const mouth = `M${x - radius / 2} ${y}h${radius}`;
  trace(ctx, mouth, NAMED.INK, radius * 1.5);
  trace(ctx, mouth, colour, radius * 0.9);
  haze(ctx, x, y, radius * 3, radius * 1.3, colour, 0.9);
  trace(ctx, mouth, NAMED.WHITE, radius * 0.4);
}
