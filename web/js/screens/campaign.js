// /campaign: five cups of five courses. All of it ships with the game, so it needs no network.

import { h, loadStyles, refill } from "../dom.js";
import { ask } from "../engine.js";
import { language, translator } from "../i18n.js";
import { api } from "../network/api.js";
import { currentPlayer } from "../network/player.js";
import { coursePath } from "../race/links.js";
import { loadBest } from "../race/records.js";
import { settings } from "../settings.js";
import strings from "../strings/pages.js";
import { courseCard } from "../widgets/course-card.js";
import { modeSwitch } from "../widgets/mode-switch.js";
import { showPage, topBar } from "../widgets/page.js";

/** @typedef {{name: Record<string, string>, idea: Record<string, string>}} Named */
/** @typedef {Named & {courses: (Named & {course: string})[]}} Cup */
/** @typedef {import("../race/records.js").Contest & {time_ms: number}} Row */

const t = translator(strings);
const ROWS_A_REQUEST = 100;
await loadStyles("pages.css");

/**
 * The player's times on the server, which has those from their other devices too.
 * @returns {AsyncGenerator<Row[]>}
 */
async function* serverRecords() {
  const id = currentPlayer()?.id;
  for (let offset = 0; id; offset += ROWS_A_REQUEST) {
    const page = await api("GET", `/players/${id}`, { query: { limit: ROWS_A_REQUEST, offset } }).catch(
      () => null,
    );
    yield page?.records ?? [];
    if (!page || offset + ROWS_A_REQUEST >= page.total) return;
  }
}

/**
 * @param {Cup} cup
 * @param {Row[]} rows
 */
function cupSection({ name, idea, courses }, rows) {
  const { mode, rules } = ask("course.contest", { mode: settings.mode });
  const entries = courses.map((entry) => {
    const contest = { course: entry.course, mode, rules };
    const there = rows.find((row) => row.course === entry.course && row.mode === mode && row.rules === rules);
    const [time_ms] = [loadBest(contest), there]
      .flatMap((best) => (best ? [best.time_ms] : []))
      .sort((a, b) => a - b);
    const medal = time_ms ? ask("medals.won", { time_ms, medals: ask("medals.shipped", contest) }) : null;
    return { ...entry, time_ms, medal };
  });
  const cards = entries.map(({ course, name, idea, time_ms, medal }) =>
    courseCard({
      href: coursePath({ course, mode }),
      course,
      title: name[language()] ?? "",
      note: idea[language()],
      times: [[t("card.best"), time_ms]],
      medal,
    }),
  );
  const won = entries.filter(({ medal }) => medal).length;
  return h(
    "section",
    { class: "stack cup" },
    h(
      "header",
      { class: "row" },
      h("h2", {}, name[language()]),
      h("p", { class: "dim" }, idea[language()]),
      h(
        "span",
        { class: won === courses.length ? "time record" : "time" },
        t("campaign.won", { won, of: courses.length }),
      ),
    ),
    h("ol", { class: "cards" }, ...cards),
  );
}

/** @param {import("../router.js").Visit} visit */
export async function open({ signal }) {
  /** @type {Cup[]} */
  const cups = ask("campaign.cups");
  /** @type {Row[]} */
  const rows = [];
  const holder = h("div", { class: "stack cups" });
  const render = () => refill(holder, ...cups.map((cup) => cupSection(cup, rows)));
  showPage("campaign", () => [topBar(t("campaign.heading"), modeSwitch(settings.mode, render)), render()]);
  for await (const page of serverRecords()) {
    if (signal.aborted) return;
    rows.push(...page);
    if (page.length) render();
  }
}
