/** The inside of a tunnel: opaque rings between cross-sections, drawn from the far end so that near ones cover far. */

import { THEMES } from "../generated/constants.js";
import { mix } from "./colours.js";
import { LOOKS } from "./looks.js";

/** @import { Surface } from "./surface.js" */

// Lines across a cross-section, as offsets and heights. Each is mirrored on the other side of the road.
const WALL = [216, -2, 216, 150, 150, 236, -1, 236];
const PANEL = [216, 26, 216, 84];
const LIGHT = [200, 171, 186, 189];
const OVERLAP = 0.08; // of a ring's length, under the next, or the sky would show through the seam
const LIGHT_LENGTH = 0.3; // of a ring, when standing still

/** For each theme, its rings' two colours, and their panels'. The two are close, so that they do not flash. */
const COLOURS = THEMES.map((name) => {
  const { tunnel, accent } = LOOKS[name];
  const walls = [tunnel, mix(tunnel, "#000000", 0.3)];
  return { walls, panels: walls.map((wall) => mix(wall, accent, 0.22)), light: accent };
});

/** @param {Surface} surface @param {Float32Array} values */
export function tunnel(surface, values) {
  const { ctx } = surface;
  const [theme, alpha, smear] = values;
  const { walls, panels, light } = COLOURS[theme];
  ctx.globalAlpha = Math.min(1, alpha);
  for (let far = 3, ring = 0; far + 3 < values.length; far += 3, ring++) {
    /** Sweep a line from the ring's far end, a share of the way to its near end.
     * @param {number[]} line @param {number} share @param {string} colour */
    const sweep = (line, share, colour) => {
      const [x, y, scale] = [values[far], values[far + 1], values[far + 2]];
      const nearX = x + (values[far + 3] - x) * share;
      const nearY = y + (values[far + 4] - y) * share;
      const nearScale = scale + (values[far + 5] - scale) * share;
      ctx.fillStyle = surface.scenery(colour);
      for (const side of [-1, 1]) {
        ctx.beginPath();
        for (let i = 0; i < line.length; i += 2)
          ctx.lineTo(x + side * line[i] * scale, y - line[i + 1] * scale);
        for (let i = line.length - 2; i >= 0; i -= 2)
          ctx.lineTo(nearX + side * line[i] * nearScale, nearY - line[i + 1] * nearScale);
        ctx.fill();
      }
    };
    const last = far + 6 === values.length;
    sweep(WALL, last ? 1 : 1 + OVERLAP, walls[ring % 2]);
    sweep(PANEL, 1, panels[ring % 2]);
    sweep(LIGHT, Math.min(1, LIGHT_LENGTH + smear * 0.6), light);
  }
}
