// The host's choice of course: digits or a link, today's course, or one from the campaign.

import { campaignWords, courseTitle } from "../../courses/course-name.js";
import { h } from "../../dom/dom.js";
import { ask } from "../../engine/engine.js";
import { TIME_ATTACK } from "../../generated/constants.js";
import { hasServer } from "../../hosting/site.js";
import { api } from "../../network/api.js";
import { button } from "../../widgets/buttons.js";
import { courseChoices, courseTile, isUnclearLink } from "../../widgets/course-choices.js";
import { openDialog } from "../../widgets/dialog.js";
import { explain } from "../../words/fault.js";
import { t } from "../../words/i18n.js";

/** @typedef {{course: string, mode?: string, scenery?: string | null}} Chosen a link also says the last two */

/** @param {(chosen: Chosen) => void} pick */
function typedCourse(pick) {
  const field = h("input", { type: "text", autocomplete: "off", spellcheck: "false" });
  const trouble = h("div");
  /** @param {string} text */
  function use(text) {
    try {
      const { course, mode, scenery } = ask("links.pasted_course", { text });
      pick(mode ? { course, mode, scenery } : { course });
    } catch (error) {
      trouble.replaceChildren(
        isUnclearLink(error)
          ? courseChoices(error, use)
          : h("p", { class: "trouble", role: "alert" }, explain(error)),
      );
    }
  }
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    use(field.value);
  }
  const send = h("button", { class: "button" }, t("room-use_course"));
  const form = h(
    "form",
    { class: "room-typed", onsubmit: submit },
    h("label", {}, t("room-digits"), field),
    send,
  );
  return h("div", { class: "stack" }, form, trouble);
}

/** @param {(chosen: Chosen) => void} pick */
function featured(pick) {
  const { course } = ask("course.board_key", { mode: TIME_ATTACK });
  const tiles = h(
    "div",
    { class: "course-tiles" },
    courseTile(course, courseTitle(course), () => pick({ course })),
  );
  if (!hasServer) return tiles;
  const addDaily = () =>
    api("GET", "/daily").then(
      (daily) =>
        retry.replaceWith(courseTile(daily.course, t("room-daily"), () => pick({ course: daily.course }))),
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
        { class: "course-tiles" },
        ...courses.map(({ course, scenery }) =>
          courseTile(course, courseTitle(course), () => pick({ course, scenery })),
        ),
      ),
    ]),
  );
  dialog.classList.add("room-picker");
}
