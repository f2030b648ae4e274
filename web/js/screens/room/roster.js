// The lobby's list of people: the order of the round while it is run, and otherwise points and ready marks.

import { h } from "../../dom/dom.js";
import { icon } from "../../dom/icon.js";
import { pagePath } from "../../navigation/links.js";
import { button } from "../../widgets/buttons.js";
import { t } from "../../words/i18n.js";
import { livePart } from "./live-part.js";
import { medalFieldList } from "./medal-field.js";
import { memberButton } from "./member-menu.js";
import { winnerBanner } from "./parts.js";
import { isLastThrough, outcome, swatch, timeLeft } from "./standings.js";
import { roundName, winnersText } from "./text.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * @param {string} label
 * @param {import("../../dom/icon.js").IconName} name
 */
const mark = (label, name) =>
  h("span", { class: `room-mark ${name}`, role: "img", "aria-label": label, title: label }, icon(name));

/**
 * @param {Session} session
 * @param {Server.MemberState} member
 */
function state({ running }, { role, away, ready }) {
  if (away) return h("small", { class: "dim" }, t(role === "gone" ? "room-gone" : "room-away"));
  if (role !== "racer") return mark(t(role === "queued" ? "room-queued" : "room-watcher"), "eye");
  if (running) return null;
  return ready
    ? mark(t("room-ready"), "tick")
    : h("span", { class: "room-mark", role: "img", "aria-label": t("room-not_ready") });
}

/**
 * @param {Session} session
 * @param {Server.MemberState} member
 * @param {number | null} place
 */
function row(session, member, place) {
  const { room, you } = session;
  const { number, out_in } = member;
  const standing = session.standing(number);
  const scored = room.raced > 0 || (room.round && !room.round.warm_up);
  const score = [
    standing && outcome(standing, room.round?.over ?? false),
    out_in && h("small", { class: "dim" }, t("room-out_in", { number: out_in })),
    standing?.points ? h("small", { class: "ahead" }, t("room-gained", { points: standing.points })) : null,
  ];
  return h(
    "li",
    {
      "aria-current": number === you || null,
      class: out_in ? "room-knocked-out" : standing && isLastThrough(session, standing) && "room-cut",
    },
    (scored || room.event) && h("span", { class: "rank" }, scored ? place : member.seed),
    standing && swatch(session, number),
    h(
      "span",
      { class: "line words room-who" },
      session.names.element(number),
      number === room.host && mark(t("room-host"), "crown"),
      (member.assisted || standing?.assisted) && mark(t("assists-mark"), "assists"),
    ),
    h("span", { class: "room-score" }, ...score),
    scored &&
      room.format === "points" &&
      h("span", { class: "room-points time" }, member.points, h("small", {}, t("room-points"))),
    h("span", { class: "room-state" }, state(session, member)),
    memberButton(session, member),
  );
}

/** @param {Session} session */
function heading({ room, running }) {
  if (running) return roundName(running, room);
  if (room.decided) return t("room-final");
  return room.raced ? t("room-after_round", { number: room.raced, rounds: room.rounds }) : t("room-players");
}

/** @param {Session} session */
export function rosterPanel(session) {
  function top() {
    const here = session.room.members.filter(({ role }) => role !== "gone").length;
    const { winners, results, decided, format } = session.room;
    const winner = winnersText(winners, session.names);
    const finished = decided || session.me.role === "out";
    return [
      h(
        "header",
        {},
        h("h2", {}, heading(session)),
        timeLeft(session) ?? h("small", { class: "dim" }, t("room-here", { here })),
      ),
      winner && winnerBanner(winner),
      finished &&
        results &&
        button(t("room-results"), pagePath("match", { param: results }), { icon: "start" }),
      format === "knockout" && !decided && h("small", { class: "room-rule" }, t("room-rule_knockout")),
    ];
  }
  function list() {
    const rows = session.room.ranking.map(({ number, place }) => row(session, session.member(number), place));
    return [
      h("ol", { class: "list board room-roster" }, ...rows),
      medalFieldList(session),
      session.alone && h("p", { class: "dim" }, t("room-alone")),
    ];
  }
  return h("section", { class: "panel room-people" }, livePart(session, top), livePart(session, list));
}
