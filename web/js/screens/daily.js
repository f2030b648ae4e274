// /daily: the course that the server picked for today, its board, the player's streak and past days.

import { h, loadStyles } from "../dom.js";
import { ask } from "../engine.js";
import { language, translator } from "../i18n.js";
import { api } from "../network/api.js";
import { currentPlayer } from "../network/player.js";
import { coursePath } from "../race/links.js";
import { Rivalry } from "../race/rivalry.js";
import { go } from "../router.js";
import { settings } from "../settings.js";
import strings from "../strings/pages.js";
import { boardPanel } from "../widgets/board.js";
import { button } from "../widgets/buttons.js";
import { cardList } from "../widgets/card-list.js";
import { courseCard } from "../widgets/course-card.js";
import { courseMap } from "../widgets/course-map.js";
import { medalTimes } from "../widgets/medals.js";
import { modeSwitch } from "../widgets/mode-switch.js";
import { showPage, topBar } from "../widgets/page.js";

/** @typedef {{date: string, course: string, players: number, record_ms: number | null, time_ms: number | null, medal: string | null}} Day */

const t = translator(strings);
await loadStyles("pages.css");

/** The server's day, which is the UTC one wherever the player is. @param {string} date */
const writeDay = (date) =>
  new Date(date).toLocaleDateString(language(), { dateStyle: "long", timeZone: "UTC" });

/** @param {Day} day */
function card({ date, course, players, record_ms, time_ms, medal }) {
  return courseCard({
    href: coursePath({ course, mode: settings.mode }),
    course,
    title: writeDay(date),
    note: t("daily.players", { players }),
    times: [
      [t("card.record"), record_ms],
      [t("card.best"), time_ms],
    ],
    medal,
  });
}

/**
 * @param {string} date
 * @param {Rivalry} rivalry
 */
function race(date, { contest: { course, mode }, ghosts }) {
  go(coursePath({ course, mode }), { start: true, picked: [...ghosts.picked], title: writeDay(date) });
}

/**
 * @param {string} date
 * @param {Rivalry} rivalry
 * @param {HTMLElement} streak
 * @param {AbortSignal} signal
 */
function todayPanel(date, rivalry, streak, signal) {
  const words = h(
    "div",
    { class: "stack" },
    h("p", { class: "day" }, writeDay(date)),
    streak,
    h("p", { class: "dim" }, t("daily.changes")),
  );
  return h(
    "section",
    { class: "panel" },
    h("div", { class: "survey" }, courseMap(rivalry.contest.course), words),
    medalTimes(rivalry, signal),
    button(t("daily.race"), () => race(date, rivalry), { primary: true, action: "start" }),
  );
}

/** @param {import("../router.js").Visit} visit */
export async function open({ signal }) {
  const { date, course } = await api("GET", "/daily");
  if (signal.aborted) return;
  const streak = h("p", { class: "verdict record" });
  /** @param {{limit: number, offset: number}} range */
  async function pastDays({ limit, offset }) {
    const query = { limit, offset: offset + 1, mode: settings.mode, player: currentPlayer()?.id };
    const reply = await api("GET", "/daily/days", { query });
    streak.textContent = reply.streak ? t("daily.streak", { days: reply.streak }) : t("daily.no_streak");
    return { total: reply.total - 1, cards: reply.days.map(card) };
  }
  const rivalry = new Rivalry(ask("course.contest", { text: course, mode: settings.mode }), signal);
  showPage(
    "daily",
    (lifetime) => [
      topBar(
        t("daily.heading"),
        modeSwitch(settings.mode, () => go("/daily")),
      ),
      h(
        "div",
        { class: "columns" },
        todayPanel(date, rivalry, streak, lifetime),
        boardPanel(rivalry, lifetime),
      ),
      h("h2", {}, t("daily.past")),
      cardList(pastDays, () => t("daily.first_day")).list,
    ],
    { start: () => race(date, rivalry) },
  );
}
