// Courses to choose from by their maps, such as those that a link with words after it could mean.

import { h } from "../dom/dom.js";
import { ask } from "../engine/engine.js";
import { Fault } from "../words/fault.js";
import { t } from "../words/i18n.js";
import { courseMap } from "./course-map.js";

/** Candidates differ at their ends, so a long one is shown by this many of its last characters. */
const SHOWN_CHARACTERS = 12;

/**
 * @param {string} course
 * @param {import("../dom/dom.js").Child} name
 * @param {() => void} pick
 */
export const courseTile = (course, name, pick) =>
  h("button", { class: "tile course-tile", type: "button", onclick: pick }, courseMap(course), name);

/**
 * @param {unknown} error
 * @returns {error is Fault}
 */
export const isUnclearLink = (error) => error instanceof Fault && error.code === "link_unclear";

/**
 * @param {Fault} unclear as game_core/formats/link_parts.py raises it
 * @param {(path: string) => void} pick given the link as it was meant
 */
export function courseChoices({ values }, pick) {
  /** @param {string} course */
  function choice(course) {
    const end = course.length > SHOWN_CHARACTERS ? `…${course.slice(-SHOWN_CHARACTERS)}` : course;
    const length = t("course-untitled", { length: ask("course.length", { course }) });
    const name = h("span", {}, h("strong", { translate: "no" }, end), h("small", { class: "dim" }, length));
    return courseTile(course, name, () => pick(values.link + course));
  }
  const tiles = h("div", { class: "course-tiles" }, ...String(values.courses).split(", ").map(choice));
  return h("div", { class: "course-choices stack" }, h("p", { role: "alert" }, t("link-unclear")), tiles);
}
