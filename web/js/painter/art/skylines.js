/** Skylines. Each stands on y = 0, is at most 60 units high if far and 38 if near, and meets itself at its ends. */

import { seededRandom } from "../bake.js";
import { faded, haze, mix } from "../colours.js";
import { shape } from "./shape.js";

/** @import { Context } from "../surface.js" */
/** @typedef {(ctx: Context, width: number, colour: string, look: import("../looks.js").Look) => void} Skyline */

/** Fill under a height. @param {Context} ctx @param {number} width @param {string} colour
 * @param {(wave: (waves: number, shift?: number) => number) => number} height */
function ridge(ctx, width, colour, height) {
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.moveTo(0, 0);
  for (let i = 0; i <= 240; i++) {
    // A whole number of waves, however wide the layer, so that the ends meet.
    const wave = (/** @type {number} */ waves, shift = 0) =>
      Math.sin((Math.max(1, Math.round((waves * width) / 340)) * i * Math.PI) / 120 + shift);
    ctx.lineTo((width * i) / 240, -Math.max(0, height(wave)));
  }
  ctx.lineTo(width, 0);
  ctx.fill();
}

/** Draw things in a row, each at its own place and size.
 * @param {Context} ctx @param {number} width @param {number} spacing
 * @param {(random: () => number) => void} draw */
function row(ctx, width, spacing, draw) {
  const random = seededRandom(spacing);
  for (let x = spacing * 0.6; x < width - spacing * 0.6; x += spacing * (0.6 + random() * 0.8)) {
    ctx.save();
    ctx.translate(x, 0);
    const size = 0.55 + random() * 0.45;
    ctx.scale(size, size);
    draw(random);
    ctx.restore();
  }
}

/** @type {Skyline} */
export function farCity(ctx, width, colour) {
  ctx.fillStyle = colour;
  row(ctx, width, 4, (random) => {
    const height = 12 + random() ** 2 * 26;
    ctx.fillRect(-3.5, -height, 7, height);
    ctx.fillRect(-1.5, -height - 2, 3, 2.2);
    if (height > 26) ctx.fillRect(-0.2, -height - 6, 0.4, 5);
  });
}

/** @type {Skyline} */
export function city(ctx, width, colour, { neon, accent, sky }) {
  row(ctx, width, 7, (random) => {
    const [half, height] = [3 + random() * 2.5, 7 + random() ** 2.2 * 26];
    ctx.fillStyle = mix(colour, sky[1], random() * 0.4);
    ctx.fillRect(-half, -height, half * 2, height);
    ctx.fillRect(-half * 0.6, -height - 1.5, half, 1.6);
    ctx.fillStyle = faded(random() < 0.65 ? accent : neon, 0.8);
    for (let y = 2 - height; y < -1; y += 1.9) {
      for (let x = 0.8 - half; x < half - 1.2; x += 1.5) if (random() < 0.3) ctx.fillRect(x, y, 0.9, 0.7);
    }
    if (height < 19) return;
    ctx.fillStyle = random() < 0.5 ? neon : sky[2];
    ctx.fillRect(-half, -height, half * 2, 0.6);
    ctx.fillRect(-0.15, -height - 5, 0.3, 3.5);
  });
}

/** @type {Skyline} */
export function mesas(ctx, width, colour) {
  ridge(
    ctx,
    width,
    colour,
    (wave) => 3 + Math.min(17 + wave(3) * 4, Math.max(0, wave(5, 1) * 34 + wave(13) * 12)) + wave(47) * 0.4,
  );
}

/** @type {Skyline} */
export function pyramids(ctx, width, colour, { ground, accent }) {
  row(ctx, width, 66, () => {
    shape(ctx, "M-27 0L0-28L27 0Z", mix(colour, "#ffd98a", 0.6));
    shape(ctx, "M9 0L0-28L27 0Z", colour);
    shape(ctx, "M-3-25L0-28L3-25L1-24.4Z", accent);
  });
  ridge(ctx, width, mix(colour, ground, 0.6), (wave) => 4 + wave(7) * 2.4 + wave(12, 2));
}

/** @type {Skyline} */
export function peaks(ctx, width, colour, { sky }) {
  row(ctx, width, 33, (random) => {
    ctx.scale(random() < 0.5 ? 1.2 : 1, 1.4);
    shape(ctx, "M-36 0L-20-19L-15-17L0-42L9-29L13-31L36 0Z", colour);
    shape(ctx, "M0-42L9-29L13-31L36 0H8L2-12L6-20L-1-29Z", mix(colour, sky[2], 0.3));
    shape(ctx, "M0-42L9-29L13-31L18-24L12-26L9-21L5-27L1-24L-1-30L-8-27Z", mix(sky[2], "#ffffff", 0.5));
  });
  ridge(ctx, width, colour, (wave) => 7 + wave(9) * 3 + wave(31));
}

/** @type {Skyline} */
export function forest(ctx, width, colour) {
  ridge(ctx, width, colour, (wave) => 3 + wave(4) * 2.5);
  row(ctx, width, 3, (random) => {
    ctx.scale(1, 0.6 + random() * 0.7);
    shape(ctx, "M-3.4 0L-1.4-5H-2.6L-.9-9H-1.7L0-14L1.7-9H.9L2.6-5H1.4L3.4 0Z", colour);
  });
}

const CONE = "M-70 0Q-26-12-7-40L-2-39L2-40.5L7-40Q26-12 70 0Z";

/** @type {Skyline} */
export function loneMountain(ctx, width, colour) {
  ridge(ctx, width, colour, (wave) => 8 + wave(4) * 4 + wave(11) * 1.5);
  ctx.save();
  ctx.transform(1.35, 0, 0, 1.4, width / 2 - 42, 0);
  shape(ctx, CONE, colour);
  shape(
    ctx,
    "M-7-40L-2-39L2-40.5L7-40Q12-33 18-27L12-29L11-24L6-29L3-23L-1-29L-6-24L-8-30L-17-26.5Q-11-34-7-40Z",
    "#f3e6ff",
  );
  ctx.restore();
}

/** @type {Skyline} */
export function temples(ctx, width, colour, { accent }) {
  ridge(ctx, width, colour, (wave) => 4 + wave(5) * 2.4 + Math.abs(wave(40)) * 1.3);
  row(ctx, width, 34, (random) => {
    for (let floors = 1 + Math.floor(random() * 4); floors; floors--) {
      shape(ctx, "M-5 0V-6H-8L-11-8.5Q-5-8-2-11H2Q5-8 11-8.5L8-6H5V0Z", colour);
      shape(ctx, "M-3.5-5.4h2v2h-2ZM1.5-5.4h2v2h-2Z", accent);
      ctx.transform(0.85, 0, 0, 0.85, 0, -7.5);
    }
  });
}

/** @type {Skyline} */
export function volcano(ctx, width, colour, { accent, sky }) {
  ridge(ctx, width, colour, (wave) => 9 + wave(5) * 5 + wave(17) * 2 + wave(43));
  ctx.save();
  ctx.transform(1.1, 0, 0, 1.1, width / 2 - 48, 0);
  haze(ctx, 0, -40, 22, 13, sky[2], 1);
  shape(ctx, CONE, colour);
  shape(ctx, "M-7-40L-2-39L2-40.5L7-40L5-37L9-27L16-17L7-26L2-36L0-27L-5-14L-2-28L-4-37L-11-29Z", accent);
  ctx.restore();
}

/** @type {Skyline} */
export function works(ctx, width, colour, { accent }) {
  const buildings = [
    "M-11 0V-9L-4-6V-9L3-6V-9L10-6V0ZM5 0L6-28H8L9 0Z",
    "M-9 0Q-4-12-6-21H6Q4-12 9 0Z",
    "M-10 0V-7H-2V-25H-9L0-29L15-25H0V-7H8V0ZM11-25h.4v8h-.4Z",
    "M-10 0V-8Q-4-13 2-8V0ZM3 0V-19H5V0ZM7 0V-15H9V0Z",
  ];
  row(ctx, width, 15, (random) => {
    shape(ctx, buildings[Math.floor(random() * buildings.length)], colour);
    ctx.fillStyle = accent;
    for (let x = -7; x < 7; x += 2) if (random() < 0.5) ctx.fillRect(x, -4.6, 1.1, 0.9);
  });
}
