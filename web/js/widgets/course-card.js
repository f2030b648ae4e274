// A course as a tile in a list: its shape, its name, a time and the player's medal. It is one big link.

import { h } from "../dom/dom.js";
import { writeTime } from "../engine/engine.js";
import { allBests, medalRank } from "../player/bests.js";
import { courseMap } from "./course-map.js";
import { medalBadge } from "./medals.js";

/** For cards whose medals the server listed, and so are those won without assists. Make one for each list. */
export function cardMedals() {
  const bests = allBests().assisted;
  /** @type {(course: string, mode: string, listed: string | null) => {medal: string | null, assisted: boolean}} */
  return (course, mode, listed) => {
    const medal = bests.find((best) => best.course === course && best.mode === mode)?.medal ?? null;
    const assisted = medalRank(medal) > medalRank(listed);
    return { medal: assisted ? medal : listed, assisted };
  };
}

/**
 * @param {object} card
 * @param {string} card.href
 * @param {string} card.course
 * @param {import("../dom/dom.js").Child} card.title
 * @param {import("../dom/dom.js").Child | Node[]} [card.note]
 * @param {[label: string, ms: number | null | undefined][]} card.times
 * @param {string | null | undefined} card.medal
 * @param {boolean} [card.assisted]
 * @param {import("../dom/dom.js").Child[]} [card.actions] buttons in its corner
 */
export function courseCard({ href, course, title, note, times, medal, assisted, actions }) {
  const figures = times.map(
    ([label, ms]) =>
      ms && h("span", {}, h("small", { class: "dim" }, label), h("span", { class: "time" }, writeTime(ms))),
  );
  return h(
    "li",
    { class: actions ? "with-action" : null },
    h(
      "a",
      { class: "course-card", href, "data-key": href },
      courseMap(course),
      h("strong", { dir: "auto", translate: "no" }, title),
      medalBadge(medal, assisted),
      h("small", { class: "dim note" }, ...[note].flat()),
      h("span", { class: "row times" }, ...figures),
    ),
    actions && h("span", { class: "line tight card-action" }, ...actions),
  );
}
