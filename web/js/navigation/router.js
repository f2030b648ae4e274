// Opens the screen that an address names.

import { awaitScreen } from "../dom/screen.js";
import { ask } from "../engine/engine.js";
import { addressOf, currentPath, pathAt } from "../hosting/address.js";
import { Fault } from "../words/fault.js";
import { t } from "../words/i18n.js";
import { beginVisit, cameFromGame, entryValue, keepPlace, pushEntry, replaceEntry } from "./history-entry.js";
import { chooseScenery, hasPage, pagePath } from "./links.js";

/**
 * @typedef {object} Visit
 * @property {string} param the course, id or room code in the path, less any punctuation after it
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborts when the player goes to another address
 * @property {Record<string, any>} handed what the previous screen passed to `go`
 */

/**
 * @typedef {object} Pages handed in by app.js, so that screens can import this module
 * @property {Record<Game.Address["page"], {open: (visit: Visit) => unknown}>} screens
 * @property {(error: unknown) => void} showFailure
 */

/** @type {Pages} */
let pages;
/** The detour under way. `id` marks the entry that it left. @type {{id: number, end: () => void} | null} */
let detour = null;

/** @param {string} text a path and its query */
const readAddress = (text) => ask("links.address", { text, screens: Object.keys(pages.screens) });

/** @param {Visit["handed"]} handed */
async function open(handed) {
  const signal = beginVisit();
  detour = null;
  // Forward or a reload has led to a detour that is over.
  if (entryValue("isDetour").get()) return history.back();
  try {
    const link = readAddress(currentPath());
    if (!link) throw new Fault({ code: "no_page" });
    if (!hasPage(link.page)) throw new Fault({ code: "no_server" });
    if (link.path !== currentPath()) rewriteAddress(link.path);
    const visit = { param: link.param, query: new URLSearchParams(link.query), signal, handed };
    chooseScenery(visit.query.get("scenery"));
    await pages.screens[link.page].open(visit);
    const scroller = document.querySelector("#screen > .page");
    if (scroller && !signal.aborted) keepPlace(scroller);
  } catch (error) {
    if (!signal.aborted) pages.showFailure(error);
  }
}

/** @param {Visit["handed"]} handed */
function move(handed) {
  awaitScreen(t("loading"), back);
  return open(handed);
}

/**
 * @param {string} path
 * @param {Visit["handed"]} [handed]
 */
export function go(path, handed = {}) {
  const samePage = path.split("?")[0] === currentPath().split("?")[0];
  if (samePage) replaceEntry(path);
  else pushEntry(path);
  return move(handed);
}

/** Change the address without opening anything, for a screen that keeps its state there. @param {string} path */
export function rewriteAddress(path) {
  history.replaceState(history.state, "", addressOf(path));
}

/** Go to the previous screen, or to the title for a player who arrived here by a link. */
export function back() {
  if (cameFromGame()) history.back();
  else go(pagePath("title"));
}

/**
 * Give a part of the present page, such as practice, a history entry, so that the browser's Back ends only that.
 * @param {() => void} end shows the page again
 * @returns {() => void} ends the detour as Back does
 */
export function beginDetour(end) {
  const id = Math.random();
  detour = { id, end };
  entryValue("leftFor").set(id);
  pushEntry(currentPath());
  entryValue("isDetour").set(true);
  let leaving = false;
  return () => {
    if (!leaving) history.back();
    leaving = true;
  };
}

function followHistory() {
  const ended = detour;
  detour = null;
  if (ended && ended.id === entryValue("leftFor").get()) ended.end();
  else move({});
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const path = pathAt(link);
  if (!path || !readAddress(path)) return;
  event.preventDefault();
  go(path);
}

/** @param {Pages} given */
export function startRouter(given) {
  pages = given;
  addEventListener("popstate", followHistory);
  addEventListener("click", followLink);
  return open({});
}
