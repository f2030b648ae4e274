// What becomes of a finished lap, whether it was run alone or in a room.

import { ask } from "../engine.js";
import { postLap } from "../network/outbox.js";
import { changeSettings, settings } from "../settings.js";
import { keepLap, loadBest } from "./records.js";

/**
 * End the mode's lesson and, unless the lap was practice, keep it and post it.
 * @param {import("../screens/racing.js").Finish} finish
 * @param {Parameters<typeof postLap>[1]} watch told how posting goes, always after this has returned
 * @returns {boolean} whether it beat an earlier best
 */
export function finishLap({ run, practice, time_ms }, watch) {
  if (!run) return false;
  changeSettings({ taught: [...new Set([...settings.taught, run.mode])] });
  if (practice) return false;
  const newBest = time_ms < (loadBest(run)?.time_ms ?? 0);
  postLap(run, watch);
  keepLap(run, ask("review.sectors", { lap: run }));
  if (newBest) ask("lap.celebrate", { moment: "record" });
  return newBest;
}
