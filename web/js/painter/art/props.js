/** What stands by the road. Each is 100 units high on y = 0, and faces a road to its right. */

import { seededRandom } from "../bake.js";
import { downwards, faded, haze, mix, twoTone } from "../colours.js";
import { neonTube, shape, trace } from "./shape.js";

/** @import { Art } from "../sprites.js" */

/** @param {number} left @param {number} right @param {Art["draw"]} draw @returns {Art} */
const upright = (left, right, draw) => ({ left, right, top: -100, draw });

/** A silhouette with the sky's light on its edges.
 * @param {import("../surface.js").Context} ctx @param {string} path @param {import("../looks.js").Look} look */
function rimLit(ctx, path, { shade, sky }) {
  trace(ctx, path, mix(shade, sky[2], 0.6), 1);
  const body = twoTone(ctx, -100, mix(shade, sky[1], 0.45), 0, shade);
  shape(ctx, path, body);
}

export const streetLamp = upright(-4, 38, (ctx, look) => {
  rimLit(ctx, "M-2 0L-1-78Q0-90 12-91L31-92V-90L12-89Q2-88 1-78L2 0Z", look);
  neonTube(ctx, "M0-14V-34", look.neon, 0.7);
  haze(ctx, 23, -88, 15, 12, look.accent, 0.9);
  neonTube(ctx, "M16-88.6L30-89.4", look.accent, 1.5);
});

export const beacon = upright(-10, 10, (ctx, look) => {
  rimLit(ctx, "M-3 0L-1.2-50H1.2L3 0Z", look);
  haze(ctx, 0, -66, 10, 30, look.accent, 0.7);
  neonTube(ctx, "M0-52V-80", look.accent, 1.7);
});

export const lanternPost = upright(-4, 30, (ctx, look) => {
  rimLit(ctx, "M-1.6 0V-80H-3.4V-83H19V-80H14.4V-74H13.6V-80H1.6V0Z", look);
  haze(ctx, 14, -66, 16, 19, look.accent, 0.9);
  shape(ctx, "M11-75H17C22-72 22-60 17-57H11C6-60 6-72 11-75Z", "#ff6a4d");
  haze(ctx, 14, -66, 7, 10, "#fff3c4", 1);
  trace(ctx, "M11-75H17M11-57H17", look.shade, 1.4);
});

export const palm = upright(-34, 46, (ctx, look) => {
  const fronds = [-172, -140, -108, -72, -38, -6, 24, 158].map((degrees) => {
    const [x, y] = [Math.cos(degrees / 57.3) * 36, Math.sin(degrees / 57.3) * 23];
    return `M7-74q${x * 0.55} ${y - 13} ${x} ${y + 9}q${-x * 0.4} ${-y * 0.2 - 13} ${-x} ${-y - 7}Z`;
  });
  rimLit(ctx, "M-3 0Q-3-42 5.5-74H8.5Q2-40 3 0Z", look);
  rimLit(ctx, fronds.join(""), look);
  for (let y = 8; y < 62; y += 7) trace(ctx, `M${(y / 27) ** 1.8 - 2.2} ${-y}l4-1.2`, look.accent, 0.6);
});

export const buoy = upright(-30, 30, (ctx, look) => {
  rimLit(ctx, "M-24-10H-14L-5-66H5L14-10H24L18 0H-18Z", look);
  neonTube(ctx, "M-10-28H10M-7-46H7", look.neon, 2.4);
  haze(ctx, 0, -73, 27, 27, look.sky[2], 1);
  haze(ctx, 0, -73, 9, 9, "#ffffff", 1);
});

export const tower = upright(-20, 20, (ctx, look) => {
  rimLit(ctx, "M-17 0V-62H-13V-80H-5V-86H-.4V-99H.4V-86H5V-80H13V-70H17V0Z", look);
  shape(ctx, "M6 0V-80H13V-70H17V0Z", faded(look.sky[2], 0.14));
  const random = seededRandom(2);
  for (let y = -76; y < -3; y += 3.2) {
    for (let x = -11; x < 11; x += 2.8) {
      ctx.fillStyle = faded(random() < 0.7 ? look.accent : look.neon, random() < 0.4 ? 0.85 : 0.08);
      ctx.fillRect(x, y, 1.8, 1.3);
    }
  }
  neonTube(ctx, "M-13-80H13", look.neon, 0.6);
  neonTube(ctx, "M-15-58V-22", look.sky[2], 0.9);
});

export const cactus = upright(-30, 30, (ctx, look) => {
  const arms = "M0 0V-90M0-34H-12Q-21-34-21-44V-64M0-48H12Q21-48 21-58V-76";
  trace(ctx, arms, mix(look.shade, look.sky[2], 0.6), 13);
  trace(ctx, arms, look.shade, 10.5);
  trace(ctx, arms, faded(look.accent, 0.35), 1);
});

export const obelisk = upright(-14, 14, (ctx, look) => {
  rimLit(ctx, "M-13 0V-5H-8L-5-86L0-97L5-86L8-5H13V0Z", look);
  shape(ctx, "M2-5L1-86L0-97L5-86L8-5Z", faded(look.sky[2], 0.35));
  neonTube(ctx, "M-2-74v8m0 5v3m0 5v14m0 5v3m0 5v8", look.accent, 0.8);
});

export const crystal = upright(-36, 36, (ctx, look) => {
  const ice = downwards(ctx, -100, 0, [
    [0, "#e6ffff"],
    [0.4, look.sky[2]],
    [1, look.sky[1]],
  ]);
  shape(ctx, "M-12 0L-30-36L-29-54L-16-42L-2 0ZM6 0L18-52L30-64L32-46L18 0Z", ice);
  shape(ctx, "M-11 0L-13-72L-2-98L11-74L10 0Z", ice);
  shape(
    ctx,
    "M-1 0L1-70L-2-98L11-74L10 0ZM-7 0L-29-54L-16-42L-2 0ZM13 0L30-64L32-46L18 0Z",
    faded(look.shade, 0.45),
  );
  trace(ctx, "M-2-97L1-70L-1 0M1-70L-12-72", "#ffffff90", 0.7);
});

export const pine = upright(-28, 28, (ctx, look) => {
  rimLit(ctx, "M-2 0V-10H-26L-12-32H-20L-8-54H-14L-5-74H-8L0-98L8-74H5L14-54H8L20-32H12L26-10H2V0Z", look);
  const snow =
    "M0-98L8-74L2-79L-2-76L-5-82ZM5-73L14-54L5-59L0-57L-3-66ZM8-53L20-32L9-38L2-35L-4-46ZM12-31L26-10L13-17L4-13L-5-24Z";
  shape(ctx, snow, mix(look.sky[2], "#ffffff", 0.55));
});

export const stoneLantern = upright(-32, 32, (ctx, look) => {
  rimLit(
    ctx,
    "M-18 0L-8-10V-40L-19-46V-51H-13V-70H-29Q-10-78-4-89L0-98L4-89Q10-78 29-70H13V-51H19V-46L8-40V-10L18 0Z",
    look,
  );
  haze(ctx, 0, -60, 32, 30, look.accent, 0.7);
  shape(ctx, "M-7-68H7V-53H-7Z", "#fff0c4");
});

export const cherry = upright(-52, 52, (ctx, look) => {
  rimLit(ctx, "M-6 0Q0-22-5-36L-26-58L-23-60L-1-43L3-70H7L5-44L28-60L30-57L6-34Q3-16 7 0Z", look);
  const random = seededRandom(6);
  for (let i = 0; i < 170; i++) {
    const [turn, out] = [random() * 2 * Math.PI, Math.sqrt(random())];
    const y = -70 + Math.sin(turn) * out * 21 - i / 40;
    ctx.fillStyle = mix(mix(look.sky[1], "#d0508f", 0.6), "#ffdcec", (i / 170) * Math.min(1, (-y - 46) / 36));
    ctx.beginPath();
    ctx.arc(Math.cos(turn) * out * 43, y, 6.5 - i / 42, 0, 2 * Math.PI);
    ctx.fill();
  }
});

export const pagoda = upright(-28, 28, (ctx, look) => {
  for (let floor = 0; floor < 5; floor++) {
    shape(ctx, "M-13 0V-14H13V0Z", mix(look.shade, "#d8402e", 0.5));
    shape(ctx, "M-9-4v-6h4v6ZM-2-4v-6h4v6ZM5-4v-6h4v6Z", look.accent);
    rimLit(ctx, "M-21-12L-27-17Q-14-16-8-22H8Q14-16 27-17L21-12Z", look);
    ctx.transform(0.9, 0, 0, 0.9, 0, -19.5);
  }
  trace(ctx, "M0 0V-30M-3-10h6M-2.5-15h5M-2-20h4", look.accent, 1.2);
});

export const dish = upright(-36, 46, (ctx, look) => {
  rimLit(ctx, "M-18 0L-4-48H4L18 0H9L0-28L-9 0Z", look);
  shape(ctx, "M-28-92C-40-52 0-24 38-44Z", mix(look.shade, look.accent, 0.4));
  trace(ctx, "M-28-92L38-44M-14-82L20-88L24-54", look.accent, 1.6);
  haze(ctx, 20, -88, 12, 12, look.neon, 1);
});

export const mast = upright(-22, 22, (ctx, look) => {
  const lattice =
    "M-10 0L-2-90H2L10 0M-10 0L8-18L-7-34L6-48L-4-62L3-76M10 0L-8-18L7-34L-6-48L4-62L-3-76M-19-62H19L3-68M-19-62L-3-68M-14-76H14";
  trace(ctx, lattice, mix(look.shade, look.sky[2], 0.5), 2);
  trace(ctx, lattice, look.shade, 1.2);
  for (const [x, y] of [
    [0, -92],
    [-17, -60],
    [17, -60],
  ])
    haze(ctx, x, y, 5, 5, look.accent, 1);
});

export const rocket = upright(-22, 16, (ctx, look) => {
  rimLit(ctx, "M-20 0V-78H-14V-66H-5V-64H-14V-40H-5V-38H-14V-4H15V0Z", look);
  shape(ctx, "M-6-12V-70Q-5-88 0-98Q5-88 6-70V-12Z", mix(look.accent, "#ffffff", 0.4));
  shape(ctx, "M1-12V-70L0-98Q5-88 6-70V-12Z", faded(look.shade, 0.45));
  shape(ctx, "M-6-30L-13-12V-4L-6-12H6L13-4V-12L6-30V-17H-6ZM-6-66H6v4H-6Z", look.sky[2]);
  neonTube(ctx, "M-17-72V-8", look.neon, 0.4);
});

export const tank = upright(-44, 44, (ctx, look) => {
  rimLit(ctx, "M-40 0V-66Q0-92 40-66V0Z", look);
  shape(ctx, "M18 0V-76Q30-73 40-66V0Z", faded(look.sky[2], 0.2));
  neonTube(ctx, "M-38-50Q0-42 38-50", look.accent, 2);
  trace(ctx, "M-26 0V-70M-18 0V-74M-26-12h8m-8-12h8m-8-12h8", faded(look.sky[2], 0.5), 1.4);
});

export const chimney = upright(-24, 24, (ctx, look) => {
  haze(ctx, 0, -84, 14, 16, look.sky[2], 1);
  shape(ctx, "M-3-80Q-5-88 1-97Q0-89 4-85L3-80Z", look.accent);
  rimLit(ctx, "M-23 0V-20L-14-15V-20L-6-16L-4-80H4L6-24H12V-44H16V-24H23V0Z", look);
  shape(ctx, "M-4.2-74h8.4v4h-8.4ZM-4.5-64h9v4h-9Z", faded(look.sky[2], 0.7));
  shape(ctx, "M-19-9h4v4h-4Zm7 0h4v4h-4Zm14 0h4v4h-4Zm7 0h4v4h-4Zm7 0h4v4h-4Z", look.accent);
});
