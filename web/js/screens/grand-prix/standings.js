// A Grand Prix's tables: the order of the last race, the points so far, and its courses.

import { campaignWords } from "../../courses/course-name.js";
import { h } from "../../dom/dom.js";
import { icon } from "../../dom/icon.js";
import { writeTime } from "../../engine/engine.js";
import { PRIX_PLAYER } from "../../generated/constants.js";
import { courseMap } from "../../widgets/course-map.js";
import { t } from "../../words/i18n.js";
import { pointsRow, pointsTable, runnerLabel } from "../campaign/tables.js";

/** @param {number} place */
export const placeName = (place) => t("prix-place", { place });

/**
 * @param {string} who
 * @param {number} index
 * @param {HTMLElement[]} cells
 */
function row(who, index, ...cells) {
  const own = who === PRIX_PLAYER;
  const name = own ? h("span", { class: "line entrant" }, icon("player"), t("prix-you")) : runnerLabel(who);
  return pointsRow(index + 1, own, name, ...cells);
}

/** @param {Game.Placing[]} placings */
export function raceTable(placings) {
  const rows = placings.map(({ who, time_ms, points }, index) =>
    row(
      who,
      index,
      h("td", { class: "time" }, writeTime(time_ms)),
      h("td", { class: "gained" }, `+${points}`),
    ),
  );
  return pointsTable("race", t("prix-time"), rows);
}

/** Each row slides from where it stood before the last race. @param {Game.Standing[]} standings */
export function standingsTable(standings) {
  const rows = standings.map(({ who, points, total_ms, climbed }, index) => {
    const total = h("td", { class: "dim" }, total_ms ? writeTime(total_ms) : "–");
    const line = row(who, index, total, h("td", { class: "time" }, points));
    line.style.setProperty("--climbed", String(climbed));
    return line;
  });
  return pointsTable("overall", t("prix-total"), rows);
}

/**
 * @param {Game.CupProgress} cup
 * @param {number[]} places the player's, in the races that have been run
 */
export function calendar({ courses }, places) {
  const items = courses.map(({ id, course }, index) =>
    h(
      "li",
      { class: "tile", "aria-current": index === places.length ? "step" : null },
      courseMap(course),
      h("small", {}, campaignWords("course", id).name),
      h("strong", {}, places[index] ? placeName(places[index]) : "–"),
    ),
  );
  return h("ol", { class: "fives calendar" }, ...items);
}
