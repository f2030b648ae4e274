/**
 * The start and finish gates. They are mostly air and grow to fill
 * the screen, so they are drawn as paths, in units of road offset about the centre of the road.
 */

import { WORDS } from "../generated/constants.js";
import { NAMED } from "./colours.js";
import { drawWord } from "./text.js";

/** @import { Surface } from "./surface.js" */

const GANTRY = new Path2D("M-212 0V-226H212V0H196V-176H-196V0Z");
const GANTRY_LIGHT = new Path2D("M-196 0V-176H196V0M-212-226H212");
const CHEQUER = 16; // the side of a square
const LIGHT_XS = [-56, 0, 56];
const BANNER_Y = -201;

/** @param {number} left @param {number} top @param {number} columns @param {number} rows */
function chequers(left, top, columns, rows, height = CHEQUER) {
  const path = new Path2D();
  for (let row = 0; row < rows; row++) {
    for (let column = row % 2; column < columns; column += 2) {
      path.rect(left + column * CHEQUER, top + row * height, CHEQUER, height);
    }
  }
  return path;
}

const FLAGS = chequers(-208, -225, 6, 3);
FLAGS.addPath(chequers(112, -225, 6, 3));
const LINE = chequers(-128, -1, 16, 2, 0.5);

/** @param {Surface} surface @param {Path2D} path @param {string} colour */
function fill({ ctx }, path, colour) {
  ctx.fillStyle = colour;
  ctx.fill(path);
}

/** @param {Surface} surface @param {number} x @param {number} y @param {number} scale @param {number} alpha
 * @param {number} lights lit at the start (one more than there are for green), or -1 at the finish
 * @param {number} lineDepth pixels that the chequered line takes */
export function gate(surface, x, y, scale, alpha, lights, lineDepth) {
  const { ctx } = surface;
  ctx.globalAlpha = Math.min(1, alpha);
  surface.origin(x, y, scale);
  fill(surface, GANTRY, NAMED.PANEL);
  ctx.strokeStyle = lights < 0 ? NAMED.AMBER : NAMED.CYAN;
  ctx.lineWidth = 3;
  ctx.stroke(GANTRY_LIGHT);
  fill(surface, FLAGS, NAMED.TEXT);
  if (lights >= 0) {
    startLights(surface, lights);
  } else {
    drawWord(surface, WORDS.indexOf("FINISH"), 0, BANNER_Y, 40, 200);
    ctx.scale(1, lineDepth / scale);
    fill(surface, LINE, NAMED.TEXT);
  }
  surface.origin();
}

/** @param {Surface} surface @param {number} lit */
function startLights({ ctx }, lit) {
  LIGHT_XS.forEach((x, i) => {
    ctx.fillStyle = lit > LIGHT_XS.length ? NAMED.GREEN : i < lit ? NAMED.AMBER : "#232b55";
    ctx.beginPath();
    ctx.arc(x, BANNER_Y, 17, 0, 2 * Math.PI);
    ctx.fill();
  });
}
