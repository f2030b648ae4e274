// Stores the campaign course that the player went to last, which is where the title's Start leads.

import { cameFromGame } from "../navigation/history-entry.js";
import { read, write } from "../saved/records.js";

/** @returns {string | null} the course's id */
export const lastCourse = () => read("last_course")?.id ?? null;

/** A course that a friend's link opened is not where the player left off. @param {string} id */
export function noteCourse(id) {
  if (cameFromGame()) write("last_course", {}, { id });
}
