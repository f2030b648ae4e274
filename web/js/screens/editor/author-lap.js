// The lap that an author can publish with a course: their fastest on that road, in a test run or a race.

import { ask } from "../../engine/engine.js";
import { hasServer } from "../../hosting/site.js";
import { loadBest } from "../../player/bests.js";
import { t } from "../../words/i18n.js";

const MOST_TEST_LAPS = 20; // in one draft

/** @typedef {import("./draft-editor.js").DraftEditor} DraftEditor */
/** @typedef {{time_ms: number, run: Game.Run} | Server.AuthorLap} AuthorLap still to be posted, or published */

/**
 * @param {Pick<DraftEditor["draft"], "course" | "laps">} draft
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
export function keepTestLap(editor, { run, time_ms, practice, program, assisted }) {
  if (!run || practice || program || assisted) return;
  const earlier = testLap(editor.draft, run.mode);
  const fastest = earlier && earlier.time_ms <= time_ms ? earlier : { time_ms, run };
  const others = editor.draft.laps.filter((lap) => lap !== earlier);
  editor.amend({ laps: [fastest, ...others].slice(0, MOST_TEST_LAPS) });
}

/**
 * @param {Pick<DraftEditor["draft"], "course" | "laps">} draft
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

/**
 * How a request to publish names its lap.
 * @param {AuthorLap | undefined} lap
 * @returns {{run_id?: string | null, run_file?: string}}
 */
export function lapFields(lap) {
  if (!lap) return {};
  return "run_id" in lap ? { run_id: lap.run_id } : { run_file: JSON.stringify(lap.run) };
}

/** Whether a test run can be published, or why not. @param {Game.Finished} finish */
export function testVerdict({ run, practice, program, assisted }) {
  if (!hasServer) return t("results-practice");
  if (!run) return t("edit-test_part");
  if (practice) return t("edit-test_paused");
  if (assisted) return t("edit-test_assisted");
  return t(program ? "edit-test_program" : "edit-test_kept");
}
