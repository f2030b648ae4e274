// What a lobby, a match's results and an event's final all show.

import { courseTitle } from "../../courses/course-name.js";
import { h } from "../../dom/dom.js";
import { icon } from "../../dom/icon.js";
import { courseMap } from "../../widgets/course-map.js";

/** @type {(course: string, note: string, action: import("../../dom/dom.js").Child) => HTMLElement} */
export function roundCourse(course, note, action) {
  const words = [h("strong", {}, courseTitle(course)), h("p", { class: "dim" }, note), action];
  return h("div", { class: "room-course" }, courseMap(course), h("div", { class: "stack tight" }, ...words));
}

/** @param {string} text that names the winners */
export const winnerBanner = (text) =>
  h("p", { class: "line room-winner" }, icon("cup"), h("span", { translate: "no" }, text));
