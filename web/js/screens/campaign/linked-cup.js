// Finds the cup and the mode that an address names.

import { pageMode } from "../../player/default-mode.js";
import { cabinet } from "../../player/trophies.js";
import { Fault } from "../../words/fault.js";

/**
 * @param {Game.Address["page"]} page
 * @param {URLSearchParams} query with no `cup`, it is the first
 */
export function linkedCup(page, query) {
  const { mode, cups } = cabinet(pageMode(page, query));
  const wanted = query.get("cup")?.toLowerCase();
  const cup = wanted ? cups.find(({ id }) => id === wanted) : cups[0];
  if (!cup) throw new Fault({ code: "no_page" });
  return { mode, cup, following: cups[cups.indexOf(cup) + 1] };
}
