// Keeps one whole version of the game, so that it plays without a network. The server sends this as sw.js.
//
// Versions cannot mix: a page names each of its files by content hash. An update cannot interrupt a lap: a new
// worker stores its files beside the old ones and then waits, as browsers have it do, until every page of the
// game has closed. Only then are the old files dropped. Nothing ever reloads a page.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{page: string, exported: boolean, files: string[], onDemand: string[], patienceMs: number | null}} filled in by server/assets/site.py */
const VERSION = JSON.parse("{{version}}");

const ROOT = new URL(".", worker.location.href).pathname;
const FILES = VERSION.files.map(pathOf);
const ON_DEMAND = VERSION.onDemand.map(pathOf);
const CACHE = `lockline-files${ROOT.slice(0, -1)}`; // each game at an origin has its own
const NOT_THE_GAME = /^(api|docs|healthz|metrics|openapi\.json|static)(\/|$)/;
const SERVER_AWAY = [502, 503, 504]; // what a proxy answers for a server that is down

worker.addEventListener("install", (event) => event.waitUntil(store(FILES).then(storeWhatWasUsed)));

// A browser may drop what is stored and keep the worker, so each page asks for it to be made whole again.
worker.addEventListener("message", (event) => {
  const used = event.data.used?.map(pathOf);
  const paths = used ? ON_DEMAND.filter((path) => used.includes(path)) : FILES;
  event.waitUntil(store(paths).catch(() => {}));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([dropOtherVersions(), worker.clients.claim()]));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== worker.location.origin || !pathname.startsWith(ROOT)) return;
  const path = pathname.slice(ROOT.length);
  if (path.startsWith("static/")) {
    event.respondWith(findFile(event));
  } else if (request.mode === "navigate" && isPage(path)) {
    event.respondWith(openPage(request));
  }
});

/** An export has one page, and may share its folder with others. @param {string} path under the root */
function isPage(path) {
  return VERSION.exported ? ["", "index.html"].includes(path) : !NOT_THE_GAME.test(path);
}

/**
 * All or nothing. What the page has just downloaded comes from the browser's own cache.
 * @param {string[]} paths
 */
async function store(paths) {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map(pathOf));
  await cache.addAll(paths.filter((path) => !held.has(path)));
}

/** A file that an earlier version stored on demand is wanted offline in this one too. */
async function storeWhatWasUsed() {
  const nameOf = (/** @type {string} */ path) => path.replace(/.*\/|-[0-9A-Z]{8}(?=\.)/g, ""); // less its hashes
  const held = (await (await caches.open(CACHE)).keys()).map(pathOf).map(nameOf);
  await store(ON_DEMAND.filter((path) => held.includes(nameOf(path))));
}

/**
 * WebAssembly comes from the browser's own cache if it can, since the code that was compiled from it is kept there.
 * @param {FetchEvent} event
 */
async function findFile(event) {
  const { url } = event.request;
  if (url.endsWith(".wasm")) {
    const cached = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => undefined);
    if (cached?.ok) return cached;
  }
  return (await stored(url)) ?? fetchFile(event);
}

/**
 * A file that few players need is stored when it is first asked for.
 * @param {FetchEvent} event
 */
async function fetchFile(event) {
  const response = await fetch(event.request);
  if (response.ok && ON_DEMAND.includes(pathOf(event.request))) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(event.request, copy)));
  }
  return response;
}

async function dropOtherVersions() {
  const cache = await caches.open(CACHE);
  const ours = [...FILES, ...ON_DEMAND];
  const others = (await cache.keys()).filter((request) => !ours.includes(pathOf(request)));
  const { installing, waiting } = worker.registration;
  if (installing || waiting) return; // some of them belong to a newer version still
  await Promise.all(others.map((request) => cache.delete(request)));
}

/**
 * The server's page if it answers in time, since that is the newest version; otherwise the stored one.
 * @param {Request} request
 */
async function openPage(request) {
  const fresh = fetch(request);
  const answer = await Promise.race([fresh.catch(() => null), outOfPatience()]);
  if (answer && !SERVER_AWAY.includes(answer.status)) return answer;
  return (await stored(VERSION.page)) ?? fresh;
}

/** @returns {Promise<null>} */
function outOfPatience() {
  return new Promise((resolve) => {
    if (VERSION.patienceMs !== null) setTimeout(resolve, VERSION.patienceMs, null);
  });
}

/**
 * Storage that fails is the same as storage that is empty: the network is asked instead.
 * @param {string} url
 */
function stored(url) {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

/** @param {Request | string} file */
function pathOf(file) {
  return new URL(typeof file === "string" ? file : file.url, worker.location.href).pathname;
}
