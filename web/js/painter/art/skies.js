/** What hangs in the sky. The horizon is y = 0, and the sky is about 100 units high. */

import { seededRandom } from "../bake.js";
import { downwards, faded, haze, mix, twoTone } from "../colours.js";

/** @import { Context } from "../surface.js" */
/** @import { Look } from "../looks.js" */
/** @typedef {(ctx: Context, width: number, look: Look) => number} SkyArt gives the x of its light */

/** @param {Context} ctx @param {number} x @param {number} y @param {number} radius @param {string | CanvasGradient} fill */
function disc(ctx, x, y, radius, fill) {
  ctx.fillStyle = fill;
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.fill();
}

/** @param {Context} ctx @param {number} width @param {number} height */
export function stars(ctx, width, height) {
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
export function clouds(ctx, width, { sky: [, middle, fog] }) {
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
export function moon(ctx, width, { sky: [, middle, fog] }) {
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
  return x;
}

/** @type {SkyArt} */
export function settingSun(ctx, width, { sky: [, middle, fog] }) {
  const x = width / 2 + 16;
  haze(ctx, x, -24, 105, 80, fog, 0.8);
  const face = downwards(ctx, -66, 0, [
    [0, "#fff6b8"],
    [0.5, "#ffc24a"],
    [1, "#ff5d7a"],
  ]);
  ctx.save();
  ctx.beginPath();
  ctx.rect(0, -100, width, 62);
  for (let bar = 0; bar < 7; bar++) ctx.rect(0, -37.4 + bar * 5.4 + bar * 0.3, width, 4.8 - bar * 0.3);
  ctx.clip();
  disc(ctx, x, -25, 35, face);
  ctx.restore();
  haze(ctx, x - 30, -46, 40, 2, middle, 0.7);
  return x;
}

/** Curtains made of upright rays. @type {SkyArt} */
export function aurora(ctx, width, { accent }) {
  const random = seededRandom(4);
  ctx.save();
  ctx.globalCompositeOperation = "lighter";
  ctx.fillStyle = downwards(ctx, -1, 0, [
    [0, "#7b4dff00"],
    [0.45, "#5a7bff50"],
    [0.9, accent],
    [1, faded(accent, 0)],
  ]);
  const sky = ctx.getTransform();
  for (let curtain = 0; curtain < 2; curtain++) {
    for (let x = 0; x < width; x += 0.9) {
      const turn = (x / width) * 2 * Math.PI;
      const hem =
        -44 - curtain * 20 + Math.sin(turn * 2 + curtain * 2) * 12 + Math.sin(turn * 7 + curtain) * 4;
      ctx.setTransform(sky);
      ctx.transform(1, 0, -5, 30 + random() * 12, x, hem);
      ctx.globalAlpha =
        (0.14 + random() * 0.07) *
        (1.1 + Math.sin(turn * 3 + curtain * 4)) *
        Math.min(1, x / 20, (width - x) / 20);
      ctx.fillRect(-0.9, -1, 1.8, 1);
    }
  }
  ctx.restore();
  return width / 2 - 40;
}

/** @type {SkyArt} */
export function ringedPlanet(ctx, width, { sky: [overhead, middle, fog] }) {
  const x = width / 2 + 40;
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
  return x;
}

/** @type {SkyArt} */
export function eclipse(ctx, width, { sky: [overhead, , fog], accent }) {
  const x = width / 2 + 50;
  haze(ctx, x, -58, 64, 64, fog, 0.9);
  haze(ctx, x, -58, 38, 38, accent, 1);
  disc(ctx, x - 0.5, -58.5, 19.4, "#fff1c9");
  disc(ctx, x, -58, 18.6, overhead);
  haze(ctx, x - 13.5, -71.5, 9, 9, "#ffffff", 1);
  return x;
}
