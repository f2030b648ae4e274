// Downloads the large files of a start, counts their bytes, and notices when they stop coming.
//
// Left to itself Pyodide reports no progress, and waits for ever if its WebAssembly fails to arrive or to start.

import { unpacked } from "../hosting/unpack.js";

/** @typedef {{url: string, bytes: number, packedAt?: string}} Download an export keeps it compressed, at `packedAt` */

const { fetch } = globalThis; // the browser's own, which runtime.js replaces for a while
const STALL_MS = 30_000; // this long without a byte, and the start has failed
const PROGRESS_STEPS = 25; // each is a repaint, which a slow device would take from the download
const STALLED = "The download stalled.";
const NOT_STARTED = "Python's WebAssembly was downloaded, but did not start.";

export class Downloads {
  #total;
  #received = 0;
  #step = -1;
  #watchdog = 0;
  #onProgress;
  #fail;
  /** @type {{bytes: number, resolve: () => void}[]} */
  #waiting = [];

  /**
   * @param {Download[]} files all that will be asked for
   * @param {(fraction: number) => void} onProgress told what share of them has arrived
   * @param {(error: Error) => void} fail
   */
  constructor(files, onProgress, fail) {
    this.#total = files.reduce((sum, { bytes }) => sum + bytes, 0);
    this.#onProgress = onProgress;
    this.#fail = fail;
    this.#count(0);
  }

  /**
   * The response itself is passed on untouched, since browsers cache compiled WebAssembly only for a real one.
   * A clone is read to count the bytes.
   * @param {Download} file
   * @returns {Promise<Response>} never settles after a failure
   */
  async get({ url, packedAt }) {
    /** @type {(cause: Error) => Promise<never>} */
    const fail = ({ message }) =>
      new Promise(() => this.#fail(new Error(`Could not download ${url.split("/").pop()}: ${message}`)));
    const reply = await fetch(packedAt ?? url).catch(fail);
    if (!reply.ok) return fail(new Error(`the server answered ${reply.status}.`));
    const response = packedAt ? unpacked(reply, url.endsWith(".wasm") ? "application/wasm" : "") : reply;
    const counter = new WritableStream({ write: (chunk) => this.#count(chunk.byteLength) });
    response.clone().body?.pipeTo(counter).catch(fail);
    return response;
  }

  /**
   * @param {number} bytes
   * @returns {Promise<void>} once that many have arrived, of all the files together
   */
  reach(bytes) {
    return new Promise((resolve) => {
      if (this.#received >= bytes) resolve();
      else this.#waiting.push({ bytes, resolve });
    });
  }

  stopWatching() {
    clearTimeout(this.#watchdog);
  }

  /** @param {number} bytes */
  #count(bytes) {
    this.stopWatching();
    this.#received += bytes;
    const cause = this.#received < this.#total ? STALLED : NOT_STARTED;
    this.#watchdog = setTimeout(() => this.#fail(new Error(cause)), STALL_MS);
    const step = Math.min(PROGRESS_STEPS, Math.floor((this.#received / this.#total) * PROGRESS_STEPS));
    if (step !== this.#step) this.#onProgress(step / PROGRESS_STEPS);
    this.#step = step;
    for (const { bytes, resolve } of this.#waiting) if (this.#received >= bytes) resolve();
  }
}
