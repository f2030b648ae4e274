// What a lap came to, in the parts that both views of its results use: its time, its medal and its place.

import { h, refill } from "../../dom/dom.js";
import { announce, screenSignal } from "../../dom/screen.js";
import { ask, writeGap, writeTime } from "../../engine/engine.js";
import { hasServer } from "../../hosting/site.js";
import { currentPlayer } from "../../network/player.js";
import { medalRank } from "../../player/bests.js";
import { button } from "../../widgets/buttons.js";
import { medalBadge, medalName } from "../../widgets/medals.js";
import { copyLapLink } from "../../widgets/share.js";
import { explain } from "../../words/fault.js";
import { t } from "../../words/i18n.js";

/** @typedef {import("../course.js").CourseVisit} CourseVisit */
/** @typedef {import("../../race/lap-result.js").LapResult} LapResult */

/** @param {LapResult} result */
function verdict({ lap: { time_ms, practice, program, assisted }, before, disowned }) {
  if (practice) return { text: t("results-practice"), tone: "dim" };
  if (program) return { text: t("board-by_program"), tone: "dim" };
  if (disowned) return { text: t("results-finished"), tone: "dim" };
  if (!before) return { text: t(assisted ? "assists-first" : "results-first"), tone: "record" };
  const gap = writeGap(time_ms - before.time_ms);
  if (time_ms < before.time_ms) return { text: t("results-new_best", { gap }), tone: "record" };
  return { text: t("results-behind", { gap }), tone: "behind" };
}

/** Against the first lap of someone else's that was picked, as by a friend's link. @param {LapResult} result */
function contest({ lap, raced }) {
  const own = currentPlayer()?.id;
  const rival = raced.find(({ picked, player_id }) => picked && (!player_id || player_id !== own));
  if (!rival || lap.practice) return null;
  const behind = lap.time_ms - rival.time_ms;
  const values = { name: rival.name, gap: writeTime(Math.abs(behind)) };
  if (behind === 0) return { text: t("results-tied", { name: rival.name }), tone: "record" };
  return behind < 0
    ? { text: t("results-won", values), tone: "ahead" }
    : { text: t("results-lost", values), tone: "behind" };
}

/** @param {LapResult} result */
export function whoWon(result) {
  const outcome = contest(result);
  return outcome && h("p", { class: `who-won ${outcome.tone}`, translate: "no" }, outcome.text);
}

/**
 * The lap's medal, celebrated once if it is a new one. Medals may still be on their way.
 * @param {CourseVisit} visit
 * @param {LapResult} result
 */
function award({ toBeat }, result) {
  const { lap, before } = result;
  const holder = h("div", { class: "award" });
  toBeat.follow(() => {
    const medal = !lap.practice && !lap.program && !result.disowned && toBeat.medalFor(lap.time_ms);
    if (!medal || holder.hasChildNodes()) return;
    const held = Math.max(medalRank(before?.medal), medalRank(toBeat.medalFor(before?.time_ms)));
    const marked = lap.assisted && medalRank(medal) > toBeat.heldRanks.unassisted;
    const isNew = !result.celebrated && medalRank(medal) > held && marked === lap.assisted;
    refill(holder, medalBadge(medal, marked), h("small", {}, medalName(medal))).classList.toggle(
      "new",
      isNew,
    );
    if (isNew) ask("lap.celebrate", { moment: "medal", value: medalRank(medal) });
    result.celebrated = true;
  });
  return holder;
}

/** @param {Game.Place} standing among the ghosts */
const placeWords = ({ place, of }) =>
  h("b", { class: "final-place" }, `${t("room-place", { place })} / ${of}`);

/**
 * @param {CourseVisit} visit
 * @param {LapResult} result
 */
export function timeAndMedal(visit, result) {
  const { text, tone } = verdict(result);
  const { time_ms, place } = result.lap;
  return h(
    "header",
    {},
    h(
      "div",
      { class: "words" },
      h("p", { class: `verdict ${tone}` }, place && placeWords(place), h("span", {}, text)),
      h("h1", { class: "time result", "data-time-ms": time_ms }, writeTime(time_ms)),
    ),
    award(visit, result),
  );
}

/** A rank among nobody else is no news, and nor is a lap on its way. @param {LapResult} result */
export function rankText({ delivery, lap: { practice, assisted } }) {
  if (practice) return practice === "part_lap" ? "" : t(`results-${practice}`);
  const note = assisted ? t(hasServer ? "results-unranked_assisted" : "assists-own_bests") : "";
  if (!delivery) return note;
  const { journey, waiting, refused } = delivery;
  const receipt = journey ?? delivery.receipt;
  if (!receipt) {
    const cause = explain(refused ?? waiting);
    return `${note} ${t(refused ? "results-refused" : "results-waiting", { cause })}`.trim();
  }
  if (assisted) return note;
  if (receipt.unranked) return t(`results-unranked_${receipt.unranked}`, receipt);
  if (receipt.total === 1) return "";
  const isBest =
    "best_ms" in receipt ? receipt.time_ms === receipt.best_ms : receipt.id === receipt.best_run_id;
  return t(isBest ? "results-rank" : "results-best_rank", receipt);
}

/**
 * The line that says how posting the lap went and, unless it was practice, the button that shares it.
 * @param {LapResult} result
 * @param {{bare?: boolean}} [look] of the button
 */
export function posting(result, look = {}) {
  const line = h("p", { class: "optional standing" });
  const time = t("results-announce", { time: writeTime(result.lap.time_ms) });
  const copy = () => copyLapLink(result.lap.run, result.delivery?.receipt?.id);
  const share = !result.lap.practice && button(t("link-lap"), copy, { ...look, icon: "link", key: "share" });
  function render() {
    line.textContent = rankText(result);
    line.toggleAttribute("data-posted", Boolean(result.delivery?.receipt));
    announce([time, `${verdict(result).text}.`, contest(result)?.text, line.textContent].join(" "));
  }
  render();
  result.addEventListener("delivery", render, { signal: screenSignal() });
  return { line, share };
}
