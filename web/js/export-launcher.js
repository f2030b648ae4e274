// All the script of an export that has a server. It opens the server's own page, so that no token is ever on the
// file host's origin, which other authors' pages may share. What earlier exports stored here is handed over.

import { currentPath } from "./hosting/address.js";
import { addressWith, leaveFor, ownAddress, STARTED } from "./hosting/handover.js";
import { isFramed, rootUrl, serverBase } from "./hosting/site.js";
import { enableOffline } from "./network/offline.js";

const WITH_SERVER = `lockline.1[${serverBase}].`;
const WITH_NONE = "lockline.1[].";
const HANDED_OVER = `lockline.handed-over[${serverBase}]`;
const RECEIPT = "lockline-receipt";

const game = serverBase + currentPath();

/** A server on this very origin is still using its keys. @param {string} prefix */
const keysUnder = (prefix) =>
  prefix === WITH_SERVER && serverBase.startsWith(`${ownAddress().origin}/`)
    ? []
    : Object.keys(localStorage).filter((key) => key.startsWith(prefix));

/** What exports with no server stored counts only at the first start with this one. */
async function gameWithRecords() {
  const prefix = keysUnder(WITH_SERVER).length || localStorage[HANDED_OVER] ? WITH_SERVER : WITH_NONE;
  const entries = keysUnder(prefix).map((key) => [key.slice(prefix.length), localStorage[key]]);
  if (!entries.length) return game;
  sessionStorage[RECEIPT] = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const receipt = ownAddress();
  receipt.searchParams.set(RECEIPT, sessionStorage[RECEIPT]);
  return addressWith(game, { records: Object.fromEntries(entries), receipt: receipt.href });
}

/** Each game that has been played at an origin has a cache there, named by service-worker.js. */
async function isOnlyGameHere() {
  const names = (await window.caches?.keys())?.filter((name) => name.startsWith("lockline-files"));
  return String(names) === `lockline-files${new URL(rootUrl).pathname.slice(0, -1)}`;
}

/** The server's page has stored the records. @param {string} receipt */
async function forgetRecords(receipt) {
  if (receipt !== sessionStorage[RECEIPT]) return;
  sessionStorage.removeItem(RECEIPT);
  for (const key of keysUnder(WITH_SERVER)) localStorage.removeItem(key);
  localStorage[HANDED_OVER] = true;
  if (await isOnlyGameHere()) for (const key of keysUnder(WITH_NONE)) localStorage.removeItem(key);
}

/**
 * A frame passes on its right to gamepads and sound only to a frame inside it, and not to a page that it opens.
 * @param {string} address
 */
function showInFrame(address) {
  const frame = document.createElement("iframe");
  Object.assign(frame, {
    src: address,
    title: "Lockline",
    allow: "autoplay; clipboard-write; fullscreen; gamepad",
  });
  document.body.append(frame);
  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow || data !== STARTED) return;
    document.body.className = "started";
    if (document.hasFocus()) frame.focus();
  });
  addEventListener("focus", () => setTimeout(() => frame.focus()));
  addEventListener("hashchange", () => location.reload());
}

/** Offline, an earlier export's worker would open its own game, emptied. This page is gone before a browser checks. */
async function replaceOldWorker() {
  await (await navigator.serviceWorker.getRegistration())?.update();
}

async function launch() {
  const receipt = ownAddress().searchParams.get(RECEIPT);
  // Storage that is blocked holds nothing to hand over or to forget.
  if (receipt) return forgetRecords(receipt).finally(() => leaveFor(game));
  const address = await gameWithRecords().catch(() => game);
  document.querySelector("button")?.addEventListener("click", () => window.open(address));
  const stored = enableOffline();
  if (isFramed) return showInFrame(address);
  await stored;
  if (address !== game) await replaceOldWorker().catch(() => {});
  leaveFor(address);
}

launch();
