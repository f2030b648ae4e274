/** The canvas, and everything that the commands keep between one another and between frames. */

import { THEMES } from "../generated/constants.js";
import { kitOf } from "./art/kit.js";
import { BakeQueue, PictureCache } from "./bake.js";
import { PALETTE, receded } from "./colours.js";
import { LOOKS } from "./looks.js";

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */

export class Surface {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.width = canvas.width;
    this.height = canvas.height;
    this.ratio = 1;
    this.highContrast = false;
    /** @type {(cue: number, a: number, b: number) => void} */
    this.onSound = () => {};
    /** @type {string[]} */
    this.names = [];
    /** @type {Record<string, string>} */
    this.words = {
      TURBO: "TURBO",
      GO: "GO!",
      FINISH: "FINISH",
      SPEED_UNIT: "km/h",
      FIRE: "FIRE",
      SLOWED: "SLOWED",
    };

    // Set by the BACKDROP command, for the road and the scenery that follow it.
    this.look = LOOKS.harbour;
    this.theme = -1;
    this.nextTheme = -1;
    this.fade = 0; // how far that one has taken over
    this.restHorizon = -1;
    this.tilt = 0; // how far the horizon is from its rest
    /** @type {import("./paints.js").Paint[]} */
    this.paints = [];
    /** @type {Float32Array} */
    this.rows = new Float32Array(0);
    /** @type {Float32Array} the same, before the road's narrowing */
    this.fullRows = this.rows;

    /** @type {Float32Array[]} BEAM commands that have yet to be drawn */
    this.beams = [];

    this.themePictures = THEMES.map(() => new PictureCache()); // backdrops and props
    this.sprites = new PictureCache();
    this.glows = new PictureCache();
    this.ghosts = new PictureCache();
    this.lettering = new PictureCache();
    this.labels = new PictureCache();
    this.map = new PictureCache();
    this.player = new PictureCache();
    this.hulls = new PictureCache();
    // A hull with its points in each, the latest used first. One ship can arrive while another explodes.
    this.dressedShips = [new PictureCache(), new PictureCache()];
    this.bakeQueue = new BakeQueue();

    this.kit = kitOf(null);
    this.palette = PALETTE;
    /** @type {import("./art/kit.js").Kit[]} by label */
    this.ghostKits = [];
    /** This, and the second half of a split screen. @type {Surface[]} */
    this.views = [this];
  }

  /**
   * The second half inherits from this surface, so it has the same size, settings and baked pictures. Its own are
   * only the canvas, what depends on its runner's look, and whatever the commands set as they go.
   * @param {HTMLCanvasElement | null} canvas null for one view again
   */
  split(canvas) {
    for (const view of this.views.splice(1)) view.forgetRunner();
    if (!canvas) return;
    const { ctx, kit, palette, player, glows, dressedShips } = new Surface(canvas);
    this.views.push(Object.assign(Object.create(this), { ctx, kit, palette, player, glows, dressedShips }));
  }

  /** @param {number} width @param {number} height @param {number} ratio */
  resize(width, height, ratio) {
    this.width = width;
    this.height = height;
    this.ratio = ratio;
    this.forgetSized();
  }

  forgetEverything() {
    this.sprites.clear();
    this.ghosts.clear();
    this.forgetSized();
  }

  /** Forget what was baked for this size of window. */
  forgetSized() {
    for (const view of this.views) {
      view.restHorizon = -1; // so that the next BACKDROP bakes afresh
      view.forgetRunner();
    }
    this.map.clear();
    this.hulls.clear();
    this.forgetLettering();
  }

  forgetRunner() {
    for (const cache of [this.player, this.glows, ...this.dressedShips]) cache.clear();
  }

  forgetLettering() {
    this.lettering.clear();
    this.labels.clear();
  }

  /** A colour of the scenery, as it is to be drawn. @param {string} colour */
  scenery(colour) {
    return this.highContrast ? receded(colour) : colour;
  }

  /** Draw in CSS pixels from here on, or in units of `scale` pixels about a point. */
  origin(x = 0, y = 0, scale = 1) {
    const { ratio } = this;
    this.ctx.beginPath(); // or the canvas would carry the last path over to the new transform
    this.ctx.setTransform(ratio * scale, 0, 0, ratio * scale, x * ratio, y * ratio);
  }

  /** The nearest place on a canvas pixel's edge, where a picture is copied sharply and quickly.
   * @param {number} position */
  snap(position) {
    return Math.round(position * this.ratio) / this.ratio;
  }
}
