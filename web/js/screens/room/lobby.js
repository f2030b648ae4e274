// Between rounds: the invitation, the next course, and who is ready. After a lap it shows the result too.

import { h } from "../../dom.js";
import { back, go } from "../../router.js";
import { show } from "../../screen.js";
import { button, choice } from "../../widgets/buttons.js";
import { courseMap } from "../../widgets/course-map.js";
import { confirmFirst } from "../../widgets/dialog.js";
import { modeName, modeSwitch } from "../../widgets/mode-switch.js";
import { nameButton } from "../../widgets/name.js";
import { copyLink } from "../../widgets/share.js";
import { pickCourse } from "./course-picker.js";
import { connectionNotice } from "./notices.js";
import { announceResults, lapResult } from "./result.js";
import { rosterPanel } from "./roster.js";
import { courseName, spaced, t } from "./words.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./visit.js").RoomVisit} RoomVisit */

const MATCH_LENGTHS = [1, 3, 5];

/**
 * What the main button says and does just now.
 * @param {RoomVisit} visit
 * @returns {[label: string, act: () => void]}
 */
function mainAction({ session, watch }) {
  const { room, me, line } = session;
  if (session.ending?.code === "room_closed") return [t("room.another"), () => go("/room")];
  if (session.ending) return [t("room.rejoin"), () => location.reload()];
  if (session.running) return [t("room.watch_round"), watch];
  if (me.role === "watcher") return [t("room.race_next"), () => line.send({ type: "watch", on: false })];
  if (session.alone && session.hosting) return [t("start"), () => line.send({ type: "start" })];
  const label = t(me.ready ? "room.not_ready" : room.decided ? "room.rematch" : "room.ready");
  return [label, () => line.send({ type: "ready", on: !me.ready })];
}

/** @param {Session} session */
function waitingFor(session) {
  const { room, me } = session;
  const seated = room.members.filter(({ role }) => role === "racer");
  const ready = seated.filter((member) => member.ready).length;
  if (session.running) return t("room.under_way");
  if (room.starts_by) return t("room.starts_in", { seconds: session.secondsUntil(room.starts_by) });
  if (me.role === "queued") return t("room.watching_queued");
  return session.alone ? t("room.invite_first") : t("room.count_ready", { ready, seated: seated.length });
}

/** @param {Session} session */
function otherActions(session) {
  const { me, line, hosting, running } = session;
  return [
    hosting &&
      !running &&
      !session.alone &&
      button(t("room.start_now"), () => line.send({ type: "start" }), { icon: "start" }),
    me.role === "watcher"
      ? running &&
        button(t("room.race_next"), () => line.send({ type: "watch", on: false }), { icon: "rivals" })
      : button(t("room.just_watch"), () => line.send({ type: "watch", on: true }), { icon: "eye" }),
  ];
}

/** @param {Session} session */
function nextCourse({ room, hosting, line }) {
  const { course, mode, rounds } = room;
  const change = () => pickCourse((chosen) => line.send({ type: "choose", course: chosen }));
  return h(
    "div",
    { class: "room-course" },
    courseMap(course),
    h(
      "div",
      { class: "words" },
      h("strong", {}, courseName(course)),
      h(
        "p",
        { class: "dim" },
        `${modeName(mode)} · ${t(rounds > 1 ? "room.rounds" : "room.one_round", { rounds })}`,
      ),
      hosting
        ? button(t("room.change_course"), change, { icon: "road" })
        : h("p", { class: "digits" }, course),
    ),
  );
}

/** @param {Session} session */
function hostChoices({ room, hosting, line }) {
  if (!hosting) return [];
  /** @type {[string, string][]} */
  const lengths = MATCH_LENGTHS.map((rounds) => [
    `${rounds}`,
    t(rounds > 1 ? "room.rounds" : "room.one_round", { rounds }),
  ]);
  return [
    modeSwitch(room.mode, (mode) => line.send({ type: "choose", mode })),
    choice(t("room.match_length"), lengths, `${room.rounds}`, (rounds) =>
      line.send({ type: "choose", rounds: Number(rounds) }),
    ),
  ];
}

/**
 * @param {RoomVisit} visit
 * @param {() => void} leave
 * @param {AbortSignal} signal
 */
function roomPanel(visit, leave, signal) {
  const { session } = visit;
  /** @type {(render: () => import("../../dom.js").Child[]) => HTMLElement} */
  const part = (render) => session.part(render, signal);
  const act = () => mainAction(visit)[1]();
  return h(
    "section",
    { class: "panel card room-card" },
    h(
      "header",
      {},
      button(t("room.leave"), leave, { icon: "back", bare: true }),
      h(
        "h1",
        { class: "words" },
        h("small", { class: "room-label" }, t("room.room")),
        h("span", { class: "room-code" }, spaced(session.code)),
      ),
      button(t("room.invite"), () => copyLink(`/room/${session.code}`), { icon: "link" }),
    ),
    connectionNotice(session, signal),
    part(() => [lapResult(session)]),
    part(() => [button(mainAction(visit)[0], act, { primary: true, action: "start", key: "main" })]),
    part(() => [h("p", { class: "room-waiting" }, waitingFor(session))]),
  );
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function setupPanel(session, signal) {
  const others = session.part(() => otherActions(session), signal);
  return h(
    "section",
    { class: "panel room-setup" },
    session.part(() => [nextCourse(session)], signal),
    session.part(() => hostChoices(session), signal),
    h("div", { class: "row room-actions" }, others, nameButton(signal)),
  );
}

/** @param {RoomVisit} visit */
export function showLobby(visit) {
  const { session } = visit;
  const words = { heading: t("room.leave"), text: t("room.leave_text"), confirm: t("room.leave_confirm") };
  const leave = () => (session.alone || session.ending ? back() : confirmFirst(words, back));
  /** @param {AbortSignal} signal */
  function build(signal) {
    announceResults(session, signal);
    return h(
      "div",
      { class: "wings room-wings" },
      h("div", { class: "room-column" }, roomPanel(visit, leave, signal), setupPanel(session, signal)),
      rosterPanel(session, signal),
    );
  }
  show(session.lap?.finish ? "results" : "lobby", build, {
    start: () => mainAction(visit)[1](),
    pause: leave,
  });
}
