/**
 * The player is drawn afresh each frame, so that stride, lean and stumble blend freely. Ghosts are many
 * and faint, so each of their poses is baked, which also keeps their limbs from showing through each other.
 */

import { ghostKit, playerKit } from "./art/body.js";
import { Figure } from "./art/figure.js";
import { bake } from "./bake.js";
import { GHOSTS } from "./colours.js";

/** @import { Easel } from "./easel.js" */

const GHOST_POSES = 14;
const GHOST_PIXELS = 160; // the height at which a ghost is baked
const GHOST_BOX = { width: 0.46, above: 1.06, below: 0.08 }; // in heights

/** @type {WeakMap<Easel, Figure>} */
const players = new WeakMap();

/** @param {Easel} easel @param {number} x @param {number} y @param {number} height @param {number} phase
 * @param {number} effort @param {number} lean @param {number} crouch @param {number} stumble @param {number} cheer
 * @param {number} turbo */
export function runner(easel, x, y, height, phase, effort, lean, crouch, stumble, cheer, turbo) {
  const { ctx, ratio } = easel;
  const figure = players.get(easel) ?? new Figure(ctx, playerKit(ctx));
  players.set(easel, figure);
  ctx.globalAlpha = 1;
  figure.draw(x * ratio, y * ratio, height * ratio, { phase, effort, lean, crouch, stumble, cheer });
  if (turbo) figure.drawTrail(turbo, lean);
  easel.origin();
}

/** @param {Easel} easel @param {number} label @param {number} x @param {number} y @param {number} height
 * @param {number} phase negative when standing @param {number} alpha */
export function ghost(easel, label, x, y, height, phase, alpha) {
  const step = phase < 0 ? GHOST_POSES : Math.floor(phase * GHOST_POSES) % GHOST_POSES;
  const picture = ghostPicture(easel, label, step);
  const { width, above, below } = GHOST_BOX;
  easel.ctx.globalAlpha = alpha;
  easel.ctx.drawImage(
    picture,
    x - (width * height) / 2,
    y - above * height,
    width * height,
    (above + below) * height,
  );
}

/** Bake the poses of the first `count` ghosts ahead. @param {Easel} easel @param {number} count */
export function expectGhosts(easel, count) {
  const poses = Math.min(count, GHOSTS.length) * GHOST_POSES;
  const job = (/** @type {number} */ i) => () =>
    ghostPicture(easel, Math.floor(i / GHOST_POSES), i % GHOST_POSES);
  easel.ghostBaker.order(Array.from({ length: poses }, (_, i) => job(i)));
}

/** @param {Easel} easel @param {number} label @param {number} step */
function ghostPicture({ ghosts }, label, step) {
  const colour = label % GHOSTS.length;
  const key = colour * (GHOST_POSES + 1) + step;
  return ghosts.get(key) ?? ghosts.put(key, bakeGhost(GHOSTS[colour], step));
}

/** @param {string} colour @param {number} step */
function bakeGhost(colour, step) {
  const { width, above, below } = GHOST_BOX;
  const effort = step < GHOST_POSES ? 1 : 0;
  const gait = { phase: step / GHOST_POSES, effort, lean: 0, crouch: 0, stumble: 0, cheer: 0 };
  return bake(width, above + below, GHOST_PIXELS, (ctx) => {
    new Figure(ctx, ghostKit(colour)).draw(
      (width / 2) * GHOST_PIXELS,
      above * GHOST_PIXELS,
      GHOST_PIXELS,
      gait,
    );
  });
}
