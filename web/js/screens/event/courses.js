// An event's courses, and the board of the one that is chosen, with its laps to watch, race or strike.

import { courseTitle } from "../../courses/course-name.js";
import { h } from "../../dom/dom.js";
import { toastError } from "../../dom/toast.js";
import { ask, writeTime } from "../../engine/engine.js";
import { coursePath, pagePath } from "../../navigation/links.js";
import { go } from "../../navigation/router.js";
import { settings } from "../../storage/settings.js";
import { button } from "../../widgets/buttons.js";
import { courseMap } from "../../widgets/course-map.js";
import { modeName } from "../../widgets/mode-switch.js";
import { openAssists } from "../../widgets/own-assists.js";
import { assistedMark, replayButton } from "../../widgets/ranked-row.js";
import { t } from "../../words/i18n.js";
import { canJoin, join } from "./entry.js";
import { strikeButton } from "./organiser.js";
import { rankedRows } from "./rows.js";
import { projectorPath } from "./watching.js";

/** @typedef {import("./event-view.js").EventView} EventView */

/**
 * Race the chosen course, or write a program for it. Whoever can join does so first, so that the lap counts.
 * @param {EventView} view
 * @param {string} [ghost] a lap's id
 */
export async function race(view, ghost) {
  const { event, place } = view.shown;
  const course = event.courses[place.course];
  if (!course) return;
  try {
    if (canJoin(event)) await join(view);
    if (document.body.dataset.screen !== "event") return;
    const query = { course: course.course, mode: course.mode };
    if (event.entrants === "programs") go(pagePath("code", { query }), { event: event.id });
    else go(coursePath(course, { ghost }), { start: true, event: event.id });
  } catch (error) {
    toastError(error);
  }
}

/**
 * @param {EventView} view
 * @param {Server.EventCourse} course
 * @param {number} position
 */
function tile(view, { course }, position) {
  const time = view.shown.standings.own?.times_ms[position];
  return h(
    "button",
    {
      class: "tile event-tile",
      type: "button",
      "aria-label": t("event-course", { number: position + 1 }),
      "aria-pressed": position === view.shown.place.course,
      "data-key": `course ${position}`,
      onclick: () => view.turnTo({ course: position, boardPage: 0 }),
    },
    h("span", { class: "number" }, position + 1),
    courseMap(course),
    h("small", { class: "time" }, time ? writeTime(time) : "–"),
  );
}

/** @param {EventView} view */
function board(view) {
  const { event, board, place } = view.shown;
  if (event.state === "upcoming") return [h("p", { class: "dim" }, t("event-only_you"))];
  if (!board.total) return [h("p", { class: "dim" }, t("event-no_laps"))];
  /** @type {(entry: Server.EventEntry, name: string) => import("../../dom/dom.js").Child[]} */
  const cells = ({ time_ms, points, run_id, assisted }, name) => [
    assistedMark(assisted),
    h(
      "span",
      { class: "time" },
      writeTime(time_ms),
      h("small", { class: "worth" }, t("event-points", { points })),
    ),
    replayButton(name, run_id),
    event.entrants !== "programs" &&
      button(t("board-race", { name }), () => race(view, run_id), { icon: "ghost", bare: true }),
    event.is_organiser && !event.settled && strikeButton(view, run_id, name),
  ];
  return [
    ...rankedRows(board, cells, place.boardPage, (boardPage) => view.turnTo({ boardPage })),
    button(t("event-project"), projectorPath(event.id, place.course), { icon: "eye" }),
  ];
}

/** @param {EventView} view */
function chosenCourse(view) {
  const { event, place } = view.shown;
  const { course, mode } = event.courses[place.course];
  const counts = event.state === "open" && (event.membership === "member" || canJoin(event));
  const label = t(event.entrants === "programs" ? "event-write" : counts ? "event-race" : "event-practise");
  return h(
    "div",
    { class: "row event-chosen" },
    h("div", {}, h("h3", {}, courseTitle(course)), h("p", { class: "dim" }, modeName(mode))),
    button(label, () => race(view), { primary: counts && event.membership === "member", key: "race" }),
  );
}

/** Tells a player whose laps would not count, before they race. @param {EventView} view */
function assistsWarning({ shown: { event, place } }) {
  const { mode } = event.courses[place.course];
  const isAssisted = () => ask("lap.is_assisted", { assists: settings.assists, mode });
  if (event.entrants !== "people" || !isAssisted()) return null;
  const change = () => openAssists().addEventListener("close", () => isAssisted() || warning.remove());
  const warning = h(
    "div",
    { class: "row callout" },
    h("p", { class: "words" }, t("assists-event_off")),
    button(t("settings-assists"), change, { icon: "assists" }),
  );
  return warning;
}

/** @param {EventView} view */
export function coursesPanel(view) {
  const { courses, course_count } = view.shown.event;
  const hidden = () => h("span", { class: "tile event-tile secret", "aria-hidden": true }, "?");
  const tiles = courses.length
    ? courses.map((course, position) => tile(view, course, position))
    : Array.from({ length: course_count }, hidden);
  return h(
    "section",
    { class: "panel event-courses" },
    h("h2", {}, t("event-courses")),
    h("div", { class: "fives" }, ...tiles),
    ...(courses.length
      ? [assistsWarning(view), chosenCourse(view), ...board(view)]
      : [h("p", { class: "dim" }, t("event-hidden", { count: course_count }))]),
  );
}
