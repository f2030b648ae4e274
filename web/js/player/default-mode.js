// A link, a page and a draft each carry their own mode. This is the one that something new starts in, and
// nothing else reads or writes that setting.

import { ask } from "../engine/engine.js";
import { LASER_RUN, TIME_ATTACK } from "../generated/constants.js";
import { pagePath } from "../navigation/links.js";
import { rewriteAddress } from "../navigation/router.js";
import { changeSettings, settings } from "../storage/settings.js";
import { allBests } from "./bests.js";

/** The mode that the player last switched to. Until they have, it is Laser Run if that is all they have raced. */
export function defaultMode() {
  if (settings.mode) return settings.mode;
  const raced = allBests().records;
  return raced.length && raced.every(({ mode }) => mode === LASER_RUN) ? LASER_RUN : TIME_ATTACK;
}

/** @param {string} mode */
export const setDefaultMode = (mode) => changeSettings({ mode });

/** A newcomer at the title starts with the lasers that it is showing. */
export function startNewcomerWithLasers() {
  if (!settings.mode && allBests().records.every(({ mode }) => mode === LASER_RUN)) setDefaultMode(LASER_RUN);
}

/**
 * The mode in a page's address. An address with none is given the default, so that Back, a reload and a copy
 * of it show the same page.
 * @param {Game.Address["page"]} page
 * @param {URLSearchParams} query
 */
export function pageMode(page, query) {
  const { mode } = ask("course.board_key", { mode: query.get("mode") || defaultMode() });
  rewriteAddress(pagePath(page, { query: { ...Object.fromEntries(query), mode } }));
  return mode;
}
