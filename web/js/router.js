// Opens the screen that an address names. A screen's code is fetched when it is first needed.

import { Fault } from "./fault.js";
import { showFailure } from "./screens/failure.js";
import * as title from "./screens/title.js";

/**
 * @typedef {object} Visit
 * @property {string} param the part of the path that the route captured, still percent-encoded
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborts when the player goes to another address
 * @property {Record<string, any>} handed what the previous screen passed to `go`
 */

/** @type {[RegExp, () => Promise<{open: (visit: Visit) => unknown}>][]} */
const ROUTES = [
  [/^\/$/, async () => title],
  [/^\/c\/([^/]*)\/?$/i, () => import("./screens/course.js")],
  [/^\/r\/([^/]+)\/?$/, () => import("./screens/watch.js")],
  [/^\/courses$/, () => import("./screens/browse.js")],
  [/^\/campaign$/, () => import("./screens/campaign.js")],
  [/^\/daily$/, () => import("./screens/daily.js")],
  [/^\/(?:me|p\/([^/]+))$/, () => import("./screens/player.js")],
  [/^\/edit$/, () => import("./screens/editor/editor.js")],
  [/^\/lab$/, () => import("./screens/lab/lab.js")],
  [/^\/room\/?$/, () => import("./screens/room/door.js")],
  [/^\/room\/([^/]+)\/?$/, () => import("./screens/room/visit.js")],
  [/^\/settings$/, () => import("./screens/settings.js")],
];

let visit = new AbortController();

/** @param {Visit["handed"]} handed */
async function open(handed) {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const { pathname, searchParams: query } = new URL(location.href);
  try {
    const route = ROUTES.find(([pattern]) => pattern.test(pathname));
    if (!route) throw new Fault({ code: "no_page" });
    const screen = await route[1]().catch(() => Promise.reject(new Fault({ code: "offline" })));
    if (!signal.aborted)
      await screen.open({ param: route[0].exec(pathname)?.[1] ?? "", query, signal, handed });
  } catch (error) {
    if (!signal.aborted) showFailure(error);
  }
}

/**
 * @param {string} url
 * @param {Visit["handed"]} [handed]
 */
export function go(url, handed = {}) {
  const samePage = new URL(url, location.href).pathname === location.pathname;
  history[samePage ? "replaceState" : "pushState"]({ inGame: !samePage || history.state?.inGame }, "", url);
  return open(handed);
}

/** Change the address without opening anything, for a screen that keeps its state there. @param {string} url */
export function rewriteAddress(url) {
  history.replaceState(history.state, "", url);
}

/** Go to the previous screen, or to the title for a player who arrived here by a link. */
export function back() {
  if (history.state?.inGame) history.back();
  else go("/");
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.origin !== location.origin || !ROUTES.some(([pattern]) => pattern.test(link.pathname))) return;
  event.preventDefault();
  go(link.href);
}

export function startRouter() {
  addEventListener("popstate", () => open({}));
  addEventListener("click", followLink);
  return open({});
}
