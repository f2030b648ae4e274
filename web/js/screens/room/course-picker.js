// The host's choice of course: digits or a link, today's course, or one from the campaign.

import { campaignWords, courseTitle } from "../../courses/course-name.js";
import { h } from "../../dom/dom.js";
import { ask } from "../../engine/engine.js";
import { TIME_ATTACK } from "../../generated/constants.js";
import { api } from "../../network/api.js";
import { button } from "../../widgets/buttons.js";
import { courseMap } from "../../widgets/course-map.js";
import { openDialog } from "../../widgets/dialog.js";
import { explain } from "../../words/fault.js";
import { t } from "../../words/i18n.js";

/** @typedef {{course: string, mode?: string, scenery?: string | null}} Chosen a link also says the last two */

/**
 * @param {string} course
 * @param {import("../../dom/dom.js").Child} name
 * @param {(chosen: Chosen) => void} pick
 */
function tile(course, name, pick) {
  return h(
    "button",
    { class: "room-tile", type: "button", onclick: () => pick({ course }) },
    courseMap(course),
    name,
  );
}

/** @param {(chosen: Chosen) => void} pick */
function typedCourse(pick) {
  const field = h("input", { type: "text", autocomplete: "off", spellcheck: "false" });
  const errorText = h("p", { class: "trouble", role: "alert" });
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    try {
      const { course, mode, scenery } = ask("links.pasted_course", { text: field.value });
      pick(mode ? { course, mode, scenery } : { course });
    } catch (error) {
      errorText.textContent = explain(error);
    }
  }
  const use = h("button", { class: "button" }, t("room-use_course"));
  return h(
    "form",
    { class: "room-typed", onsubmit: submit },
    h("label", {}, t("room-digits"), field),
    use,
    errorText,
  );
}

/** @param {(chosen: Chosen) => void} pick */
function featured(pick) {
  const { course } = ask("course.board_key", { mode: TIME_ATTACK });
  const tiles = h("div", { class: "room-tiles" }, tile(course, courseTitle(course), pick));
  const addDaily = () =>
    api("GET", "/daily").then(
      (daily) => retry.replaceWith(tile(daily.course, t("room-daily"), pick)),
      () => tiles.append(retry),
    );
  const retry = button(t("room-daily"), addDaily, { icon: "restart" });
  tiles.append(retry);
  addDaily();
  return tiles;
}

/** @param {(chosen: Chosen) => void} choose */
export function pickCourse(choose) {
  /** @param {Chosen} chosen */
  function pick(chosen) {
    choose(chosen);
    dialog.close();
  }
  const cups = ask("campaign.cups");
  const dialog = openDialog(
    t("room-choose_course"),
    typedCourse(pick),
    featured(pick),
    ...cups.flatMap(({ id, courses }) => [
      h("h3", {}, campaignWords("cup", id).name),
      h(
        "div",
        { class: "room-tiles" },
        ...courses.map(({ course, scenery }) =>
          tile(course, courseTitle(course), () => pick({ course, scenery })),
        ),
      ),
    ]),
  );
  dialog.classList.add("room-picker");
}
