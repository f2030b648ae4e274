/** The light that streams back towards the camera from the heels, in each style that can be earned. */

import { downwards, faded, NAMED, twoTone } from "../colours.js";
import { seen, skeleton } from "./skeleton.js";
import { pose } from "./stride.js";

/** @typedef {{colours: string[], mark?: Path2D}} Trail colours from the heel back, and a shape that is shed */

const LENGTH = 100;
const MARKS = 4; // along one heel's trail
const FLAME = new Path2D("M0-4Q5-3 6.5 14L12 100H-12L-6.5 14Q-5-3 0-4Z");
const CORE = new Path2D("M0-2Q3 0 2.6 14L0 70L-2.6 14Q-3 0 0-2Z");

/** @type {Record<string, Trail>} */
export const TRAILS = {
  comet: { colours: [NAMED.TRAIL, "#2a8cff", "#5a4dff"] },
  ember: { colours: ["#ffb02e", "#ff5a1f", "#d81f4a"] },
  arrows: { colours: [NAMED.GREEN, "#19c9a0", "#1f8cff"], mark: new Path2D("M0-5L8 2V7L0 0L-8 7V2Z") },
  bubbles: {
    colours: ["#c79bff", "#ff6bd0", "#7a4dff"],
    mark: new Path2D("M-6 0a6 6 0 0 0 12 0a6 6 0 0 0-12 0M-4.6 0a4.4 4.4 0 0 1 8.8 0a4.4 4.4 0 0 1-8.8 0"),
  },
  stars: {
    colours: ["#ffe27a", NAMED.AMBER, "#ff8a2e"],
    mark: new Path2D("M0-9Q1-1 8 0Q1 1 0 9Q-1 1-8 0Q-1-1 0-9Z"),
  },
  prism: { colours: ["#ff4a6e", "#ffb02e", "#d8ff3e", "#2dff9a", "#35b8ff", "#a64dff", "#a64dff"] },
};

/** @param {import("../surface.js").Context} ctx @param {Trail} trail
 * @param {import("./skeleton.js").Gait} gait @param {number} share of its full length */
export function drawTrail(ctx, { colours, mark }, gait, share = 1) {
  pose(gait);
  const fade = (/** @type {number} */ i) => i / (colours.length - 1);
  const flame = downwards(
    ctx,
    0,
    LENGTH,
    colours.map((colour, i) => [fade(i), faded(colour, 0.9 * (1 - fade(i)))]),
  );
  const core = twoTone(ctx, 0, NAMED.WHITE, 70, faded(colours[0], 0));
  for (const { side, ankle, toe } of [skeleton.left, skeleton.right]) {
    const [x, y] = seen(toe.z < ankle.z + 6 ? toe : ankle);
    const stretch = share < 1 ? Math.min(share, (14 - y) / LENGTH) : 0.62 + ankle.y / 200;
    ctx.save();
    ctx.transform(1, 0, side * 0.12 * stretch, stretch, x, y);
    ctx.fillStyle = flame;
    ctx.fill(FLAME);
    ctx.fillStyle = core;
    ctx.fill(CORE);
    if (mark) drawMarks(ctx, mark, colours[0], (gait.phase * 2) % 1);
    ctx.restore();
  }
}

/** @param {import("../surface.js").Context} ctx @param {Path2D} mark @param {string} colour @param {number} drift */
function drawMarks(ctx, mark, colour, drift) {
  for (let i = 0; i < MARKS; i++) {
    const age = (i + drift) / MARKS;
    const size = 0.6 + age;
    const placed = new Path2D();
    placed.addPath(mark, { a: size, d: size * 1.3, f: age * LENGTH * 0.9 });
    ctx.fillStyle = faded(colour, Math.min(1, 2 * (1 - age)));
    ctx.fill(placed);
  }
}
