// The ready screen: the course, what there is to beat on it, and the runner waiting on the line.

import { h, refill } from "../../dom/dom.js";
import { show } from "../../dom/screen.js";
import { writeTime } from "../../engine/engine.js";
import { FULL_COUNT } from "../../generated/constants.js";
import { chosenScenery, coursePath, pagePath } from "../../navigation/links.js";
import { back, go } from "../../navigation/router.js";
import { loadBest, total } from "../../player/bests.js";
import { assistsOffer } from "../../widgets/assists-offer.js";
import { boardPanel } from "../../widgets/board.js";
import { backButton, button, buttonRow } from "../../widgets/buttons.js";
import { practiceButton } from "../../widgets/corner-picker.js";
import { courseMap } from "../../widgets/course-map.js";
import { medalTimes } from "../../widgets/medals.js";
import { modeSwitch } from "../../widgets/mode-switch.js";
import { assistsButton } from "../../widgets/own-assists.js";
import { copyLink } from "../../widgets/share.js";
import { shipGuide } from "../../widgets/ship-guide.js";
import { t } from "../../words/i18n.js";
import { QUICK_COUNT } from "../driving/racing.js";
import { authorTime, byline, credits } from "./credits.js";

/** @typedef {import("../course.js").CourseVisit} CourseVisit */

/**
 * The player's bests here, with assists and without, and the lap that their best sectors would add up to.
 * @param {CourseVisit["toBeat"]} toBeat
 */
export function bestTimes({ boardKey, best }) {
  const [own, assisted] = [false, true].map((assisted) => loadBest({ ...boardKey, assisted }));
  if (!own && !assisted) return null;
  /** @type {(label: string, ms: number) => HTMLElement} */
  const figure = (label, ms) => h("div", {}, h("dt", {}, label), h("dd", { class: "time" }, writeTime(ms)));
  const splits = total(best?.sectors ?? []);
  return h(
    "dl",
    { class: "bests" },
    own && figure(t("best-lap"), own.time_ms),
    assisted && figure(t("assists-best"), assisted.time_ms),
    splits > 0 && figure(t("best-splits"), splits),
  );
}

/**
 * Tells a player on a past day's course whether laps here still add to their streak, and leads to today's.
 * @param {CourseVisit} visit
 */
export function newDailyNotice(visit) {
  const holder = h("div", { class: "row callout" });
  const words = h("small", { class: "words" });
  visit.toBeat.follow(() => {
    const { laterDay, name } = visit;
    if (!laterDay || !name.date) return;
    words.textContent = laterDay.countsForStreak(name.date)
      ? t("course-daily_ending", { minutes: laterDay.graceSeconds / 60 })
      : t("course-past_daily");
    if (!holder.hasChildNodes())
      holder.append(
        words,
        button(t("course-todays"), pagePath("daily", { query: { mode: visit.boardKey.mode } }), {
          icon: "day",
        }),
      );
  });
  return holder;
}

/** @param {CourseVisit} visit */
function coursePanel(visit) {
  const { boardKey, titleId, toBeat } = visit;
  const words = h("div", { class: "words" });
  const bests = h("div", { class: "words optional" });
  toBeat.follow(() => {
    const { title, stored, idea } = visit.name;
    refill(
      words,
      h("h1", { dir: "auto", translate: "no" }, title),
      stored ? byline(stored) : idea && h("p", { class: "dim" }, idea),
    );
    document.title = `${title} · Lockline`;
    refill(bests, bestTimes(toBeat));
  });
  return h(
    "section",
    { class: "panel card" },
    h("header", {}, backButton(), words),
    credits(visit),
    h("div", { class: "line survey" }, courseMap(boardKey.course), bests),
    shipGuide(boardKey),
    newDailyNotice(visit),
    medalTimes(toBeat),
    authorTime(visit),
    modeSwitch(boardKey.mode, (mode) =>
      go(coursePath({ course: boardKey.course, mode }, { t: titleId, scenery: chosenScenery() })),
    ),
    assistsOffer(),
    button(t("start"), () => visit.race(FULL_COUNT), { primary: true, action: "start" }),
    buttonRow(
      button(t("link-course"), () => copyLink(visit.path), { icon: "link" }),
      practiceButton(boardKey.course, visit.practise),
      button(
        t("course-remix"),
        pagePath("editor", {
          query: { course: boardKey.course, mode: boardKey.mode, t: titleId, scenery: chosenScenery() },
        }),
        { icon: "edit" },
      ),
      assistsButton(boardKey.mode),
    ),
  );
}

/** @param {CourseVisit} visit */
export function showReady(visit) {
  show("ready", () => h("div", { class: "wings" }, coursePanel(visit), boardPanel(visit.toBeat)), {
    start: () => visit.race(FULL_COUNT),
    restart: () => visit.race(QUICK_COUNT),
    pause: back,
  });
}
