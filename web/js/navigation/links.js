// The addresses that players send each other. game_core/formats/links.py writes them.

import { ask } from "../engine/engine.js";
import { currentQuery, NO_PAGE } from "../hosting/address.js";
import { hasServer } from "../hosting/site.js";

export { publicLink } from "../hosting/address.js";

/** @typedef {Record<string, string | number | null | undefined>} Query empty values are left out */

/** The pages that work with no server. Any other is absent from such an export. @type {Game.Address["page"][]} */
const WITHOUT_SERVER = [
  "title",
  "course",
  "lap",
  "campaign",
  "trophy",
  "finale",
  "credits",
  "grand-prix",
  "journey",
  "versus",
  "editor",
  "lab",
  "code",
  "runner",
  "settings",
];

/** @param {Game.Address["page"]} page */
export const hasPage = (page) => hasServer || WITHOUT_SERVER.includes(page);

/**
 * @param {Game.Address["page"]} page
 * @param {{param?: string, query?: Query}} [parts]
 * @returns {string} NO_PAGE if the page needs a server and there is none
 */
export const pagePath = (page, { param = "", query = {} } = {}) =>
  hasPage(page) ? ask("links.path", { page, param, query }) : NO_PAGE;

/**
 * @param {{course: string, mode?: string, rules?: number | string | null}} boardKey
 * @param {Query} [more] such as `t`, a stored title, or `ghost`, a lap
 */
export const coursePath = ({ course, mode, rules }, more = {}) =>
  pagePath("course", { param: course, query: { mode, rules, ...more } });

/** @type {string | null} */
let scenery = null;

/** Set the scenery of the scenes that follow. With no name, a course's digits pick. @param {string | null} name */
export function chooseScenery(name) {
  scenery = ask("scenery.choose", { name });
}

/** The name to put in a link to what the present page shows. */
export const chosenScenery = () => scenery;

/** A lap's link keeps the present page's stored title and scenery. @param {string} id */
export const lapPath = (id) => pagePath("lap", { param: id, query: { t: currentQuery().get("t"), scenery } });

/** @param {string} id */
export const playerPath = (id) => pagePath("player", { param: id });
