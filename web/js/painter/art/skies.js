/** What hangs in the sky. The horizon is y = 0, and the sky is about 100 units high. */

import { seededRandom } from "../bake.js";
import { downwards, faded, haze, mix, twoTone } from "../colours.js";

/** @import { Context } from "../surface.js" */
/** @import { Look } from "../looks.js" */
/** @typedef {(ctx: Context, width: number, look: Look) => void} SkyArt */

const STARRY_HEIGHT = 170; // enough for an upright phone

/** @param {Context} ctx @param {number} x @param {number} y @param {number} radius @param {string | CanvasGradient} fill */
function disc(ctx, x, y, radius, fill) {
  ctx.fillStyle = fill;
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.fill();
}

/** @param {Context} ctx @param {number} width @param {number} height */
function stars(ctx, width, height) {
  const random = seededRandom(1);
  ctx.fillStyle = "#ffffff";
  for (let i = 0; i < (width * height) / 170; i++) {
    const up = random() ** 0.6;
    const size = 0.25 + random() ** 4 * 0.5;
    ctx.globalAlpha = up * up * (0.3 + random() * 0.7);
    ctx.fillRect(random() * width, -up * height, size, size);
  }
  ctx.globalAlpha = 1;
}

/** Long thin clouds, lit from below. @param {Context} ctx @param {number} width @param {Look} look */
function clouds(ctx, width, { sky: [, middle, fog] }) {
  const random = seededRandom(3);
  for (let i = 0; i < width / 24; i++) {
    const length = 22 + random() * 30;
    const x = length + random() * (width - 2 * length);
    const y = -18 - random() * 44;
    haze(ctx, x, y + 1.4, length, 2.2, mix(fog, "#ffffff", 0.15), 0.5);
    haze(ctx, x - 3, y, length * 0.9, 2.6, middle, 0.9);
  }
}

/** @type {SkyArt} */
export function moon(ctx, width, look) {
  const [, middle, fog] = look.sky;
  stars(ctx, width, STARRY_HEIGHT);
  const x = width / 2 + 48;
  haze(ctx, x, -52, 62, 62, mix(fog, "#ffffff", 0.3), 0.6);
  const face = twoTone(ctx, -73, "#fffaf0", -31, mix(fog, "#ffffff", 0.5));
  disc(ctx, x, -52, 21, face);
  const random = seededRandom(8);
  for (let i = 0; i < 13; i++) {
    const [turn, out] = [random() * 7, 3 + random() * 12];
    disc(
      ctx,
      x + Math.cos(turn) * out,
      -52 + Math.sin(turn) * out,
      1.2 + random() ** 2 * 4.4,
      faded(middle, 0.07),
    );
  }
  clouds(ctx, width, look);
}

/** Heaped clouds with flat, shaded bases. They keep low, under where locked drones wait.
 * @param {Context} ctx @param {number} width @param {number} count @param {string} lit @param {string} shaded */
function cumulus(ctx, width, count, lit, shaded) {
  const random = seededRandom(count);
  for (let i = 0; i < count; i++) {
    const [x, y] = [24 + ((i + random() * 0.6) * (width - 48)) / count, -14 - random() * 22];
    const size = 0.5 + random() * 0.6;
    ctx.fillStyle = twoTone(ctx, y - 10 * size, lit, y, shaded);
    ctx.beginPath();
    for (const across of [-16, -9, 0, 9, 17]) {
      ctx.arc(x + across * size, y, (10 - Math.abs(across) * 0.4 + random() * 2) * size, Math.PI, 0);
    }
    ctx.fill();
  }
}

/** @type {SkyArt} */
export function highSun(ctx, width, { sky: [, middle, fog] }) {
  haze(ctx, width / 2 + 84, -76, 46, 46, "#fff0b8", 0.55);
  disc(ctx, width / 2 + 84, -76, 8, "#fff0b8");
  cumulus(ctx, width, 4, "#f2e6d6", mix(middle, fog, 0.6));
}

/** The sun has a ring round it, as it does through ice in the air. @type {SkyArt} */
export function halo(ctx, width, { sky: [, middle, fog] }) {
  const x = width / 2 - 88;
  haze(ctx, x, -72, 30, 30, "#e6f2ff", 0.6);
  disc(ctx, x, -72, 5, "#f2f6e6");
  ctx.strokeStyle = "#e6f2ff30";
  ctx.lineWidth = 1.6;
  ctx.beginPath();
  ctx.arc(x, -72, 22, 0, 2 * Math.PI);
  ctx.stroke();
  cumulus(ctx, width, 7, "#dcebf8", mix(middle, fog, 0.5));
}

/** @type {SkyArt} */
export function risingSun(ctx, width, look) {
  haze(ctx, width / 2 + 34, -34, 80, 60, look.sky[2], 0.7);
  disc(ctx, width / 2 + 34, -34, 24, twoTone(ctx, -58, "#f0503c", -10, "#ff9a6a"));
  clouds(ctx, width, look);
}

/** @type {SkyArt} */
export function ringedPlanet(ctx, width, { sky: [overhead, middle, fog] }) {
  const x = width / 2 + 40;
  stars(ctx, width, STARRY_HEIGHT);
  haze(ctx, width / 2 - 50, -70, 70, 30, "#c04dff", 0.3);
  haze(ctx, x, -52, 66, 66, fog, 0.5);
  disc(ctx, x - 92, -60, 4.5, "#cfd6ff");
  ctx.save();
  ctx.translate(x, -52);
  ctx.rotate(-0.3);
  const rings = (/** @type {number} */ from) => {
    for (const [radius, thickness, alpha] of [
      [42, 1.6, 0.5],
      [48, 2.4, 0.8],
      [56, 1, 0.45],
    ]) {
      ctx.strokeStyle = faded("#ffe2c4", alpha);
      ctx.lineWidth = thickness;
      ctx.beginPath();
      ctx.ellipse(0, 0, radius, radius * 0.2, 0, from, from + Math.PI);
      ctx.stroke();
    }
  };
  rings(Math.PI);
  const belts = ["#ffe9cf", "#ffc9a0", "#f7dcc4", "#e8968c", "#f0b59c", "#b0689c", "#6b479c", middle];
  disc(
    ctx,
    0,
    0,
    28,
    downwards(
      ctx,
      -28,
      28,
      belts.map((belt, i) => [i / (belts.length - 1), belt]),
    ),
  );
  const night = ctx.createRadialGradient(-12, -10, 18, -8, -6, 42);
  night.addColorStop(0, faded(overhead, 0));
  night.addColorStop(1, faded(overhead, 0.85));
  disc(ctx, 0, 0, 28.1, night);
  rings(0);
  ctx.restore();
}

/** @type {SkyArt} */
export function eclipse(ctx, width, look) {
  const { sky, accent } = look;
  const [overhead, , fog] = sky;
  const x = width / 2 + 50;
  haze(ctx, x, -58, 64, 64, fog, 0.9);
  haze(ctx, x, -58, 38, 38, accent, 1);
  disc(ctx, x - 0.5, -58.5, 19.4, "#fff1c9");
  disc(ctx, x, -58, 18.6, overhead);
  haze(ctx, x - 13.5, -71.5, 9, 9, "#ffffff", 1);
  clouds(ctx, width, look);
}
