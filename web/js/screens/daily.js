// /daily: the course that the server picked for today, its board, the player's streak and past days.

import { writeDay } from "../courses/course-title.js";
import { DailyCourse } from "../courses/daily-course.js";
import { h } from "../dom/dom.js";
import { toastError } from "../dom/toast.js";
import { ask } from "../engine/engine.js";
import { entryValue } from "../navigation/history-entry.js";
import { coursePath, pagePath } from "../navigation/links.js";
import { go } from "../navigation/router.js";
import { api } from "../network/api.js";
import { currentPlayer } from "../network/player.js";
import { pageMode } from "../player/default-mode.js";
import { keepFresh } from "../race/leaderboard.js";
import { TimesToBeat } from "../race/times-to-beat.js";
import { boardPanel } from "../widgets/board.js";
import { button } from "../widgets/buttons.js";
import { cardList } from "../widgets/card-list.js";
import { cardMedals, courseCard } from "../widgets/course-card.js";
import { courseMap } from "../widgets/course-map.js";
import { dailyShare } from "../widgets/daily-share.js";
import { medalTimes } from "../widgets/medals.js";
import { modeSwitch } from "../widgets/mode-switch.js";
import { assistsButton } from "../widgets/own-assists.js";
import { showPage, topBar } from "../widgets/page.js";
import { t } from "../words/i18n.js";

/**
 * @param {Server.Day} day
 * @param {string} mode
 * @param {ReturnType<typeof cardMedals>} medalOn
 */
function card({ date, course, players, record_ms, time_ms, medal }, mode, medalOn) {
  return courseCard({
    href: coursePath({ course, mode }),
    course,
    title: writeDay(date),
    note: t("daily-players", { players }),
    times: [
      [t("card-record"), record_ms],
      [t("card-best"), time_ms],
    ],
    ...medalOn(course, mode, medal),
  });
}

/**
 * Race the course on show, unless its day has ended and the page has yet to hear of the next, as after sleep.
 * @param {DailyCourse} shown
 * @param {TimesToBeat} toBeat
 * @param {AbortSignal} signal
 */
async function race(shown, { boardKey: { mode }, ghosts }, signal) {
  try {
    const { course } = shown.secondsLeft > 0 ? shown : await DailyCourse.fetch();
    const picked = course === shown.course ? [...ghosts.picked] : [];
    if (!signal.aborted) go(coursePath({ course, mode }), { start: true, picked });
  } catch (error) {
    toastError(error);
  }
}

/**
 * The player's streak and the list of past days, which come in one reply.
 * @param {string} mode
 * @param {AbortSignal} signal
 */
function pastDays(mode, signal) {
  const streak = h("p", { class: "verdict record" });
  /** @param {{limit: number, offset: number}} range */
  async function fetchCards({ limit, offset }) {
    const query = { limit, offset: offset + 1, mode, player: currentPlayer()?.id };
    const reply = await api("GET", "/daily/days", { query });
    streak.textContent = reply.streak ? t("daily-streak", { days: reply.streak }) : t("daily-no_streak");
    const medalOn = cardMedals();
    return { total: reply.total - 1, cards: reply.days.map((day) => card(day, mode, medalOn)) };
  }
  const { list, refresh } = cardList(fetchCards, () => t("daily-first_day"));
  keepFresh(refresh, signal);
  return { streak, list };
}

/**
 * The times to beat, with the ghosts that were picked before a replay or a reload.
 * @param {string} course
 * @param {string} mode
 * @param {AbortSignal} signal
 */
function timesToBeat(course, mode, signal) {
  const toBeat = new TimesToBeat(ask("course.board_key", { text: course, mode }), signal);
  const picks = entryValue(`ghosts ${mode} ${course}`);
  for (const id of picks.get()?.split(" ") ?? []) toBeat.ghosts.pick(id);
  toBeat.follow(() => picks.set([...toBeat.ghosts.picked].join(" ") || undefined), signal);
  return toBeat;
}

/**
 * @param {DailyCourse} today
 * @param {string} mode
 * @param {AbortSignal} signal aborts when the day ends or the player leaves
 */
function showDay(today, mode, signal) {
  const toBeat = timesToBeat(today.course, mode, signal);
  const { streak, list } = pastDays(mode, signal);
  const start = () => race(today, toBeat, signal);
  const words = h(
    "div",
    { class: "stack" },
    h("p", { class: "day" }, writeDay(today.date)),
    streak,
    h("p", { class: "dim" }, t("daily-changes")),
  );
  const panel = () =>
    h(
      "section",
      { class: "panel" },
      h("div", { class: "line survey" }, courseMap(today.course), words),
      medalTimes(toBeat),
      button(t("daily-race"), start, { primary: true, action: "start" }),
      dailyShare(toBeat, () => today.date),
      assistsButton(mode),
    );
  const modes = modeSwitch(mode, (mode) => go(pagePath("daily", { query: { mode } })));
  const build = () => [
    topBar(t("daily-heading"), modes),
    h("div", { class: "columns" }, panel(), boardPanel(toBeat)),
    h("h2", {}, t("daily-past")),
    list,
  ];
  showPage("daily", build, { start });
}

/**
 * Show one day after another, for as long as the page is open.
 * @param {DailyCourse | undefined} today
 * @param {string} mode
 * @param {AbortSignal} signal
 */
async function followDays(today, mode, signal) {
  while (today && !signal.aborted) {
    const day = new AbortController();
    signal.addEventListener("abort", () => day.abort(), { signal: day.signal });
    showDay(today, mode, day.signal);
    today = await today.next(signal);
    day.abort();
  }
}

/** @param {import("../navigation/router.js").Visit} visit */
export async function open({ query, signal }) {
  const mode = pageMode("daily", query);
  followDays(await DailyCourse.fetch(), mode, signal);
}
