// The key in a link for watching, which shows a private event's results to someone who is not a member.

import { currentQuery } from "../../hosting/address.js";
import { pagePath } from "../../navigation/links.js";

/** @type {string | null} */
let lastKey = null;

/** The last one seen, so that it outlasts a visit to the final's room. */
export function watchKey() {
  lastKey = currentQuery().get("watch") ?? lastKey;
  return lastKey;
}

/**
 * A link that keeps the key of the page that it is on.
 * @param {"event" | "match"} page
 * @param {string} id
 */
export const watchedPath = (page, id) =>
  pagePath(page, { param: id, query: { watch: currentQuery().get("watch") } });

/** @type {(event: string, position: number) => string} */
export const projectorPath = (event, position) =>
  pagePath("projector", { query: { event, course: position + 1, watch: currentQuery().get("watch") } });
