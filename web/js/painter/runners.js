/**
 * The runner whom the camera follows. A sprint, a stumble, a move and a rest are baked poses, leaned by turning
 * the picture, and one dissolves into the next. Only setting off and cheering are drawn afresh, which is slow.
 */

import { Move } from "../generated/constants.js";
import { drawFigure } from "./art/figure.js";
import { kitOf } from "./art/kit.js";
import { FIGURE_HEIGHT } from "./art/skeleton.js";
import { STANCES } from "./art/stances.js";
import { drawTrail } from "./art/trails.js";
import { bake } from "./bake.js";
import { paletteWith } from "./colours.js";

/** @import { Surface } from "./surface.js" */
/** @typedef {{width: number, above: number, below: number}} Box about the feet, in the figure's heights */

const LEAN = 0.24; // radians at full lean
const PLAYER_POSES = 48; // in a stride: one for each frame at 120 Hz
const AT_REST = PLAYER_POSES; // in place of a step of the stride
const BREATH = 0.007; // share of its height by which a runner at rest rises and falls
const MOVE_STEP = 4; // a move keeps one pose in this many
const STUMBLE = Object.keys(Move).length; // in place of a move
const STUMBLE_STEP = 2;
const TRAIL_PIXELS = 160; // heights at which things are baked
const PLAYER_PIXELS = [320, 640]; // finer than the canvas, within these, so that turning leaves it sharp
export const BODY_BOX = { width: 0.48, above: 1.06, below: 0.08 };
export const MOVE_BOX = { width: 0.92, above: 1.16, below: 0.08 };
const TRAIL_BOX = { width: 0.36, above: 0.5, below: 0.5 };

/** @param {number} phase */
export const sprint = (phase, effort = 1, move = 0) => ({ phase, effort, stumble: 0, move, amount: 1 });

/** @param {Box} box @param {number} pixels @param {(ctx: OffscreenCanvasRenderingContext2D) => void} draw in centimetres about the feet */
export function bakeInBox({ width, above, below }, pixels, draw) {
  return bake(width, above + below, pixels, (ctx) => {
    ctx.transform(1 / FIGURE_HEIGHT, 0, 0, 1 / FIGURE_HEIGHT, width / 2, above);
    draw(ctx);
  });
}

/** @param {Surface} surface @param {ImageBitmap} picture @param {Box} box @param {number} x @param {number} y @param {number} height */
export function stand({ ctx }, picture, { width, above, below }, x, y, height) {
  ctx.drawImage(
    picture,
    x - (width * height) / 2,
    y - above * height,
    width * height,
    (above + below) * height,
  );
}

/** @param {number} step @param {number} move */
const keyOf = (step, move) => move * (AT_REST + 1) + step;

/** @param {Surface} surface @param {number} step @param {number} height */
function playerPicture(surface, step, height, move = 0) {
  return surface.player.get(keyOf(step, move), () => {
    const pixels = Math.max(PLAYER_PIXELS[0], Math.min(PLAYER_PIXELS[1], 1.5 * height * surface.ratio));
    const gait = sprint(step / PLAYER_POSES, step === AT_REST ? 0 : 1, move);
    if (move === STUMBLE) Object.assign(gait, { move: Move.NONE, stumble: 1 });
    return bakeInBox(move ? MOVE_BOX : BODY_BOX, pixels, (ctx) => drawFigure(ctx, surface.kit, gait));
  });
}

/** A pose of a move. The first that is missing has the rest baked ahead.
 * @param {Surface} surface @param {number} step @param {number} height @param {number} move */
function movePicture(surface, step, height, move) {
  const apart = move === STUMBLE ? STUMBLE_STEP : !move ? 1 : STANCES[move].legs ? PLAYER_POSES : MOVE_STEP;
  const kept = step - (step % apart);
  if (surface.player.has(keyOf(kept, move))) return playerPicture(surface, kept, height, move);
  const jobs = Array.from({ length: PLAYER_POSES / apart }, (_, i) => () => {
    const next = (kept + (i + 1) * apart) % PLAYER_POSES;
    return [playerPicture(surface, next, height, move), trailPicture(surface, next)];
  });
  surface.bakeQueue.add(`move ${move} of view ${surface.views.indexOf(surface)}`, jobs);
  return playerPicture(surface, kept, height, move);
}

/** @param {Surface} surface @param {number} step @param {number} height @param {number} move
 * @param {number} share that it has of a dissolve */
function drawMove(surface, step, height, move, share) {
  if (share <= 0) return;
  surface.ctx.globalAlpha = share * (2 - share); // so that the road never shows through two of them
  stand(surface, movePicture(surface, step, height, move), move ? MOVE_BOX : BODY_BOX, 0, 0, height);
}

/** @param {Surface} surface @param {number} step */
function trailPicture({ player, kit }, step) {
  const gait = sprint(step / PLAYER_POSES);
  return player.get(-1 - step, () =>
    bakeInBox(TRAIL_BOX, TRAIL_PIXELS, (ctx) => drawTrail(ctx, kit.trail, gait)),
  );
}

/** @param {Surface} surface @param {number} x @param {number} y @param {number} height @param {number} phase
 * @param {number} effort @param {number} lean @param {number} stumble @param {number} turbo @param {number} move
 * @param {number} amount */
export function runner(surface, x, y, height, phase, effort, lean, stumble, turbo, move, amount) {
  const { ctx, ratio } = surface;
  const step = Math.round((phase + 1) * PLAYER_POSES) % PLAYER_POSES;
  if (!surface.player.has(0)) movePicture(surface, 0, height, Move.NONE);
  const cos = Math.cos(lean * LEAN) * ratio;
  const sin = Math.sin(lean * LEAN) * ratio;
  ctx.globalAlpha = 1;
  if (!effort && !stumble && (!move || amount === 1)) {
    const breath = 1 + BREATH * Math.sin(phase * 2 * Math.PI);
    ctx.setTransform(cos, sin, -sin * breath, cos * breath, x * ratio, y * ratio);
    stand(surface, playerPicture(surface, AT_REST, height, move), move ? MOVE_BOX : BODY_BOX, 0, 0, height);
  } else if (effort < 1 || (move && !STANCES[move])) {
    const scale = height / FIGURE_HEIGHT;
    ctx.setTransform(cos * scale, sin * scale, -sin * scale, cos * scale, x * ratio, y * ratio);
    drawFigure(ctx, surface.kit, { phase, effort, stumble, move, amount }, false);
    ctx.setTransform(cos, sin, -sin, cos, x * ratio, y * ratio);
  } else {
    ctx.setTransform(cos, sin, -sin, cos, x * ratio, y * ratio);
    const stumbling = Math.max(0, Math.min(1, 3 * stumble - 1)); // it dissolves in a third of its fade
    const moving = move ? amount : 0;
    drawMove(surface, step, height, Move.NONE, (1 - moving) * (1 - stumbling));
    drawMove(surface, step, height, move, moving * (1 - stumbling));
    drawMove(surface, step, height, STUMBLE, stumbling);
  }
  if (turbo) {
    ctx.globalAlpha = turbo;
    ctx.globalCompositeOperation = "lighter";
    stand(surface, trailPicture(surface, step), TRAIL_BOX, 0, 0, height);
    ctx.globalCompositeOperation = "source-over";
  }
  surface.origin();
}

/** @param {Surface} surface @param {import("./art/kit.js").Worn} look */
export function dressRunner(surface, look) {
  const kit = kitOf(look);
  if (kit.identity === surface.kit.identity) return;
  const [INNER_LASER, MIDDLE_LASER, OUTER_LASER] = kit.lasers;
  surface.kit = kit;
  surface.palette = paletteWith({ TRAIL: kit.sole, INNER_LASER, MIDDLE_LASER, OUTER_LASER });
  surface.player.clear();
  surface.glows.clear();
}
