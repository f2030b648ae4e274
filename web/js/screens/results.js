// The results of a lap: its time, what it won, where it stands, and what to try next.

import { h, refill } from "../dom.js";
import { ask, writeGap, writeTime } from "../engine.js";
import { explain } from "../fault.js";
import { translator } from "../i18n.js";
import { finishLap } from "../race/finishing.js";
import { coursePath } from "../race/links.js";
import { medalRank } from "../race/records.js";
import { saveRunFile } from "../race/run-files.js";
import { announce, show } from "../screen.js";
import common from "../strings/common.js";
import strings from "../strings/race.js";
import { boardPanel } from "../widgets/board.js";
import { button } from "../widgets/buttons.js";
import { practiceButton } from "../widgets/corner-picker.js";
import { medalBadge, medalName, medalTimes } from "../widgets/medals.js";
import { review } from "../widgets/review.js";
import { copyLapLink, copyLink } from "../widgets/share.js";
import { QUICK_COUNT } from "./racing.js";
import { bestTimes } from "./ready.js";

/** @typedef {import("./course.js").CourseVisit} CourseVisit */
/** @typedef {import("./racing.js").Finish & {run: import("../race/records.js").Run}} Lap */
/** @typedef {import("../race/records.js").Best} Best */

const t = translator(common, strings);

/**
 * @param {Lap} lap
 * @param {Best | null} before the best until this lap
 */
function verdict({ time_ms, practice }, before) {
  if (practice) return { text: t("results.practice"), tone: "dim" };
  if (!before) return { text: t("results.first"), tone: "record" };
  const gap = writeGap(time_ms - before.time_ms);
  if (time_ms < before.time_ms) return { text: t("results.new_best", { gap }), tone: "record" };
  return { text: t("results.behind", { gap }), tone: "behind" };
}

/** @param {import("../network/outbox.js").Delivery} delivery */
function standing({ receipt, waiting, refused }) {
  if (!receipt)
    return t(refused ? "results.refused" : "results.waiting", { cause: explain(refused ?? waiting) });
  return receipt.unranked
    ? t(`results.unranked_${receipt.unranked}`)
    : t(receipt.time_ms === receipt.best_ms ? "results.rank" : "results.best_rank", receipt);
}

/**
 * The lap's medal, celebrated once if it is a new one. Medals may still be on their way.
 * @param {CourseVisit} visit
 * @param {Lap} lap
 * @param {Best | null} before
 * @param {AbortSignal} signal
 */
function award({ rivalry }, lap, before, signal) {
  const holder = h("div", { class: "award" });
  rivalry.follow(() => {
    const medal = !lap.practice && rivalry.medalFor(lap.time_ms);
    if (!medal || holder.hasChildNodes()) return;
    const isNew = medalRank(medal) > medalRank(rivalry.medalFor(before?.time_ms));
    refill(holder, medalBadge(medal), h("small", {}, medalName(medal))).classList.toggle("new", isNew);
    if (isNew) ask("lap.celebrate", { moment: "medal", value: medalRank(medal) });
  }, signal);
  return holder;
}

/**
 * The review against the ghost that was raced, or against the pace ghost if there was none.
 * @param {CourseVisit} visit
 * @param {Lap} lap
 * @param {AbortSignal} signal
 */
function coaching({ rivalry, raced }, lap, signal) {
  const holder = h("div", { class: "coaching" });
  rivalry.follow(() => {
    const ghost = raced[0] ?? rivalry.ghosts.standing("pace");
    if (ghost && !holder.hasChildNodes()) holder.append(review(lap.run, ghost));
  }, signal);
  return holder;
}

/**
 * Keep and send the lap, and give the line that says how that went and the button that shares it.
 * @param {CourseVisit} visit
 * @param {Lap} lap
 * @param {string} summary what screen readers hear first
 * @param {AbortSignal} signal
 */
function posting(visit, lap, summary, signal) {
  const line = h("p", { class: "standing" }, t(lap.practice ? `results.${lap.practice}` : "results.sending"));
  const copy = () => copyLink(visit.path);
  const share = h("span", { class: "share" }, button(t("link.course"), copy, { icon: "link", key: "share" }));
  announce(`${summary} ${lap.practice ? line.textContent : ""}`);
  finishLap(lap, (delivery) => {
    if (signal.aborted) return;
    line.textContent = standing(delivery);
    announce(`${summary} ${line.textContent}`);
    const id = delivery.receipt?.id;
    if (id)
      refill(
        share,
        button(t("link.lap"), () => copyLapLink(id), { icon: "link", key: "share" }),
      );
  });
  return { line, share };
}

/**
 * @param {CourseVisit} visit
 * @param {Lap} lap
 * @param {Best | null} before
 * @param {AbortSignal} signal
 */
function resultPanel(visit, lap, before, signal) {
  const { rivalry, contest, heading } = visit;
  const { text, tone } = verdict(lap, before);
  const time = writeTime(lap.time_ms);
  const { line, share } = posting(visit, lap, `${t("results.announce", { time })} ${text}.`, signal);
  const next = heading.next && coursePath({ course: heading.next, mode: contest.mode });
  return h(
    "section",
    { class: "panel card" },
    h(
      "header",
      {},
      h(
        "div",
        {},
        h("p", { class: `verdict ${tone}` }, text),
        h("h1", { class: "time result", "data-time-ms": lap.time_ms }, time),
      ),
      award(visit, lap, before, signal),
    ),
    line,
    h(
      "div",
      { class: "row spread" },
      button(t("back"), visit.ready, { icon: "back", bare: true }),
      button(t("race.again"), () => visit.race(QUICK_COUNT), { primary: true, action: "restart" }),
      next && button(t("results.next"), next, { icon: "right" }),
    ),
    bestTimes(rivalry.best),
    medalTimes(rivalry, signal),
    coaching(visit, lap, signal),
    h(
      "div",
      { class: "row spread" },
      share,
      practiceButton(contest.course, visit.practise),
      !lap.practice &&
        button(t("results.save"), () => saveRunFile(lap.run, lap.time_ms), { icon: "save", bare: true }),
    ),
  );
}

/**
 * @param {CourseVisit} visit
 * @param {import("./racing.js").Finish} finish
 */
export function showResults(visit, finish) {
  const lap = /** @type {Lap} */ (finish);
  const before = visit.rivalry.best;
  const again = () => visit.race(QUICK_COUNT);
  show(
    "results",
    (signal) =>
      h(
        "div",
        { class: "wings" },
        resultPanel(visit, lap, before, signal),
        boardPanel(visit.rivalry, signal),
      ),
    { start: again, restart: again, pause: visit.ready },
  );
  visit.rivalry.changed();
}
