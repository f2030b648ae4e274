// Downloads and starts Pyodide, with game_core importable.
//
// A first visit asks for each file as the one before is about to end, in the order that they are needed. So the
// standard library arrives while the WebAssembly is being linked, and the game while Python starts.

import { Downloads } from "./downloads.js";
import { findSnapshot, takeSnapshot } from "./snapshot.js";

/**
 * @typedef {import("pyodide").PyodideAPI} PyodideAPI
 * @typedef {{indexURL: string, lock: import("pyodide").Lockfile}} PyodideFiles
 * @typedef {{version: string, scripts: string[]}} PageFiles
 * @typedef {Record<"wasm" | "stdlib" | "game", import("./downloads.js").Download>} LargeFiles
 * @typedef {PyodideFiles & PageFiles & LargeFiles} Runtime
 */

const LAST_BYTES = 400_000; // of a file, unpacked: they last about as long as a new request takes to be answered
const GAME_PATH = "/lib/game_core.zip";

/** @param {string} url */
const absolute = (url) => new URL(url, document.baseURI).href;

/** @param {string} href */
const preloadLink = (href) => Object.assign(document.createElement("link"), { rel: "modulepreload", href });

/**
 * @param {(fraction: number) => void} onProgress told what share of the download has arrived
 * @returns {Promise<PyodideAPI>} rejects, with the cause, if anything fails or stalls
 */
export function startRuntime(onProgress) {
  return new Promise((resolve, reject) => {
    if (!globalThis.WebAssembly) throw new Error("WebAssembly is turned off in this browser.");
    /** @type {Runtime} written into the page by server/assets/site.py */
    const runtime = JSON.parse(document.getElementById("runtime")?.textContent ?? "");
    const downloads = new Downloads([runtime.wasm, runtime.stdlib, runtime.game], onProgress, reject);
    start(runtime, downloads)
      .then(resolve, reject)
      .finally(() => downloads.stopWatching());
  });
}

/**
 * @param {Runtime} runtime
 * @param {Downloads} downloads
 */
async function start(runtime, downloads) {
  const { wasm, stdlib, game, version } = runtime;
  const binary = downloads.get(wasm);
  const wasmEnding = downloads.reach(wasm.bytes - LAST_BYTES);
  const stdlibEnding = downloads.reach(wasm.bytes + stdlib.bytes - LAST_BYTES);
  let snapshot = await findSnapshot(version);
  // With a snapshot, the files have been here before.
  const library = Promise.resolve(snapshot ?? wasmEnding).then(() => downloads.get(stdlib));
  const gameZip = Promise.resolve(snapshot ?? stdlibEnding).then(async () => {
    document.head.append(...runtime.scripts.map(preloadLink));
    return new Uint8Array(await (await downloads.get(game)).arrayBuffer());
  });
  const pyodide = await loadPython(runtime, binary, library, snapshot).catch((error) => {
    if (!snapshot) throw error;
    snapshot = undefined; // it may be damaged, and is then replaced
    return loadPython(runtime, downloads.get(wasm), downloads.get(stdlib));
  });
  pyodide.FS.writeFile(GAME_PATH, await gameZip);
  if (!snapshot) {
    pyodide.pyimport("sys").path.append(GAME_PATH);
    pyodide.pyimport("game_core.client.at_start");
    takeSnapshot(version, pyodide);
  }
  return pyodide;
}

/**
 * @param {Runtime} runtime
 * @param {Promise<Response>} binary
 * @param {Promise<Response>} library
 * @param {import("./snapshot.js").Snapshot} [snapshot]
 */
async function loadPython({ indexURL: folder, lock, wasm, stdlib }, binary, library, snapshot) {
  const indexURL = absolute(folder);
  /** @type {[typeof import("pyodide"), unknown]} */
  const [{ loadPyodide }] = await Promise.all([
    import(`${indexURL}pyodide.mjs`),
    import(`${indexURL}pyodide.asm.mjs`),
  ]);
  const restoreFetch = answerFetchWith({ [wasm.url]: binary, [stdlib.url]: library });
  return loadPyodide({
    indexURL,
    stdLibURL: absolute(stdlib.url),
    lockFileContents: lock,
    // Pyodide waits for `fsInit` only once its WebAssembly is linked, so the snapshot is read meanwhile.
    ...(snapshot ? { _loadSnapshot: snapshot.memory, fsInit: () => snapshot.read } : { _makeSnapshot: true }),
  }).finally(restoreFetch);
}

/**
 * Pyodide takes URLs, not bytes, and would download them a second time where nothing is cached. Until the
 * returned function is called, `fetch` gives it the responses that are already on their way.
 * @param {Record<string, Promise<Response>>} responses by URL
 */
function answerFetchWith(responses) {
  const { fetch } = globalThis;
  globalThis.fetch = async (url, options) => {
    const known = Object.keys(responses).find((each) => absolute(each) === String(url));
    return known ? responses[known] : fetch(url, options);
  };
  return () => {
    globalThis.fetch = fetch;
  };
}
