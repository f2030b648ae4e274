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
 * @typedef {Record<"frame" | "script" | "library" | "game", import("./downloads.js").Download>} SandboxFiles
 * @typedef {PyodideFiles & PageFiles & LargeFiles & {sandbox: SandboxFiles}} Runtime
 */

const LAST_SHARE = 0.05; // of a file: it lasts about as long as a new request takes to be answered
const GAME_PATH = "/lib/game_core.zip";

/** @param {string} url */
const absolute = (url) => new URL(url, document.baseURI).href;

/** @returns {Runtime} written into the page by server/assets/site.py */
export const runtimeFiles = () => JSON.parse(document.getElementById("runtime")?.textContent ?? "");

/** @param {string} href */
const preloadLink = (href) => Object.assign(document.createElement("link"), { rel: "modulepreload", href });

/**
 * @param {(fraction: number) => void} onProgress told what share of the download has arrived
 * @returns {Promise<PyodideAPI>} rejects, with the cause, if anything fails or stalls
 */
export function startRuntime(onProgress) {
  return new Promise((resolve, reject) => {
    if (!globalThis.WebAssembly) throw new Error("WebAssembly is turned off in this browser.");
    const runtime = runtimeFiles();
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
  const compiled = WebAssembly.compileStreaming(downloads.get(wasm));
  const found = findSnapshot(version);
  /** With a snapshot, the files have been here before, and need not wait. @param {number} bytes */
  const after = async (bytes) => (await found) ?? downloads.reach(bytes);
  const nearly = 1 - LAST_SHARE;
  const library = after(wasm.bytes * nearly).then(async () => (await downloads.get(stdlib)).arrayBuffer());
  const gameZip = after(wasm.bytes + stdlib.bytes * nearly).then(async () => {
    document.head.append(...runtime.scripts.map(preloadLink));
    return new Uint8Array(await (await downloads.get(game)).arrayBuffer());
  });
  const python = loadPython(runtime, compiled, library, found).catch(async (error) => {
    if (!(await found)) throw error;
    return loadPython(runtime, compiled, library); // the snapshot may be damaged, and is then replaced
  });
  const [{ pyodide, restored }, bytecode] = await Promise.all([python, gameZip, compiled]);
  pyodide.FS.writeFile(GAME_PATH, bytecode);
  if (!restored) {
    pyodide.pyimport("sys").path.append(GAME_PATH);
    pyodide.pyimport("game_core.client.at_start");
    takeSnapshot(version, pyodide);
  }
  return pyodide;
}

/**
 * @param {Runtime} runtime
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {Promise<ArrayBuffer>} library
 * @param {ReturnType<typeof findSnapshot>} [found]
 */
async function loadPython({ indexURL: folder, lock, wasm, stdlib }, compiled, library, found) {
  const indexURL = absolute(folder);
  /** @type {[typeof import("pyodide"), unknown, Awaited<typeof found>]} */
  const [{ loadPyodide }, , snapshot] = await Promise.all([
    import(`${indexURL}pyodide.mjs`),
    import(`${indexURL}pyodide.asm.mjs`),
    found,
  ]);
  const stdLibURL = absolute(stdlib.url);
  const restore = handOver(absolute(wasm.url), compiled, stdLibURL, library);
  const pyodide = await loadPyodide({
    indexURL,
    stdLibURL,
    lockFileContents: lock,
    // Pyodide waits for `fsInit` only once its WebAssembly is linked, so the snapshot is read meanwhile.
    ...(snapshot ? { _loadSnapshot: snapshot.memory, fsInit: () => snapshot.read } : { _makeSnapshot: true }),
  }).finally(restore);
  return { pyodide, restored: Boolean(snapshot) };
}

/**
 * Pyodide takes only URLs. Until the returned function is called, the two functions through which it would download
 * and compile its files give it those that are already on their way.
 * @param {string} wasmURL
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {string} stdLibURL
 * @param {Promise<ArrayBuffer>} library
 */
function handOver(wasmURL, compiled, stdLibURL, library) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (url, options) => {
    if (String(url) === wasmURL) return new Response();
    return String(url) === stdLibURL ? new Response(await library) : fetch(url, options);
  };
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  return () => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  };
}
