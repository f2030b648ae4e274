// The lap that an author can publish with a course: their fastest on that road, in a test run or a race.

import { ask } from "../../engine/engine.js";
import { apiAsPlayer } from "../../network/player.js";
import { keepLap, loadBest } from "../../race/records.js";

const MOST_TEST_LAPS = 20; // in one draft

/** @typedef {import("./draft-editor.js").DraftEditor} DraftEditor */
/** @typedef {{time_ms: number, run: Game.Run} | Server.AuthorLap} AuthorLap still to be posted, or published */

/**
 * @param {import("../../storage/drafts.js").Draft} draft
 * @param {string} mode
 */
const testLap = ({ course, laps }, mode) =>
  laps.find(({ run }) => run.course === course && run.mode === mode);

/**
 * The draft keeps its fastest whole test lap on each road that it has been, since Undo may lead back to one.
 * A lap is posted only if the author publishes it.
 * @param {DraftEditor} editor
 * @param {Game.Finished} finish
 */
export function keepTestLap(editor, { run, time_ms, practice, program }) {
  if (!run || practice || program) return;
  const earlier = testLap(editor.draft, run.mode);
  const fastest = earlier && earlier.time_ms <= time_ms ? earlier : { time_ms, run };
  const others = editor.draft.laps.filter((lap) => lap !== earlier);
  editor.amend({ laps: [fastest, ...others].slice(0, MOST_TEST_LAPS) });
}

/**
 * @param {import("../../storage/drafts.js").Draft} draft
 * @param {string} mode
 * @param {Server.Listed} [published] what the player has already published for this road
 * @returns {AuthorLap | undefined}
 */
export function fastestLap(draft, mode, published) {
  const boardKey = ask("course.board_key", { text: draft.course, mode });
  const best = loadBest(boardKey);
  const raced = best && { time_ms: best.time_ms, run: { ...boardKey, inputs: best.inputs } };
  const laps = [published?.mode === mode && published.author_lap, raced, testLap(draft, mode)];
  return laps.flatMap((lap) => lap || []).sort((one, other) => one.time_ms - other.time_ms)[0];
}

/** Has the server verify the lap, like any other, and returns its id. @param {AuthorLap} lap */
export async function postedId(lap) {
  if ("run_id" in lap) return lap.run_id;
  const { id, unranked } = await apiAsPlayer("POST", "/runs", { body: lap.run });
  if (!unranked) keepLap(lap.run);
  return id;
}
