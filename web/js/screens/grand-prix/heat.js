// One race of a Grand Prix: the player and the four medal runners on one course.

import { ask } from "../../engine/engine.js";
import { FULL_COUNT, MEDALS, PRIX_PLAYER } from "../../generated/constants.js";
import { chooseScenery } from "../../navigation/links.js";
import { finishLap } from "../../race/finishing.js";
import { labelGhosts, medalRunner, placeGhosts } from "../../race/medal-runners.js";
import { rankText } from "../course/verdict.js";
import { drive } from "../driving/racing.js";

/** @typedef {"scored" | "practice" | "unscored"} Outcome */

export class Heat {
  /**
   * @param {Game.CourseProgress} course
   * @param {string} mode
   */
  constructor(course, mode) {
    this.course = course;
    this.boardKey = ask("course.board_key", { text: course.course, mode });
    const medals = /** @type {Game.ShippedMedals} */ (ask("medals.shipped", this.boardKey));
    this.field = MEDALS.map((medal) => medalRunner(medals, medal));
  }

  lineUp() {
    chooseScenery(this.course.scenery);
    ask("lap.line_up", this.boardKey);
    ask("grand_prix.race_field");
    labelGhosts(this.field);
    placeGhosts(this.field);
  }

  /**
   * The lap is kept and posted like any other, and scored unless it was practice.
   * @param {import("../../player/grand-prix.js").GrandPrix} prix
   * @param {(outcome: Outcome, note?: string) => void} afterwards
   */
  race(prix, afterwards) {
    /** @param {Game.Finished} lap */
    const finish = (lap) => {
      const result = finishLap(lap);
      const times = Object.fromEntries(this.field.map(({ medal, time_ms }) => [medal, time_ms]));
      if (lap.practice) return afterwards("practice");
      const scored = prix.score(this.course.course, { ...times, [PRIX_PLAYER]: lap.time_ms }, lap.assisted);
      afterwards(scored ? "scored" : "unscored", rankText(result));
    };
    drive(
      { mode: prix.mode, lineUp: () => this.lineUp(), finish, quit: () => afterwards("unscored") },
      FULL_COUNT,
    );
  }
}
