// All that this browser keeps for its player, but their token, as one value that another browser can take in.

import { ask } from "../engine/engine.js";
import { changeSettings } from "../storage/settings.js";
import { keysStartingWith, load } from "../storage/storage.js";
import { addRecords, currentOwner, ownKey, recordsOf, UNREGISTERED } from "./player-storage.js";

export function everythingSaved() {
  const player = currentOwner();
  const keys = [...keysStartingWith("draft."), ...keysStartingWith("settings")];
  const of_browser = Object.fromEntries(keys.map((key) => [key, load(key)]));
  return ask("saved.make_file", { player, of_player: recordsOf(player), of_browser });
}

/**
 * Merge it into what is here. Another player's laps can be raced against, and are never posted.
 * @param {Game.SaveFile} saved
 * @returns {boolean} whether all of it was stored for good
 */
export function addSaved({ player, of_player, of_browser }) {
  const own = [currentOwner(), UNREGISTERED].includes(player);
  const kept = [addRecords(of_player, ownKey(""), own), addRecords(of_browser, "")];
  changeSettings({}); // reads them again
  return kept.every(Boolean);
}
