// All that follows from a finished lap, whether it was run alone, in a room or in a Grand Prix.

import { ask } from "../engine/engine.js";
import { postLap } from "../network/outbox.js";
import { keepAttempt, keepLap, keepMedal, loadBest } from "../player/bests.js";
import { announceRewards } from "../player/wardrobe.js";
import { LapResult } from "./lap-result.js";

/**
 * @param {Game.Finished} finish of a whole lap
 * @param {object} [course] what the screen knows of it
 * @param {Game.Medals | null} [course.medals] if they have come; those that ship with the game are found here
 * @param {import("./ghosts.js").Ghost[]} [course.raced]
 */
export function finishLap(finish, { medals, raced = [] } = {}) {
  const lap = /** @type {import("./lap-result.js").Lap} */ (finish);
  const { run, time_ms } = lap;
  const isPosted = !lap.practice;
  const isKept = !lap.practice && !lap.program;
  const result = new LapResult(lap, loadBest(run), raced);

  // The outbox stores the lap at once, and answers only after this function has returned.
  if (isPosted) postLap(run, (delivery) => result.noteDelivery(delivery));
  if (isKept) {
    keepAttempt(run, time_ms);
    result.newBest = keepLap(run);
    result.hadBest = true;
    keepMedal(run, medals);
    announceRewards();
  }
  if (result.newBest) ask("lap.celebrate", { moment: "record" });
  return result;
}
