/** Puts flesh and kit on the skeleton, seen from behind and a little above. The feet are at (0, 0). */

import { downwards, faded, graded, mix, NAMED } from "../colours.js";
import { pose, skeleton } from "./stride.js";

/** @import { Context } from "../easel.js" */
/** @import { Gait, Half, Joint } from "./stride.js" */

export const FIGURE_HEIGHT = 175;
const LOOK_DOWN = 0.2; // how far up the picture a step forwards goes
const LEAN = 0.2; // radians at full lean

// The torso is drawn from the pelvis (0, 0) up to the neck (0, -47), and the head about its middle.
const SHORTS = new Path2D("M-13.5-9H13.5Q18 0 17 9Q9 14 0 9Q-9 14-17 9Q-18 0-13.5-9Z");
const VEST = new Path2D(
  "M-13.8-6Q-11.5-17-15.5-29Q-18-38-19-44Q-12-48-6-50Q0-48 6-50Q12-48 19-44Q18-38 15.5-29Q11.5-17 13.8-6Q0-3-13.8-6Z",
);
const VEST_PANELS = new Path2D(
  "M-13.8-6Q-11.5-17-15.5-29L-17-35Q-7-24-10-5ZM13.8-6Q11.5-17 15.5-29L17-35Q7-24 10-5Z",
);
const EMBLEM = new Path2D("M0-41L9-32V-27L0-36L-9-27V-32ZM0-31L7-24V-19.5L0-26.5L-7-19.5V-24Z");
const HAIR = new Path2D("M0-12C13-12 11.5 3 6 8.5Q0 11.5-6 8.5C-11.5 3-13-12 0-12Z");
const EARS_AND_NECK = new Path2D("M-10.8-1H10.8Q11.5 4 8 6L4.8 9L5.5 19H-5.5L-4.8 9L-8 6Q-11.5 4-10.8-1Z");
const HEADBAND = new Path2D("M-10.2-4.5Q0-1 10.2-4.5L10-1.3Q0 2.4-10-1.3Z");

const FLAME = new Path2D("M0-4Q5-3 6.5 14L12 100H-12L-6.5 14Q-5-3 0-4Z");
const FLAME_CORE = new Path2D("M0-2Q3 0 2.6 14L0 70L-2.6 14Q-3 0 0-2Z");

/** @typedef {Record<"skin" | "shorts" | "vest" | "hair" | "shoe" | "trim" | "sole" | "band" | "flame" | "flameCore", string | CanvasGradient>} Kit */

/** Shading across a round limb at night: dark in the middle, with the lights of the road on its edges.
 * @param {Context} ctx @param {string} colour @param {number} radius @param {string} rim */
function rounded(ctx, colour, radius, rim) {
  return graded(ctx.createLinearGradient(-radius, 0, radius, 0), [
    [0, mix(colour, rim, 0.85)],
    [0.17, colour],
    [0.42, mix(colour, "#ffffff", 0.08)],
    [0.8, mix(colour, "#1a1040", 0.4)],
    [1, mix(colour, "#ff8ac8", 0.75)],
  ]);
}

/** @param {Context} ctx @returns {Kit} */
export function playerKit(ctx) {
  const rim = "#bff6ff";
  return {
    skin: rounded(ctx, "#d99a72", 6.6, rim),
    shorts: rounded(ctx, "#232a66", 9.5, rim),
    vest: rounded(ctx, "#eef3ff", 19, rim),
    hair: rounded(ctx, "#3a1f2e", 11, rim),
    shoe: NAMED.TEXT,
    trim: "#232a66",
    sole: NAMED.CYAN,
    band: NAMED.MAGENTA,
    flame: downwards(ctx, 0, 100, [
      [0, faded(NAMED.CYAN, 0.9)],
      [0.4, "#2a8cff70"],
      [1, "#5a4dff00"],
    ]),
    flameCore: downwards(ctx, 0, 70, [
      [0, NAMED.WHITE],
      [1, faded(NAMED.CYAN, 0)],
    ]),
  };
}

/** @param {string} colour @returns {Kit} */
export function ghostKit(colour) {
  const [dark, light] = [mix(colour, NAMED.INK, 0.45), mix(colour, "#ffffff", 0.45)];
  return {
    skin: colour,
    shorts: dark,
    vest: light,
    hair: dark,
    shoe: light,
    trim: dark,
    sole: light,
    band: light,
    flame: light,
    flameCore: light,
  };
}

/** @param {Joint} joint */
const screenY = (joint) => -joint.y - joint.z * LOOK_DOWN;

/** Draws one figure. It keeps its own transform, so that placing each part is one call to the canvas. */
export class Figure {
  /** @param {Context} ctx @param {Kit} kit */
  constructor(ctx, kit) {
    this.ctx = ctx;
    this.kit = kit;
    this.x = this.y = this.cos = this.sin = 0;
  }

  /** @param {number} x canvas pixels @param {number} y @param {number} height @param {Gait} gait */
  draw(x, y, height, gait) {
    this.x = x;
    this.y = y;
    this.cos = (Math.cos(gait.lean * LEAN) * height) / FIGURE_HEIGHT;
    this.sin = (Math.sin(gait.lean * LEAN) * height) / FIGURE_HEIGHT;
    pose(gait);
    const { pelvis, neck, head, left, right } = skeleton;
    const [ahead, behind] = left.ankle.z > right.ankle.z ? [left, right] : [right, left];
    for (const arm of [left, right]) this.#forearm(arm);
    this.#lowerLeg(ahead);
    this.#thigh(ahead);
    this.#thigh(behind);
    for (const arm of [left, right]) if (arm.elbow.z >= arm.shoulder.z) this.#upperArm(arm);
    this.#place(head, -gait.lean * 0.1, 1, 1);
    this.#fill(EARS_AND_NECK, this.kit.skin);
    this.#torso(pelvis, neck);
    for (const arm of [left, right]) if (arm.elbow.z < arm.shoulder.z) this.#upperArm(arm);
    this.#hair(head, gait);
    this.#lowerLeg(behind);
  }

  /** Light that streams back towards the camera from the heels and elbows of the figure just drawn.
   * @param {number} strength @param {number} lean */
  drawTrail(strength, lean) {
    const { ctx, kit } = this;
    ctx.globalCompositeOperation = "lighter";
    for (const { side, ankle, elbow } of [skeleton.left, skeleton.right]) {
      ctx.globalAlpha = strength;
      this.#place(ankle, side * 0.13 - lean * 0.3, 1, 0.7 + ankle.y / 110);
      this.#fill(FLAME, kit.flame);
      this.#fill(FLAME_CORE, kit.flameCore);
      ctx.globalAlpha = strength * 0.5;
      this.#place(elbow, side * 0.3 - lean * 0.2, 0.6, 1.3);
      this.#fill(FLAME, kit.flame);
    }
    ctx.globalCompositeOperation = "source-over";
  }

  /** Draw about a joint from here on, with "down" turned to point along (across, down).
   * @param {Joint} joint @param {number} across @param {number} down @param {number} stretch */
  #place(joint, across, down, stretch) {
    const { cos, sin } = this;
    const [x, y] = [joint.x, screenY(joint)];
    const [downX, downY] = [cos * across - sin * down, sin * across + cos * down];
    this.ctx.setTransform(
      downY,
      -downX,
      downX * stretch,
      downY * stretch,
      this.x + cos * x - sin * y,
      this.y + sin * x + cos * y,
    );
  }

  /** @param {Path2D} path @param {string | CanvasGradient} fill */
  #fill(path, fill) {
    this.ctx.fillStyle = fill;
    this.ctx.fill(path);
  }

  /** A rounded limb with a muscle a third of the way down. `share` is how much of the bone it covers.
   * @param {Joint} from @param {Joint} to @param {number} top @param {number} muscle @param {number} end
   * @param {string | CanvasGradient} fill */
  #limb(from, to, top, muscle, end, fill, share = 1) {
    const { ctx } = this;
    const [across, down] = [to.x - from.x, screenY(to) - screenY(from)];
    const bone = Math.sqrt(across * across + down * down) || 1;
    const length = bone * share;
    // Lit from the same side whichever way the limb points.
    const way = down < 0 ? -1 : 1;
    this.#place(from, (way * across) / bone, (way * down) / bone, way);
    ctx.beginPath();
    ctx.moveTo(-top, 0);
    ctx.bezierCurveTo(-top, -top * 1.3, top, -top * 1.3, top, 0);
    ctx.bezierCurveTo(muscle, length * 0.35, end, length * 0.7, end, length);
    ctx.bezierCurveTo(end, length + end * 1.3, -end, length + end * 1.3, -end, length);
    ctx.bezierCurveTo(-end, length * 0.7, -muscle, length * 0.35, -top, 0);
    ctx.fillStyle = fill;
    ctx.fill();
  }

  /** @param {Half} leg */
  #thigh({ hip, knee }) {
    this.#limb(hip, knee, 8, 9.5, 5.2, this.kit.skin);
    this.#limb(hip, knee, 8.6, 9.6, 7.9, this.kit.shorts, 0.36);
  }

  /** @param {Half} leg */
  #lowerLeg({ knee, ankle, toe, sole }) {
    const { kit } = this;
    if (sole < 0.5) this.#limb(ankle, toe, 4.2, 5.4, 4.6, kit.shoe);
    this.#limb(knee, ankle, 5.2, 9, 3, kit.skin);
    if (sole < 0.5) this.#limb(ankle, toe, 4.2, 4.8, 4.6, kit.shoe, 0.1);
    else this.#limb(ankle, toe, 4.6, 5.4, 5, kit.shoe);
    if (sole > 0.5) this.#limb(ankle, toe, 3.2, 3.4, 3.9, kit.sole);
  }

  /** @param {Half} arm */
  #upperArm({ shoulder, elbow }) {
    this.#limb(shoulder, elbow, 5.4, 6, 3.8, this.kit.skin);
  }

  /** @param {Half} arm */
  #forearm({ elbow, hand }) {
    this.#limb(elbow, hand, 3.8, 3.6, 3.6, this.kit.skin);
  }

  /** @param {Joint} pelvis @param {Joint} neck */
  #torso(pelvis, neck) {
    const [across, down] = [pelvis.x - neck.x, screenY(pelvis) - screenY(neck)];
    const length = Math.sqrt(across * across + down * down);
    this.#place(pelvis, across / length, down / length, length / 47);
    this.#fill(SHORTS, this.kit.trim);
    this.#fill(VEST, this.kit.vest);
    this.#fill(VEST_PANELS, this.kit.trim);
    this.#fill(EMBLEM, this.kit.band);
  }

  /** The ponytail swings against the stride and trails out of a lean. @param {Joint} head @param {Gait} gait */
  #hair(head, { phase, effort, lean }) {
    const { ctx, kit } = this;
    this.#place(head, -lean * 0.1, 1, 1);
    this.#fill(HAIR, kit.hair);
    this.#fill(HEADBAND, kit.band);
    const swing = Math.sin((phase - 0.1) * 2 * Math.PI) * 9 * effort - lean * 7;
    const tip = 21 - effort * (7 + 3 * Math.sin(phase * 4 * Math.PI));
    ctx.beginPath();
    ctx.moveTo(0, -7);
    ctx.bezierCurveTo(8, -6, 5 + swing * 0.3, tip * 0.5, swing * 1.3, tip);
    ctx.bezierCurveTo(swing * 0.3 - 6, tip * 0.6, -8, -6, 0, -7);
    ctx.fillStyle = kit.hair;
    ctx.fill();
  }
}
