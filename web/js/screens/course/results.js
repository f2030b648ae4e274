// The results of a lap say one thing first: the time, what it won, how far the next goal is, and Run again.

import { h, refill } from "../../dom/dom.js";
import { onResize, screenSignal, show } from "../../dom/screen.js";
import { ask, writeTime } from "../../engine/engine.js";
import { hasServer } from "../../hosting/site.js";
import { coursePath, pagePath } from "../../navigation/links.js";
import { playerEvents } from "../../network/player.js";
import { assistsOffer } from "../../widgets/assists-offer.js";
import { backButton, button, buttonRow } from "../../widgets/buttons.js";
import { cupProgress } from "../../widgets/cup-progress.js";
import { dailyShare } from "../../widgets/daily-share.js";
import { medalBadge, medalName } from "../../widgets/medals.js";
import { t } from "../../words/i18n.js";
import { QUICK_COUNT } from "../driving/racing.js";
import { authorTime } from "./credits.js";
import { eventOutcomes } from "./event-outcome.js";
import { newDailyNotice } from "./ready.js";
import { resultDetails } from "./result-details.js";
import { posting, timeAndMedal, whoWon } from "./verdict.js";

/** @typedef {import("../course.js").CourseVisit} CourseVisit */
/** @typedef {import("../../race/lap-result.js").LapResult} LapResult */

/**
 * How far this lap is from the next medal up or, with all four won, from the record.
 * @param {CourseVisit} visit
 * @param {LapResult} result
 */
function nextGoal({ toBeat }, { lap, disowned }) {
  const holder = h("p", { class: "line goal" });
  toBeat.follow(() => {
    const { medals, nextMedal: medal, best, board } = toBeat;
    if (lap.program || disowned || (!medals && !hasServer)) return refill(holder);
    if (!medals)
      return refill(holder, h("small", { class: "dim" }, toBeat.medalTrouble || t("medal-working")));
    const goalMs = medal ? medals[medal] : board.shown?.record?.time_ms;
    if (!medal && (!goalMs || goalMs >= (best?.time_ms ?? 0))) return refill(holder, t("results-all_medals"));
    // Only a practice lap can be inside a time that is still to be won.
    if (!goalMs || lap.time_ms <= goalMs) return refill(holder, t("results-good_enough"));
    const gap = writeTime(lap.time_ms - goalMs);
    const words = medal
      ? t("results-to_medal", { gap, medal: medalName(medal) })
      : t("results-to_record", { gap });
    return refill(holder, medal && medalBadge(medal), h("span", {}, words));
  });
  return holder;
}

/** On through the campaign, and back to it. @param {CourseVisit} visit */
function campaignButtons({ boardKey: { course, mode }, campaignId }) {
  const next = ask("campaign.following", { course, mode });
  const path = next && coursePath({ course: next.course, mode }, { scenery: next.scenery });
  return {
    onward: path && button(t("results-next"), path, { icon: "right" }),
    campaign:
      campaignId &&
      button(t("title-campaign"), pagePath("campaign", { query: { mode } }), { icon: "cup", bare: true }),
  };
}

/**
 * @param {CourseVisit} visit
 * @param {LapResult} result
 * @param {{again: HTMLElement, details: HTMLElement}} buttons
 */
function summary(visit, result, { again, details }) {
  const { line, share } = posting(result, { bare: true });
  const added = visit.opener?.results(result);
  const cup = visit.campaignId && !added ? cupProgress(visit.boardKey) : null;
  const collect = cup?.onward && button(cup.onward.label, cup.onward.path, { icon: "cup" });
  const { onward, campaign } = campaignButtons(visit);
  const finish = h(
    "div",
    { class: "finish" },
    h(
      "section",
      { class: "panel card" },
      timeAndMedal(visit, result),
      whoWon(result),
      nextGoal(visit, result),
      authorTime(visit, result.lap.practice ? undefined : result.lap.time_ms),
      added?.line && h("div", { class: "opener-line" }, added.line),
      cup?.line,
      eventOutcomes(result),
      line,
      newDailyNotice(visit),
    ),
    h(
      "nav",
      { class: "panel onward" },
      assistsOffer(),
      buttonRow(again, added?.onward ?? collect ?? onward),
      dailyShare(visit.toBeat, () => visit.name.date),
      buttonRow(backButton(visit.ready), details, share, !added && campaign),
    ),
  );
  onResize(() => reportCorner(finish.children[0]), finish.children[0]);
  return finish;
}

/** Tell the game where the card ends, so that it draws FINISH and the medal clear of it. @param {Element} card */
function reportCorner(card) {
  const { right, bottom } = card.getBoundingClientRect();
  ask("display.clear_card", { right, bottom });
}

/**
 * @param {CourseVisit} visit
 * @param {LapResult} result
 */
export function showResults(visit, result) {
  const race = () => visit.race(QUICK_COUNT);
  function turn() {
    result.detailed = !result.detailed;
    showResults(visit, result);
  }
  function build() {
    result.checkOwner();
    playerEvents.addEventListener("change", () => result.checkOwner() && showResults(visit, result), {
      signal: screenSignal(),
    });
    const again = button(t("race-again"), race, { primary: true, action: "restart" });
    if (!result.detailed)
      return summary(visit, result, {
        again,
        details: button(t(hasServer ? "results-details" : "results-review"), turn, { key: "details" }),
      });
    return resultDetails(visit, result, buttonRow(backButton(turn), again));
  }
  show("results", build, { start: race, restart: race, pause: result.detailed ? turn : visit.ready });
  visit.toBeat.changed();
}
