// Stores the campaign course that the player went to last, which is where the title's Start leads.

import { cameFromGame } from "../navigation/history-entry.js";
import { ownKey } from "../network/player-storage.js";
import { load, save } from "../storage/storage.js";

/** @returns {string | null} the course's id */
export const lastCourse = () => load(ownKey("last-course"))?.id ?? null;

/** A course that a friend's link opened is not where the player left off. @param {string} id */
export function noteCourse(id) {
  if (cameFromGame()) save(ownKey("last-course"), { id });
}
