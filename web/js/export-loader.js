// Stands inside an export's page. Browsers run no module that a host sends under a wrong type, so this fetches
// them all as data, gives each an address in memory, and starts the first.

import { unpacked } from "./hosting/unpack.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(url: string, type: string) => Promise<Response>} */
async function fetchPack(url, type) {
  const reply = await fetch(url);
  if (!reply.ok) throw new Error(`${url}: ${reply.status}`);
  return unpacked(reply, type);
}

/** What an export has in place of the `import()` of a module that is packed by itself. @param {string} url */
async function importPack(url) {
  const text = await (await fetchPack(url, "")).text();
  return import(URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
}

async function load() {
  const imported = new Map();
  const once = (/** @type {string} */ url) =>
    imported.get(url) ?? imported.set(url, importPack(url)).get(url);
  Object.assign(window, { importPack: once });
  /** @type {{url: string, first: string}} written by server/assets/export.py */
  const { url, first } = JSON.parse(element("scripts").textContent ?? "");
  /** @type {Record<string, string>} */
  const modules = await (await fetchPack(url, "application/json")).json();
  const addresses = Object.entries(modules).map(([name, text]) => [
    name,
    URL.createObjectURL(new Blob([text], { type: "text/javascript" })),
  ]);
  const map = document.createElement("script");
  map.type = "importmap";
  map.textContent = JSON.stringify({ imports: Object.fromEntries(addresses) });
  document.head.append(map);
  await import(first);
}

/** @param {unknown} error */
function showFailure(error) {
  element("not-fetched").hidden = false;
  element("loading").textContent = String(error);
  element("progress").remove();
  document.body.dataset.screen = "error";
}

// Following its empty address would lose what comes after the `#`.
element("overdue").addEventListener("click", (event) => {
  event.preventDefault();
  location.reload();
});
if (document.body.dataset.screen === "loading") load().catch(showFailure);
