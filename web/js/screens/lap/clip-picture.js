// A clip's canvas, with a painter of its own. The preview and the saved video are both drawn on it.

import { h } from "../../dom/dom.js";
import { ask, painter as screenPainter } from "../../engine/engine.js";
import { NAMED, PALETTE } from "../../painter/colours.js";
import { Painter } from "../../painter/painter.js";
import { FONT, shortened } from "../../painter/text.js";
import { labelGhosts } from "../../race/medal-runners.js";
import { t } from "../../words/i18n.js";

const RULE = 3; // pixels: the line along the top of the band
const MOST_SQUEEZED = 0.8; // share of its width that a caption is squeezed to before it is shortened

export class ClipPicture {
  canvas = h("canvas", { role: "img", "aria-label": t("clip-preview") });
  #painter = new Painter(this.canvas);
  /** @type {Game.ClipLayout} */
  #layout = { width: 1, height: 1, band_top: 1, captions: [] };
  #scale = 0;

  constructor() {
    this.#painter.surface.words = screenPainter.surface.words;
    this.#painter.setLook(screenPainter.surface.kit.look);
  }

  /** @param {{shape: "landscape" | "portrait", name: string, title: string, links: string[]}} wanted */
  layOut(wanted) {
    this.#layout = ask("clip.layout", wanted);
    this.#scale = 0;
  }

  /** @param {import("../../race/ghosts.js").Ghost[]} ghosts */
  setGhosts(ghosts) {
    ask("clip.ghosts", { laps: ghosts.map(({ run }) => run) });
    labelGhosts(ghosts, this.#painter);
  }

  /**
   * @param {number} tick
   * @param {number} scale canvas pixels for each of the layout's
   */
  draw(tick, scale = 1) {
    const { width, height, band_top, captions } = this.#layout;
    if (scale !== this.#scale) this.#painter.resize(width, height, scale);
    this.#scale = scale;
    const commands = floatsOf(ask("clip.frame", { tick }));
    this.#painter.paint(commands, commands.length);

    const { surface } = this.#painter;
    const { ctx } = surface;
    surface.origin();
    ctx.save();
    ctx.globalAlpha = 1;
    ctx.fillStyle = NAMED.INK;
    ctx.fillRect(0, band_top, width, height - band_top);
    ctx.fillStyle = NAMED.CYAN;
    ctx.fillRect(0, band_top, width, RULE);
    for (const caption of captions) drawCaption(ctx, caption);
    ctx.restore();
  }

  /** Frees the baked pictures at once. */
  close() {
    const { surface } = this.#painter;
    surface.forgetEverything();
    for (const cache of [...surface.themePictures, surface.sprites]) cache.clear();
  }
}

/** @param {string} base64 */
function floatsOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Float32Array(bytes.buffer);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Game.Caption} caption
 */
function drawCaption(ctx, { text, x, y, size, widest, align, colour }) {
  ctx.font = FONT.replace("SIZE", String(size));
  ctx.textAlign = align;
  ctx.textBaseline = "middle";
  ctx.fillStyle = PALETTE[colour];
  ctx.fillText(shortened(text, size, widest / MOST_SQUEEZED), x, y + RULE, widest);
}
