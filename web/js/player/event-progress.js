// What this browser remembers of its player in events: their last standing, and laps that arrived too late.

import { toast } from "../dom/toast.js";
import { writeTime } from "../engine/engine.js";
import { outboxEvents } from "../network/outbox.js";
import { currentOwner, erase, read, write } from "../saved/records.js";
import { t } from "../words/i18n.js";

/** @type {Map<string, Server.EventStanding | null>} */
const lastSeen = new Map();

/**
 * Note the player's standing, and give the one before it.
 * @param {string} eventId
 * @param {Server.EventStanding | null} standing
 */
export function swapStanding(eventId, standing) {
  const key = `${currentOwner()}/${eventId}`;
  const before = lastSeen.get(key);
  lastSeen.set(key, standing);
  return before;
}

/** @param {string} eventId @returns {number | null} the time of the last lap that waited past its close */
export const lateLap = (eventId) => read("late_lap", { event: eventId });

/** For an event that has been opened again, in which that lap now counts. @param {string} eventId */
export const forgetLateLap = (eventId) => erase("late_lap", { event: eventId });

/** Tell the player of a lap that was finished in time, but reached the server after the close. */
export function watchForLateLaps() {
  outboxEvents.addEventListener("sent", (event) => {
    /** @type {import("../network/outbox.js").Sent} */
    const { receipt, waitedMs } = /** @type {CustomEvent} */ (event).detail;
    if (!receipt) return;
    for (const { id, title, outcome, seconds_left } of receipt.events ?? []) {
      if (outcome !== "late" || waitedMs < -seconds_left * 1000) continue;
      write("late_lap", { event: id }, receipt.time_ms);
      toast(t("event-late_lap", { title, time: writeTime(receipt.time_ms) }));
    }
  });
}
