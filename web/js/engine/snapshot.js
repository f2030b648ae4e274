// Keeps a copy of Python's memory from just after its imports, so that a return visit need not start it again.
//
// It cannot be stale: it is stored under the hashes of every file and the name of the browser. It is taken before
// the game exists, so it holds nothing of a player. Without one, Python starts as on a first visit.
//
// Two thirds of the memory is zeros. Only the other pages are stored, and the `Pages` header lists them.

import { rootUrl } from "../hosting/site.js";

const CACHE = `lockline-snapshot${new URL(rootUrl).pathname.slice(0, -1)}`;
const PAGE_BYTES = 65_536;

/** @typedef {{memory: Uint8Array, read: Promise<void>}} Snapshot `memory` is empty until it has been `read` */

/** @type {{key: string, memory: Uint8Array} | undefined} */
let taken;

/** Pyodide sets Python up differently on iOS, which it knows by these three. @param {string} version */
function keyOf(version) {
  const { userAgent, platform, maxTouchPoints } = navigator;
  return `${rootUrl}snapshot?${encodeURIComponent([version, userAgent, platform, maxTouchPoints].join())}`;
}

/** @type {(bytes: Uint8Array, page: number) => Uint8Array} */
const pageOf = (bytes, page) => bytes.subarray(page * PAGE_BYTES, (page + 1) * PAGE_BYTES);

/**
 * @param {string} version of the game's files
 * @returns {Promise<Snapshot | undefined>}
 */
export async function findSnapshot(version) {
  try {
    const stored = await caches.match(keyOf(version), { cacheName: CACHE });
    const pages = stored?.headers.get("Pages")?.split(",").map(Number);
    if (!stored || !pages) return undefined;
    const memory = new Uint8Array((Math.max(...pages) + 1) * PAGE_BYTES);
    return { memory, read: readPages(stored, pages, memory) };
  } catch {
    return undefined; // there is no such storage over plain HTTP, or where the player has blocked it
  }
}

/**
 * If they are not all there, `memory` stays empty, and Pyodide refuses it.
 * @param {Response} stored
 * @param {number[]} pages
 * @param {Uint8Array} memory
 */
async function readPages(stored, pages, memory) {
  const bytes = new Uint8Array(await stored.arrayBuffer().catch(() => new ArrayBuffer(0)));
  if (bytes.length !== pages.length * PAGE_BYTES) return;
  for (const [index, page] of pages.entries()) memory.set(pageOf(bytes, index), page * PAGE_BYTES);
}

/**
 * @param {string} version
 * @param {import("pyodide").PyodideAPI} pyodide
 */
export function takeSnapshot(version, pyodide) {
  if ("caches" in window) taken = { key: keyOf(version), memory: pyodide.makeMemorySnapshot() };
}

/** Call once the game is playable. It replaces the snapshot of any other version. */
export async function storeSnapshot() {
  if (!taken) return;
  const { key, memory } = taken;
  taken = undefined;
  const every = Array.from({ length: Math.ceil(memory.length / PAGE_BYTES) }, (_, page) => page);
  const pages = every.filter((page) => !isEmpty(pageOf(memory, page)));
  const bytes = new Uint8Array(pages.length * PAGE_BYTES);
  for (const [index, page] of pages.entries()) bytes.set(pageOf(memory, page), index * PAGE_BYTES);
  try {
    await caches.delete(CACHE);
    await (await caches.open(CACHE)).put(key, new Response(bytes, { headers: { Pages: pages.join() } }));
  } catch {
    // Storage is full or blocked, which costs only time.
  }
}

/** @param {Uint8Array} page */
function isEmpty({ buffer, byteOffset, length }) {
  const words = new Int32Array(buffer, byteOffset, length / Int32Array.BYTES_PER_ELEMENT);
  for (let i = 0; i < words.length; i++) if (words[i]) return false;
  return true;
}
