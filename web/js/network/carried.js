// Adds the records that another page handed over to this browser's. docs/anywhere.md has the whole way across.

import { ask } from "../engine/engine.js";
import { addSaved } from "../saved/moving.js";
import { currentOwner, erase, read, recordKey, UNREGISTERED, write } from "../saved/records.js";
import { keysStartingWith, loadText } from "../storage/storage.js";
import { Fault } from "../words/fault.js";
import { apiAsPlayer, checkPlayer, setLeaving } from "./player.js";

/** What to hand to another page: each value's JSON text, by its key. */
export function recordsToCarry() {
  const waiting = recordKey("carried", { origin: "" });
  const keys = keysStartingWith("").filter((key) => !key.startsWith(waiting));
  return Object.fromEntries(keys.map((key) => [key, loadText(key)]));
}

/**
 * @param {string} token
 * @returns {Promise<boolean>} false if its player was deleted
 */
async function takeInPlayer(token) {
  try {
    await apiAsPlayer("POST", "/me/take-in", { body: { token } });
  } catch (error) {
    // Unless they were deleted, the server has lost them, or took them in at a try whose reply was lost.
    if (!(error instanceof Fault && error.code === "carried_unknown")) throw error;
    if (error.values.deleted) return false;
  }
  setLeaving(false); // a frame that shares this page's storage has marked this same player
  await checkPlayer();
  return true;
}

/**
 * Players who had signed out there keep their laps apart here too.
 * @param {import("../saved/records.js").Parts} from the handover's key
 */
export async function takeIn(from) {
  const texts = read("carried", from) ?? {};
  const { player, of_players, of_browser } = ask("saved.read_handover", { texts });
  if (player && !(await takeInPlayer(player.token))) delete of_players[player.id];
  const ofPlayers = Object.entries(of_players).map(([id, records]) => ({
    owner: [player?.id, UNREGISTERED].includes(id) ? currentOwner() : id,
    records,
  }));
  erase("carried", from); // first, to make room
  if (!addSaved(of_browser, ofPlayers)) write("carried", from, texts);
}
