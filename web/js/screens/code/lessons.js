// The row of lessons, and the one that is open. game_core/client/lessons.py checks their goals.

import { h, refill } from "../../dom/dom.js";
import { icon } from "../../dom/icon.js";
import { ask, writeTime } from "../../engine/engine.js";
import { merge, read } from "../../saved/records.js";
import { button } from "../../widgets/buttons.js";
import { t } from "../../words/i18n.js";
import { withCode } from "./reference.js";

/** @typedef {import("./driver-draft.js").DriverDraft} DriverDraft */

/** @type {(goal: Game.Lesson["goal"], value: number) => string | number} */
const inUnits = (goal, value) => (goal === "time" ? writeTime(value) : value);

/** @param {DriverDraft} draft */
export function lessonButtons(draft) {
  const passed = read("lessons") ?? [];
  const lessons = ask("code.lessons").map(({ id }, index) => {
    const done = passed.includes(id);
    const label = t(done ? "code-lesson_passed" : "code-lesson", {
      number: index + 1,
      name: t(`code-${id}`),
    });
    const look = { class: "button bare", type: "button", title: label, "aria-label": label, "data-key": id };
    const state = { "aria-pressed": id === draft.lesson?.id, onclick: () => draft.open(id) };
    return h("button", { ...look, ...state }, index + 1, done && icon("tick"));
  });
  const own = button(t("code-own"), () => draft.lesson && draft.open(""), { pressed: !draft.lesson });
  return [h("div", { class: "row tight" }, h("small", {}, t("code-lessons")), ...lessons), own];
}

/** @param {Game.Lesson} lesson */
export function lessonCard({ id, goal, target }) {
  const hint = h("div", { class: "optional", role: "status" });
  const showHint = () => refill(hint, !hint.hasChildNodes() && h("p", {}, ...withCode(t(`code-${id}_hint`))));
  return h(
    "section",
    { class: "panel code-lesson" },
    h("h2", {}, t(`code-${id}`)),
    h("p", {}, ...withCode(t(`code-${id}_text`))),
    h(
      "div",
      { class: "line" },
      h("strong", { class: "words callout" }, t(`code-goal_${goal}`, { target: inUnits(goal, target) })),
      button(t("code-hint"), showHint),
    ),
    hint,
  );
}

/**
 * Keep a pass, and say how the lap did and where to go next.
 * @type {(draft: DriverDraft, lesson: Game.Lesson, mark: Game.Mark) => HTMLElement}
 */
export function markLesson(draft, { id, goal }, { reached, passed }) {
  const did = t(`code-reached_${goal}`, { reached: inUnits(goal, reached) });
  if (passed) merge("lessons", {}, [id]);
  const lessons = ask("code.lessons");
  const next = lessons[lessons.findIndex((lesson) => lesson.id === id) + 1];
  const goOn = () => (next ? draft.open(next.id) : draft.openCopy({ source: draft.saved.source }));
  const onward = button(t(next ? "code-next" : "code-adopt"), goOn, { icon: "right", key: "next" });
  const words = h(
    "p",
    { class: passed ? "words ahead" : "words" },
    t(passed ? "code-passed" : "code-missed", { did }),
  );
  return h("div", { class: "line", "data-passed": String(passed) }, words, passed && onward);
}
