// Where this copy of the game is: on its own server, perhaps under a sub-path, or exported to a file host.

/**
 * @typedef {object} Site written into the page by server/assets/
 * @property {string} root the folder that the game's files are under, with its last slash
 * @property {boolean} exported
 * @property {string | null} server its address, less the last slash; an export of the whole game has none
 */

/** @type {Site} */
const site = JSON.parse(document.getElementById("site")?.textContent ?? "");

export const isExport = site.exported;
export const isFramed = window.parent !== window;
export const rootUrl = new URL(site.root, location.href).href;

/** How the server's addresses begin, less the last slash. Empty if there is no server. */
export const serverBase =
  site.server === null ? "" : new URL(`${site.server}/`, location.href).href.slice(0, -1);

/** Without one, whatever needs a server is left out of the page. */
export const hasServer = serverBase !== "";

/** @param {string} route under /api, such as "/daily" */
export const apiUrl = (route) => `${serverBase}/api${route}`;

/** Tells apart what the games at one origin store. Empty for a server at the root of its own origin. */
export const storageScope = serverBase === location.origin ? "" : `[${serverBase}]`;
