// Runs a driver over each course of a cup in turn, and lists its times and medals.

import { campaignWords, courseTitle } from "../../courses/course-name.js";
import { h, refill } from "../../dom/dom.js";
import { ask, writeTime } from "../../engine/engine.js";
import { dropDown } from "../../widgets/buttons.js";
import { openDialog } from "../../widgets/dialog.js";
import { modeName } from "../../widgets/mode-switch.js";
import { explain } from "../../words/fault.js";
import { t } from "../../words/i18n.js";
import { failureWords, medalOf } from "./outcome.js";
import { runDriver } from "./sandbox.js";

/**
 * @param {import("./driver-draft.js").DriverDraft} draft
 * @param {Game.CampaignCup} cup
 * @param {HTMLElement} holder
 * @param {AbortSignal} signal
 */
async function runCup({ saved: { source }, boardKey }, { courses }, holder, signal) {
  const results = courses.map(() => h("div", { class: "line" }, "…"));
  const rows = courses.map(({ course }, at) =>
    h("li", {}, h("span", { class: "words" }, courseTitle(course)), results[at]),
  );
  const total = h("p", { role: "status" }, t("code-running"));
  refill(holder, h("ol", { class: "list" }, ...rows), total);
  const times = [];
  for (const [at, { course }] of courses.entries()) {
    const board = { ...boardKey, course };
    const { inputs, error } = await runDriver({ source, course, mode: board.mode }, signal);
    if (error) {
      refill(results[at], failureWords(error));
      continue;
    }
    const time_ms = ask("code.lap_time", { lap: { ...board, inputs } });
    const [badge] = medalOf(time_ms, ask("medals.shipped", board));
    refill(results[at], h("span", { class: "time" }, writeTime(time_ms)), badge);
    times.push(time_ms);
  }
  const time = writeTime(times.reduce((sum, each) => sum + each, 0));
  refill(total, t("code-cup_total", { finished: times.length, courses: courses.length, time }));
}

/** It starts with the cup that the present course is in. @param {import("./driver-draft.js").DriverDraft} draft */
export function openCupRun(draft) {
  const cups = ask("campaign.cups");
  const present = cups.find(({ courses }) => courses.some(({ course }) => course === draft.saved.course));
  const select = dropDown(
    cups.map(({ id }) => [id, campaignWords("cup", id).name]),
    present?.id,
    start,
    t("code-which_cup"),
  );
  const holder = h("div", { class: "stack code-cup" });
  let running = new AbortController();
  function start() {
    running.abort();
    running = new AbortController();
    const { signal } = running;
    runCup(draft, cups[select.selectedIndex], holder, signal).catch(
      (error) =>
        signal.aborted || refill(holder, h("p", { class: "trouble", role: "alert" }, explain(error))),
    );
  }
  const dialog = openDialog(`${t("code-cup")} · ${modeName(draft.saved.mode)}`, select, holder);
  dialog.addEventListener("close", () => running.abort());
  start();
}
