/** Baking: art is drawn by code once, the first time it is needed, and copied from then on. */

const REST_MS = 6; // between one job of baking ahead and the next

/** @type {OffscreenCanvas | undefined} */
let scratch;

/**
 * @param {number} width in the units that `draw` uses
 * @param {number} height
 * @param {number} density pixels for each of those units
 * @param {(ctx: OffscreenCanvasRenderingContext2D) => void} draw
 */
export function bake(width, height, density, draw) {
  scratch ??= new OffscreenCanvas(1, 1);
  scratch.width = Math.max(1, Math.ceil(width * density));
  scratch.height = Math.max(1, Math.ceil(height * density));
  const ctx = /** @type {OffscreenCanvasRenderingContext2D} */ (scratch.getContext("2d"));
  ctx.scale(density, density);
  draw(ctx);
  return scratch.transferToImageBitmap();
}

/** Baked pictures by number. Clearing frees them at once, without waiting for the garbage collector. */
export class PictureCache {
  /** @type {Map<number, ImageBitmap>} */
  #pictures = new Map();

  /** @param {number} key */
  has(key) {
    return this.#pictures.has(key);
  }

  /** @param {number} key @param {() => ImageBitmap} make called if there is no such picture yet */
  get(key, make) {
    if (!this.has(key)) this.#pictures.set(key, make());
    return /** @type {ImageBitmap} */ (this.#pictures.get(key));
  }

  clear() {
    for (const picture of this.#pictures.values()) picture.close();
    this.#pictures.clear();
  }
}

/** Bakes things ahead of need, one at a time between frames, so that a race does not wait for them. */
export class BakeQueue {
  /** @type {Map<string, (() => unknown)[]>} */
  #batches = new Map();
  #timer = 0;

  /** These jobs replace any still waiting under the same name. @param {string} name @param {(() => unknown)[]} jobs */
  add(name, jobs) {
    this.#batches.set(name, jobs);
    this.#timer ||= setTimeout(() => this.#work(), REST_MS);
  }

  /** One job from each batch in turn. */
  #work() {
    this.#timer = 0;
    const [[name, jobs]] = this.#batches;
    this.#batches.delete(name);
    jobs.shift()?.();
    if (jobs.length) this.#batches.set(name, jobs);
    if (this.#batches.size) this.#timer ||= setTimeout(() => this.#work(), REST_MS);
  }
}

/** Gives the same run of numbers from 0 to 1 for the same seed (Park and Miller's generator).
 * @param {number} seed */
export function seededRandom(seed) {
  let state = seed * 7919 + 104_729;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}
