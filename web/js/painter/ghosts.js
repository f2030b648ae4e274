/**
 * Ghosts, always from baked pictures: one short loop for each label, however its ghost is dressed.
 * A person's ghost wears their look, tinted and outlined in the label's colour and cut by scan lines.
 */

import { Move } from "../generated/constants.js";
import { drawFigure } from "./art/figure.js";
import { ghostKitOf } from "./art/kit.js";
import { drawTrail } from "./art/trails.js";
import { GHOSTS } from "./colours.js";
import { BODY_BOX, bakeInBox, MOVE_BOX, sprint, stand } from "./runners.js";

/** @import { Context, Surface } from "./surface.js" */
/** @import { Kit, Worn } from "./art/kit.js" */

const POSES = 14; // in a stride
const STANDING = POSES;
const VAULTING = POSES + 1;
const PIXELS = 160; // the height at which they are baked
const SCAN_LINE = 5.5; // centimetres apart
const METAL_OPACITY = 1.55; // times a ghost's: any fainter, and bronze turns to mud over a dark road
const TRAIL_SHARE = 0.45; // of its length, so that it fits in the body's picture

/** @param {Surface} surface @param {number} label @param {number} x @param {number} y @param {number} height
 * @param {number} phase negative when standing @param {number} alpha @param {number} vaulting */
export function ghost(surface, label, x, y, height, phase, alpha, vaulting) {
  const step = vaulting ? VAULTING : phase < 0 ? STANDING : Math.floor(phase * POSES) % POSES;
  surface.ctx.globalAlpha = surface.ghostKits[label]?.metal ? Math.min(1, alpha * METAL_OPACITY) : alpha;
  stand(surface, picture(surface, label, step), vaulting ? MOVE_BOX : BODY_BOX, x, y, height);
}

/** Bake these ghosts' poses ahead, unless they are the same as before.
 * @param {Surface} surface @param {Worn[]} looks by label */
export function dressGhosts(surface, looks) {
  const kits = looks.map((look, label) => ghostKitOf(look, GHOSTS[label % GHOSTS.length]));
  if (kits.some((kit, label) => kit.identity !== surface.ghostKits[label]?.identity)) surface.ghosts.clear();
  surface.ghostKits = kits;
  const jobs = kits.flatMap((_, label) =>
    Array.from({ length: POSES }, (_, step) => () => picture(surface, label, step)),
  );
  surface.bakeQueue.add("ghosts", jobs);
}

/** @param {Surface} surface @param {number} label @param {number} step */
function picture({ ghosts, ghostKits }, label, step) {
  return ghosts.get(label * (VAULTING + 1) + step, () => {
    const kit = ghostKits[label] ?? ghostKitOf(null, GHOSTS[label % GHOSTS.length]);
    return bakeInBox(step === VAULTING ? MOVE_BOX : BODY_BOX, PIXELS, (ctx) => drawGhost(ctx, kit, step));
  });
}

/** @param {Context} ctx @param {Kit} kit @param {number} step */
function drawGhost(ctx, kit, step) {
  const gait = sprint(step / POSES, step === STANDING ? 0 : 1, step === VAULTING ? Move.VAULT : Move.NONE);
  drawFigure(ctx, kit, gait);
  if (kit.metal) return;
  if (step < POSES) drawTrail(ctx, kit.trail, gait, TRAIL_SHARE);
  ctx.globalCompositeOperation = "destination-out";
  ctx.fillStyle = "#00000047";
  for (let y = 10; y > -190; y -= SCAN_LINE) ctx.fillRect(-90, y, 180, SCAN_LINE / 4);
}
