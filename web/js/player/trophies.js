// The player's trophies, which game_core/campaign/trophies.py works out from their medals. All that is stored is
// which ceremonies they have seen.

import { ask } from "../engine/engine.js";
import { pagePath } from "../navigation/links.js";
import { merge, read } from "../saved/records.js";
import { allBests } from "./bests.js";

/** @param {string} mode as a link gives it */
export function cabinet(mode) {
  const known = ask("course.board_key", { mode }).mode;
  const { records, unassisted } = allBests();
  return ask("trophies.cabinet", {
    mode: known,
    rows: records,
    unassisted,
    shown: read("ceremonies", { mode: known }) ?? {},
  });
}

/**
 * @param {string} mode
 * @param {Game.CupProgress} cup
 */
export function markShown(mode, { id, trophy }) {
  merge("ceremonies", { mode }, { [id]: trophy ?? undefined });
}

/**
 * The address of the next ceremony that the player has yet to see. The finale comes last.
 * @param {Game.Cabinet} cabinet
 */
export function dueCeremony({ mode, cups, whole }) {
  const cup = cups.find(({ due }) => due);
  if (cup) return pagePath("trophy", { query: { cup: cup.id, mode } });
  return whole.due ? pagePath("finale", { query: { mode } }) : null;
}
