// The order of a round while it is being run.

import { h } from "../../dom/dom.js";
import { writeGap, writeTime } from "../../engine/engine.js";
import { SEATS } from "../../generated/constants.js";
import { GHOSTS } from "../../painter/colours.js";
import { assistedMark } from "../../widgets/ranked-row.js";
import { t } from "../../words/i18n.js";

/** @typedef {import("./session.js").Session} Session */

const NEIGHBOURS = 4; // rows kept beside the leader's, where there is no room for all
const WARNING_SECONDS = 15;

/**
 * The colour of a racer's ghost.
 * @param {Session} session
 * @param {number} number
 */
export function swatch(session, number) {
  const mark = h("i", { class: "room-swatch" });
  mark.style.background = GHOSTS[session.racers.indexOf(number) % GHOSTS.length] ?? "";
  return mark;
}

/**
 * A time, a gap, or why there is neither.
 * @param {Server.Standing} standing
 * @param {boolean} over
 */
export function outcome({ status, time_ms, gap_ms }, over) {
  if (time_ms !== null) return h("span", { class: "time" }, writeTime(time_ms));
  if (over || status !== "running") {
    return h("small", { class: "dim" }, t(`room-${status === "running" ? "out_of_time" : status}`));
  }
  return h("span", { class: "time dim" }, gap_ms ? writeGap(gap_ms) : "");
}

/** A warning once the round's time is running out, while anyone is still running. @param {Session} session */
export function timeLeft(session) {
  const { running } = session;
  if (!running?.standings.some(({ status }) => status === "running")) return null;
  const seconds = session.secondsUntil(running.closes_at);
  return seconds > WARNING_SECONDS ? null : h("p", { class: "room-clock" }, t("room-closes_in", { seconds }));
}

/**
 * Whether the line of a knockout's round is drawn under this racer.
 * @param {Session} session
 * @param {Server.Standing} standing
 */
export const isLastThrough = ({ running }, standing) =>
  Boolean(running?.through) && running?.standings[(running.through ?? 0) - 1] === standing;

/**
 * The list that is shown over the road. Of a large field it has the leader, the focus's neighbours, and the
 * last who would go through.
 * @param {Session} session
 * @param {number} focus the racer whom the camera is behind
 */
export function standingsList(session, focus) {
  const { standings = [], over = false } = session.room.round ?? {};
  const own = standings.findIndex(({ number }) => number === focus);
  const from = Math.max(1, Math.min(own - NEIGHBOURS / 2, standings.length - NEIGHBOURS));
  const rows = standings.map((standing, index) => {
    const cut = isLastThrough(session, standing);
    const far = !cut && index > 0 && (index < from || index >= from + NEIGHBOURS);
    if (far && standings.length > SEATS) return null;
    return h(
      "li",
      { class: cut ? "room-cut" : far && "far", "aria-current": index === own },
      h("b", {}, standing.place),
      swatch(session, standing.number),
      session.names.element(standing.number),
      assistedMark(standing.assisted),
      standing.status === "running" && session.member(standing.number).away
        ? h("small", { class: "dim" }, t("room-away"))
        : outcome(standing, over),
    );
  });
  return h("ol", { class: "room-standings", "aria-label": t("room-standings") }, ...rows);
}
