/** Light and sparks. Each effect is a function of its age, so nothing is simulated or remembered. */

import { bake, seededRandom } from "./bake.js";
import { haze, NAMED, PALETTE } from "./colours.js";
import { beginFill, beginStroke } from "./shapes.js";

/** @import { Surface } from "./surface.js" */

const GLOW_RADIUS = 32; // pixels baked
const SPARKS = 9;
const STREAKS = 26; // at most
const CONFETTI = 70;
const GOLDEN_ANGLE = 2.39996; // radians: any run of its multiples is spread evenly round a circle

const random = seededRandom(9);
const SCATTER = Array.from({ length: 2 * CONFETTI }, random);
const SPARK_XS = SCATTER.map((reach, i) => Math.cos(i * GOLDEN_ANGLE) * (0.5 + reach));
const SPARK_YS = SCATTER.map((reach, i) => Math.sin(i * GOLDEN_ANGLE) * (0.5 + reach));

/** A white-hot point with a glint across it. @param {Surface} surface @param {number} colour */
export function flarePicture({ glows, palette }, colour) {
  const draw = (/** @type {import("./surface.js").Context} */ ctx) => {
    ctx.globalCompositeOperation = "lighter";
    haze(ctx, 1, 1, 1, 1, palette[colour], 1);
    haze(ctx, 1, 1, 1, 0.09, NAMED.WHITE, 1);
    haze(ctx, 1, 1, 0.07, 0.75, NAMED.WHITE, 1);
    for (let i = 0; i < 2; i++) haze(ctx, 1, 1, 0.42, 0.42, NAMED.WHITE, 1);
  };
  return glows.get(-1 - colour, () => bake(2, 2, 2 * GLOW_RADIUS, draw));
}

/** @param {Surface} surface @param {number} x @param {number} y @param {number} across @param {number} down
 * @param {number} colour @param {number} alpha */
export function glow({ ctx, glows, palette }, x, y, across, down, colour, alpha) {
  const make = () => bake(2, 2, GLOW_RADIUS, (baked) => haze(baked, 1, 1, 1, 1, palette[colour], 1));
  ctx.globalAlpha = alpha;
  ctx.drawImage(glows.get(colour, make), x - across, y - down, 2 * across, 2 * down);
}

/** @param {Surface} surface @param {number} x @param {number} y @param {number} radius @param {number} age
 * @param {number} colour @param {number} seed */
export function burst(surface, x, y, radius, age, colour, seed) {
  const { ctx } = surface;
  const left = 1 - age;
  const reach = radius * (1 - left ** 3);
  const flare = radius * (0.6 + left * 0.9);
  beginStroke(ctx, radius * 0.035 * left + 0.6, colour, left);
  for (let i = 0; i < SPARKS; i++) {
    const spark = (seed * SPARKS + i) % SPARK_XS.length;
    const x1 = SPARK_XS[spark] * reach;
    const y1 = SPARK_YS[spark] * reach + age * age * radius * 0.3;
    ctx.moveTo(x + x1 * (1 - left * 0.6), y + y1 * (1 - left * 0.6));
    ctx.lineTo(x + x1, y + y1);
  }
  ctx.strokeStyle = surface.palette[colour];
  ctx.stroke();
  ctx.drawImage(flarePicture(surface, colour), x - flare, y - flare, 2 * flare, 2 * flare);
}

/** A shaft of light that widens from one end to the other.
 * @param {Surface} surface @param {number} x0 @param {number} y0 @param {number} width0 @param {number} x1
 * @param {number} y1 @param {number} width1 @param {number} colour @param {number} alpha */
export function ray({ ctx }, x0, y0, width0, x1, y1, width1, colour, alpha) {
  const span = 2 * Math.hypot(x1 - x0, y1 - y0) || 1;
  const [across, down] = [(y0 - y1) / span, (x1 - x0) / span];
  beginFill(ctx, colour, alpha);
  for (const side of [-width0, width0]) ctx.lineTo(x0 + across * side, y0 + down * side);
  for (const side of [width1, -width1]) ctx.lineTo(x1 + across * side, y1 + down * side);
  ctx.fill();
}

/** Slivers of wind that fly out from the vanishing point, keeping to the sides of the screen.
 * @param {Surface} surface @param {number} x @param {number} y @param {number} phase @param {number} alpha
 * @param {number} colour */
export function streaks({ ctx, width, height, highContrast }, x, y, phase, alpha, colour) {
  if (highContrast) return;
  ctx.fillStyle = PALETTE[colour];
  ctx.globalAlpha = Math.min(0.6, alpha);
  ctx.beginPath();
  const strength = Math.min(1, alpha); // the faster, the more, the longer and the thicker
  for (let i = 0; i < STREAKS * (0.25 + 0.75 * strength); i++) {
    const flight = phase * 1.7 + SCATTER[i];
    const age = flight % 1;
    const slope = SCATTER[(i + Math.floor(flight) * 5) % SCATTER.length] * 1.3 - 0.6;
    const across = (i % 2 ? 0.5 : -0.5) * width;
    const down = slope * height * 0.7;
    const near = 0.55 - 0.13 * strength + age * age * 0.5;
    const far = near + age * 0.26 + 0.4 * strength;
    const half = age * 1.4 + strength * height * 0.003;
    ctx.moveTo(x + across * near, y + down * near);
    ctx.lineTo(x + across * far, y + down * far - half);
    ctx.lineTo(x + across * far, y + down * far + half);
  }
  ctx.fill();
}

/** @param {Surface} surface @param {number} seconds @param {number} alpha @param {number} colour the first of three */
export function confetti({ ctx, width, height }, seconds, alpha, colour) {
  const size = Math.min(width, height) / 70;
  ctx.globalAlpha = alpha;
  for (let i = 0; i < CONFETTI; i++) {
    const [place, pace] = [SCATTER[i], SCATTER[i + CONFETTI]];
    const x = place * width + Math.sin(seconds * 3 + i) * size * 2;
    const y = (seconds * (0.25 + pace * 0.25) - (i / CONFETTI) * 0.6) * height;
    ctx.fillStyle = PALETTE[colour + (i % 3)];
    ctx.fillRect(x, y, size * 0.7, size * Math.sin(seconds * 6 + i));
  }
}
