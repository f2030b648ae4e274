// Turns a page's path, such as /c/555?mode=laser-run, into the browser's address, and back.
//
// A server has its pages under its root. A file host has only index.html, so there the path follows a `#`.
// Everything else in the page deals in paths: `go` and the `href` of `h` take them.

import { isExport, rootUrl } from "./site.js";

/** The path of a page that this copy of the game lacks. A link to it is not shown. */
export const NO_PAGE = "/none";

const root = new URL(rootUrl).pathname.slice(0, -1);

/** The address of a page, for a link or a history entry. @param {string} path */
export const addressOf = (path) => (isExport ? `#${path}` : root + path);

/**
 * @param {{origin: string, pathname: string, search: string, hash: string}} url
 * @returns {string | null} null if the address is outside this copy of the game
 */
export function pathAt({ origin, pathname, search, hash }) {
  if (origin !== location.origin) return null;
  if (!isExport)
    return `${pathname}/`.startsWith(`${root}/`) ? (pathname.slice(root.length) || "/") + search : null;
  if (pathname !== location.pathname) return null;
  return hash.startsWith("#/") ? hash.slice(1) : "/";
}

/** The present page's path and query. A server that has a sub-path answers without it too. */
export const currentPath = () => pathAt(location) ?? location.pathname + location.search;

export const currentQuery = () => new URL(currentPath(), rootUrl).searchParams;

/**
 * A link for someone else. A public URL is named in the page, as its host may be on localhost or in a frame.
 * @param {string} path
 */
export function publicLink(path) {
  const canonical = document.querySelector("link[rel=canonical]")?.getAttribute("href");
  return new URL(addressOf(path), canonical ?? networkOrigin() ?? location.origin + location.pathname).href;
}

/** itch.io sends whoever follows a link from another site to a page of its own, which loses the link's path. */
export const linksNeedPasting = () => new URL(publicLink("/")).hostname.endsWith(".itch.zone");

/** @param {string} url */
const onlyHere = (url) =>
  /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);

/** What a server that is open to a local network is called there, for a player who is on localhost. */
const networkOrigin = () =>
  onlyHere(location.href)
    ? document.querySelector("meta[name=network-origin]")?.getAttribute("content")
    : null;

/** Whether another computer could open a `publicLink`. */
export const reachesOthers = () => !onlyHere(publicLink("/"));

/** The hosts whose links to players, laps and rooms mean the same here. */
export const ownHosts = () => [location.href, publicLink("/")].map((url) => new URL(url).host);
