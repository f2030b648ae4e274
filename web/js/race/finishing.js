// All that follows from a finished lap, whether it was run alone, in a room, in a Grand Prix or as a Journey.

import { ask } from "../engine/engine.js";
import { postLap } from "../network/outbox.js";
import { keepAttempt, keepLap, keepMedal, loadBest } from "../player/bests.js";
import { announceRewards } from "../player/wardrobe.js";
import { merge, read } from "../saved/records.js";
import { LapResult } from "./lap-result.js";

/**
 * @param {Game.Finished} finish of a whole lap
 * @param {object} [course] what the screen knows of it
 * @param {Game.Medals | null} [course.medals] if they have come; those that ship with the game are found here
 * @param {import("./ghosts.js").Ghost[]} [course.raced]
 * @param {boolean} [course.isJourney] the run is posted for its Journey, and is a lap only if it finished in time
 */
export function finishLap(finish, { medals, raced = [], isJourney } = {}) {
  const lap = /** @type {import("./lap-result.js").Lap} */ (finish);
  // From here on the run itself says so, wherever it is kept or sent.
  if (lap.assisted) lap.run = { ...lap.run, assisted: true };
  const { run, time_ms } = lap;
  const isPosted = !lap.practice;
  const counts = !lap.practice && !lap.program;
  const trip = isJourney ? ask("journey.result", { counts }) : undefined;
  const result = new LapResult(lap, loadBest(run), raced);

  // The outbox stores the lap at once, and answers only after this function has returned.
  if (isPosted)
    postLap(trip ? { ...run, journey: trip.journey.id } : run, (delivery) => result.noteDelivery(delivery));
  if (counts && (!trip || trip.finished)) {
    keepAttempt(run, time_ms);
    result.newBest = keepLap(run);
    result.hadBest = true;
    keepMedal(run, medals);
    announceRewards();
  }
  if (trip) keepJourney(result, trip);
  if (result.newBest) ask("lap.celebrate", { moment: "record" });
  return result;
}

/**
 * A Journey's best is the best on any of its routes.
 * @param {LapResult} result
 * @param {Game.JourneyResult} trip
 */
function keepJourney(result, trip) {
  const key = { journey: trip.journey.id };
  const record = result.lap.assisted ? "assisted_journey" : "journey";
  const before = read(record, key)?.best;
  merge(record, key, trip.progress);
  result.journey = trip;
  result.newBest = Boolean(before) && JSON.stringify(before) !== JSON.stringify(read(record, key)?.best);
}
