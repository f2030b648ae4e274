// Asks the browser not to clear the game's storage when it is short of room.

import { isFramed } from "../hosting/site.js";
import { keyOf, load, save } from "./storage.js";

const ASKED = keyOf("asked_to_persist");
const ASK_AGAIN_MS = 30 * 24 * 3600 * 1000;

/** Firefox puts the question to the player, so call this only in a menu, and when there is something to lose. */
export function askToPersist() {
  if (isFramed || Date.now() - Number(load(ASKED)) < ASK_AGAIN_MS) return;
  // Plain HTTP has no `navigator.storage`.
  if (save(ASKED, Date.now())) navigator.storage?.persist();
}
