/**
 * Carries out a frame's draw commands on a 2D canvas.
 *
 * Python has already decided what goes where. This side only knows how things look, and keeps baked
 * pictures of whatever would be slow to draw afresh.
 */

import { END, OPS } from "../generated/constants.js";
import { backdrop } from "./backdrop.js";
import { beam, finishBeams, thinBeam } from "./beam.js";
import { burst, confetti, glow, ray, streaks } from "./effects.js";
import { gate } from "./gates.js";
import { dressGhosts, ghost } from "./ghosts.js";
import { ship } from "./gunship.js";
import { patches } from "./patches.js";
import { props } from "./props.js";
import { band, bandPair, dashes, grain, rows, widths } from "./road.js";
import { dressRunner, runner } from "./runners.js";
import { circle, clip, fill, line, map, meter, oval, ring, slab } from "./shapes.js";
import { markers, sprite, stretched } from "./sprites.js";
import { Surface } from "./surface.js";
import { FONT, label, text, word } from "./text.js";
import { tunnel } from "./tunnel.js";

/** @typedef {(surface: Surface, ...values: number[]) => void} Fixed a command with so many arguments */
/** @typedef {(surface: Surface, values: Float32Array) => void} Listed a command that ends in a list */

/** @type {{[Name in keyof typeof OPS]: (typeof OPS)[Name] extends number ? Fixed : Listed}} */
const COMMANDS = {
  SOUND: (surface, cue, a, b) => surface.onSound(cue, a, b),
  FILL: fill,
  LINE: line,
  CIRCLE: circle,
  RING: ring,
  GLOW: glow,
  SLAB: slab,
  METER: meter,
  BURST: burst,
  STREAKS: streaks,
  CONFETTI: confetti,
  BACKDROP: backdrop,
  BAND: band,
  BAND_PAIR: bandPair,
  DASHES: dashes,
  GRAIN: grain,
  SPRITE: sprite,
  PROPS: props,
  TUNNEL: tunnel,
  GATE: gate,
  RUNNER: runner,
  GHOST: ghost,
  LABEL: label,
  WORD: word,
  CLIP: clip,
  UNCLIP: (surface) => surface.ctx.restore(),
  TEXT: text,
  ROWS: rows,
  WIDTHS: widths,
  PATCHES: patches,
  MARKERS: markers,
  MAP: map,
  BEAM: beam,
  THIN_BEAM: thinBeam,
  STRETCHED: stretched,
  RAY: ray,
  OVAL: oval,
  SHIP: ship,
  NEXT_VIEW: () => {}, // `paint` carries it out
};

const LENGTHS = Object.values(OPS);
const NEXT_VIEW = Object.keys(OPS).indexOf("NEXT_VIEW");
const BY_OPCODE = Object.keys(OPS).map((name) => COMMANDS[/** @type {keyof typeof OPS} */ (name)]);
/** Commands that need the canvas set up for them. It is changed only between one kind and another. */
const SWEPT = ["BAND", "BAND_PAIR", "DASHES", "GRAIN", "WIDTHS", "PATCHES"]; // along the road's rows, which tilt
const ADDED = ["GLOW", "BURST", "THIN_BEAM", "RAY"]; // light
const GATHERED = ["BEAM"]; // drawn together, after the last of a run
const KINDS = Object.keys(OPS).map((name) => [SWEPT, ADDED, GATHERED].find((kind) => kind.includes(name)));

/** @param {Surface} surface @param {string[] | undefined} from @param {string[] | undefined} to */
function changeKind(surface, from, to) {
  if (from === GATHERED) finishBeams(surface);
  if (from === SWEPT || to === SWEPT) surface.origin(0, to === SWEPT ? surface.tilt : 0);
  if (from === ADDED || to === ADDED)
    surface.ctx.globalCompositeOperation = to === ADDED ? "lighter" : "source-over";
}

export class Painter {
  /** The size that the next frame is to have. @type {[number, number, number] | null} */
  #nextSize = null;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.surface = new Surface(canvas);
    // A phone may take back its graphics memory while the page is hidden, and baked pictures go with it.
    canvas.addEventListener("contextrestored", () => this.surface.forgetEverything());
    // Until the typeface arrives, lettering is baked in a system font. If it never does, that stays.
    document.fonts.load(FONT.replace("SIZE", "16")).then(
      () => this.surface.forgetLettering(),
      () => {},
    );
  }

  /**
   * Resizing a canvas wipes it, so that waits until there is a frame to paint on it.
   * @param {number} width CSS pixels
   * @param {number} height
   * @param {number} pixelRatio canvas pixels for each CSS pixel
   */
  resize(width, height, pixelRatio) {
    this.#nextSize = [width, height, pixelRatio];
  }

  /** @param {number} width @param {number} height @param {number} pixelRatio */
  #resizeNow(width, height, pixelRatio) {
    this.#nextSize = null;
    for (const { ctx } of this.surface.views) {
      ctx.canvas.width = Math.max(1, Math.round(width * pixelRatio));
      ctx.canvas.height = Math.max(1, Math.round(height * pixelRatio));
    }
    this.surface.resize(Math.max(1, width), Math.max(1, height), pixelRatio);
  }

  /** @param {import("./art/kit.js").Worn} look of the runner whom the camera follows */
  setLook(look, view = 0) {
    dressRunner(this.surface.views[view], look);
  }

  /**
   * @param {string[]} names what a ghost's label indexes
   * @param {import("./art/kit.js").Worn[]} looks of the same ghosts
   */
  setLabels(names, looks = []) {
    this.surface.names = names;
    this.surface.labels.clear();
    dressGhosts(
      this.surface,
      names.map((_, label) => looks[label]),
    );
  }

  /** @param {boolean} high whether the scenery recedes, and the road is black between white kerbs */
  setContrast(high) {
    if (high !== this.surface.highContrast) this.surface.forgetEverything();
    this.surface.highContrast = high;
  }

  /** @param {Surface["words"]} words */
  setWords(words) {
    this.surface.words = words;
    this.surface.forgetLettering();
  }

  /**
   * @param {Float32Array} f commands, laid out as game_core/view/codes.py says
   * @param {number} count floats in use
   * @param {(cue: number, a: number, b: number) => void} [onSound]
   */
  paint(f, count, onSound = () => {}) {
    if (this.#nextSize) this.#resizeNow(...this.#nextSize);
    let { surface } = this;
    surface.onSound = onSound;
    surface.origin();
    let kind;
    for (let i = 0; i < count; ) {
      const opcode = f[i++];
      if (KINDS[opcode] !== kind) changeKind(surface, kind, KINDS[opcode]);
      kind = KINDS[opcode];
      if (opcode === NEXT_VIEW) {
        surface = surface.views[1] ?? surface;
        surface.origin();
      }
      const length = LENGTHS[opcode];
      if (length === null) {
        const end = f.indexOf(END, i);
        /** @type {Listed} */ (BY_OPCODE[opcode])(surface, f.subarray(i, end));
        i = end + 1;
      } else {
        // Every fixed command is handed ten values and names the ones it takes.
        // biome-ignore format: one row of arguments
        /** @type {Fixed} */ (BY_OPCODE[opcode])(surface, f[i], f[i + 1], f[i + 2], f[i + 3], f[i + 4], f[i + 5], f[i + 6], f[i + 7], f[i + 8], f[i + 9]);
        i += length;
      }
    }
    changeKind(surface, kind, undefined);
  }
}
