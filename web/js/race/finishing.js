// Stores and posts a finished lap, whether it was run alone or in a room.

import { ask } from "../engine/engine.js";
import { postLap } from "../network/outbox.js";
import { keepAttempt } from "../player/attempts.js";
import { keepLap, loadBest } from "../player/bests.js";

/**
 * Unless the lap was practice, post it. A program's is not kept as a best.
 * @param {Game.Finished} finish
 * @param {Parameters<typeof postLap>[1]} watch told how posting goes, always after this has returned
 * @returns {boolean} whether it beat an earlier best
 */
export function finishLap({ run, time_ms, practice, program }, watch) {
  if (!run || practice) return false;
  postLap(run, watch);
  if (program) return false;
  keepAttempt(run, time_ms, loadBest(run)?.time_ms ?? null);
  const newBest = keepLap(run);
  if (newBest) ask("lap.celebrate", { moment: "record" });
  return newBest;
}
