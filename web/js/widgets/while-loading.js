// What there is to read while the game loads: the course that a link leads to, and how to play.

import { titleOf } from "../courses/course-title.js";
import { asWritten, h } from "../dom/dom.js";
import { LASER_RUN } from "../generated/constants.js";
import { currentQuery } from "../hosting/address.js";
import { noteDevice, prompt } from "../input/prompts.js";
import { t } from "../words/i18n.js";
import { drawMap, onMap } from "./map-drawing.js";

/** @param {Server.LinkedCourse} course */
function courseCard(course) {
  const { author, to_beat } = course;
  const mode = /** @type {"time-attack" | "laser-run"} */ (course.mode);
  return h(
    "section",
    { class: "linked-course" },
    drawMap(onMap(course.shape), course.marks),
    h(
      "div",
      {},
      h("h2", {}, asWritten(titleOf(course))),
      author && h("p", { class: "dim" }, t("browse-author"), asWritten(author)),
      h("p", { class: "dim" }, t(`mode-${mode}`), to_beat && ` · ${t("boot-to_beat")}`),
      to_beat &&
        h(
          "p",
          {},
          h("strong", { class: "time" }, to_beat.time),
          " ",
          asWritten(to_beat.name ?? t("ghost-bronze")),
        ),
    ),
  );
}

/** @param {boolean} fires whether the mode has a laser */
function howToPlay(fires) {
  /** @type {(actions: import("../storage/settings.js").Action[], words: string) => HTMLElement} */
  const line = (actions, words) => h("li", {}, h("span", {}, ...actions.map(prompt)), words);
  const touch = matchMedia("(pointer: coarse)").matches;
  if (touch) noteDevice("touch");
  return h(
    "ul",
    { class: "stack how-to-play" },
    touch ? line(["lift"], t("lesson-lift")) : line(["accelerate"], t("lesson-accelerate")),
    line(["left", "right"], t(fires ? "lesson-lock" : "lesson-steer")),
    fires ? line(["fire"], t("lesson-fire")) : line([], t("lesson-turbo")),
  );
}

export function whileLoading() {
  /** @type {Server.LinkedCourse | null} written into the page by server/routes/pages.py, and so not in an export */
  const course = JSON.parse(document.getElementById("linked-course")?.textContent ?? "null");
  const fires = course?.fires ?? currentQuery().get("mode") === LASER_RUN;
  return h("div", { id: "while-loading", class: "row" }, course && courseCard(course), howToPlay(fires));
}
