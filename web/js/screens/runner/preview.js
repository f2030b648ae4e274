// The runner on a strip of road, drawn with the game's own art: standing, sprinting and firing, or as a ghost.

import { h } from "../../dom/dom.js";
import { screenSignal } from "../../dom/screen.js";
import { COLOURS } from "../../generated/constants.js";
import { drawFigure } from "../../painter/art/figure.js";
import { ghostKitOf } from "../../painter/art/kit.js";
import { FIGURE_HEIGHT } from "../../painter/art/skeleton.js";
import { drawTrail } from "../../painter/art/trails.js";
import { beams } from "../../painter/beam.js";
import { downwards, faded, GHOSTS, haze, NAMED, twoTone } from "../../painter/colours.js";
import { ghost } from "../../painter/ghosts.js";
import { dressRunner } from "../../painter/runners.js";
import { Surface } from "../../painter/surface.js";
import { t } from "../../words/i18n.js";

// Heights are shares of the canvas's.
const [HORIZON, FEET, TALL] = [0.42, 0.86, 0.72];
const STRIDES_A_SECOND = 1.5;
const BREATHS_A_SECOND = 0.3;
const VOLLEY_SECONDS = 1.8;
const STILL_SECONDS = 0.9; // the moment that is shown when motion is reduced
const BEAM_POINTS = 26;
const LASER_COLOURS = /** @type {const} */ (["INNER_LASER", "MIDDLE_LASER", "OUTER_LASER"]);

export class Preview {
  canvas = h("canvas", { role: "img", "aria-label": t("runner-preview") });
  /** @type {"standing" | "running" | "ghost"} */
  view = "standing";
  #surface = new Surface(this.canvas);

  constructor() {
    const signal = screenSignal();
    const frame = (/** @type {number} */ now) => {
      if (signal.aborted) return this.#surface.forgetEverything();
      requestAnimationFrame(frame);
      this.#draw(document.body.classList.contains("calm") ? STILL_SECONDS : now / 1000);
    };
    requestAnimationFrame(frame);
  }

  /** @param {Record<string, string>} look */
  dress(look) {
    dressRunner(this.#surface, look);
    this.#surface.ghostKits = [ghostKitOf(look, GHOSTS[0])];
    this.#surface.ghosts.clear();
  }

  /** @param {number} seconds */
  #draw(seconds) {
    const { canvas, view } = this;
    const surface = this.#surface;
    const { ctx, kit } = surface;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((size) =>
      Math.round(size * Math.min(2, devicePixelRatio)),
    );
    if (!width || !height) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const running = view !== "standing";
    const phase = (seconds * (running ? STRIDES_A_SECOND : BREATHS_A_SECOND)) % 1;
    const gait = { phase, effort: Number(running), stumble: 0, move: 0, amount: 0 };
    ctx.globalAlpha = 1;
    surface.origin(width / 2, 0, height);
    drawRoad(ctx, width / height / 2, running ? phase : 0, kit.sole);
    surface.origin(width / 2, 0);
    if (view === "ghost") return ghost(surface, 0, 0, FEET * height, TALL * height * 0.7, phase, 0.8, 0);
    if (running) drawVolley(surface, Math.min(width, height), height, (seconds / VOLLEY_SECONDS) % 1);
    surface.origin(
      width / 2,
      (running ? FEET - 0.08 : FEET) * height,
      ((running ? 0.8 : 1) * TALL * height) / FIGURE_HEIGHT,
    );
    drawFigure(ctx, kit, gait);
    ctx.globalCompositeOperation = "lighter";
    if (running) drawTrail(ctx, kit.trail, gait);
    ctx.globalCompositeOperation = "source-over";
  }
}

/** In heights, about the middle of the top edge.
 * @param {import("../../painter/surface.js").Context} ctx @param {number} half of the width
 * @param {number} travelled @param {string} light */
function drawRoad(ctx, half, travelled, light) {
  ctx.fillStyle = downwards(ctx, 0, 1, [
    [0, NAMED.INK],
    [HORIZON, "#3a2470"],
    [HORIZON, "#151a44"],
    [1, NAMED.PANEL],
  ]);
  ctx.fillRect(-half, 0, 2 * half, 1);
  ctx.strokeStyle = twoTone(ctx, HORIZON, faded(NAMED.CYAN, 0), 1, faded(NAMED.CYAN, 0.6));
  ctx.lineWidth = 0.004;
  ctx.beginPath();
  for (const x of [-0.6, 0.6]) {
    ctx.moveTo(0, HORIZON);
    ctx.lineTo(x, 1);
  }
  for (let rung = 1; rung < 9; rung++) {
    const near = 1 / (rung + 0.001 - travelled);
    ctx.moveTo(-0.6 * near, HORIZON + (1 - HORIZON) * near);
    ctx.lineTo(0.6 * near, HORIZON + (1 - HORIZON) * near);
  }
  ctx.stroke();
  haze(ctx, 0, FEET - 0.02, 0.3, 0.07, light, 0.35);
}

/** Three pairs of lasers, which swing out and dive on the horizon.
 * @param {Surface} surface @param {number} width @param {number} height @param {number} age from 0 to 1 */
function drawVolley(surface, width, height, age) {
  LASER_COLOURS.forEach((name, pair) => {
    for (const side of [-1, 1]) {
      const points = Array.from({ length: BEAM_POINTS }, (_, i) => {
        const flown = Math.max(0, Math.min(1, age * 1.7 - 0.7 * (1 - i / BEAM_POINTS)));
        const out = Math.sin(flown * Math.PI) * (0.2 + pair * 0.09) + flown * (0.06 + pair * 0.07);
        return [side * out * width, (0.5 - Math.sin(flown * 2.1) * 0.42) * height];
      });
      const alpha = Math.min(1, 5 * (1 - age));
      beams(surface, [Float32Array.of(COLOURS.indexOf(name), height / 70, alpha, 0, ...points.flat())]);
    }
  });
}
