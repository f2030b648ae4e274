// Between rounds: the invitation, the next course, and who is ready. After a lap it shows the result too.

import { h } from "../../dom/dom.js";
import { show } from "../../dom/screen.js";
import { pagePath } from "../../navigation/links.js";
import { back, go } from "../../navigation/router.js";
import { button } from "../../widgets/buttons.js";
import { openAssists } from "../../widgets/own-assists.js";
import { copyLink } from "../../widgets/share.js";
import { t } from "../../words/i18n.js";
import { roomAddress } from "./address.js";
import { confirmLeaving } from "./elsewhere.js";
import { confirmRestart } from "./ending-early.js";
import { livePart } from "./live-part.js";
import { nextRacePanel } from "./next-race.js";
import { assistsNote, connectionNotice, matchNotice } from "./notices.js";
import { announceResults, lapResult } from "./result.js";
import { rosterPanel } from "./roster.js";
import { spaced } from "./text.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("../room.js").RoomScreens} RoomScreens */

/**
 * What the main button says and does just now. One who has no part in the match has none between rounds.
 * @param {RoomScreens} screens
 * @returns {[label: string, act: () => void] | null}
 */
function mainAction({ session, enterRound }) {
  const { room, me } = session;
  if (["room_closed", "room_removed"].includes(session.ending?.code ?? ""))
    return [t("room-another"), () => go(pagePath("rooms"))];
  if (session.ending) return [t("room-rejoin"), () => location.reload()];
  if (session.running) {
    const toRace = session.expected && !session.lap?.inRunningRound;
    return [t(toRace ? "room-race_next" : "room-watch_round"), enterRound];
  }
  if (session.finalIsOver) return null;
  if (session.hosting && room.closed && !room.members.some(({ role }) => role === "racer"))
    return [t("room-restart"), () => confirmRestart(session)];
  /** @type {[string, () => void]} */
  const start = [t(room.decided ? "room-rematch" : "room-start_now"), () => session.send({ type: "start" })];
  if (session.hosting && (room.host_starts || me.role === "out" || me.role === "spectator")) return start;
  if (me.role === "out" || me.role === "spectator") return null;
  if (me.role === "watcher") return [t("room-race_next"), () => session.send({ type: "watch", on: false })];
  if (session.alone && session.hosting && !room.closed)
    return [t("room-warm_up"), () => session.send({ type: "start" })];
  const ready = session.commands.unanswered("ready")?.on ?? me.ready;
  const label = t(ready ? "room-not_ready" : room.decided ? "room-rematch" : "room-ready");
  return [label, () => session.send({ type: "ready", on: !ready })];
}

/** @param {Session} session */
function waitingFor(session) {
  const { room, me } = session;
  const seated = room.members.filter(({ role }) => role === "racer");
  const ready = seated.filter((member) => member.ready).length;
  if (session.running)
    return t(session.lap && !session.lap.inRunningRound ? "room-next_started" : "room-under_way");
  if (session.interruption && session.commands.unanswered("ready")?.on) return t("room-ready_when_back");
  if (room.starts_by) return t("room-starts_in", { seconds: session.secondsUntil(room.starts_by) });
  if (session.finalIsOver) return t("room-final_over");
  // A host who is not racing still needs to know who is ready.
  if (!session.hosting && room.event && me.role === "queued") return t("room-seats_taken");
  if (!session.hosting && (me.role === "queued" || me.role === "out" || me.role === "spectator"))
    return t(`room-watching_${me.role}`);
  if (room.host_starts) return t("room-host_starts", { ready, seated: seated.length });
  if (room.closed && me.role === "racer") return t("room-you_are_through", { ready, seated: seated.length });
  return session.alone ? t("room-invite_first") : t("room-count_ready", { ready, seated: seated.length });
}

/**
 * @param {RoomScreens} screens
 * @param {() => void} leave
 */
function roomPanel(screens, leave) {
  const { session } = screens;
  /** @type {(render: () => import("../../dom/dom.js").Child[]) => HTMLElement} */
  const part = (render) => livePart(session, render);
  const act = () => mainAction(screens)?.[1]();
  const changeAssists = () => openAssists().addEventListener("close", () => session.changed());
  function mainButton() {
    const [label] = mainAction(screens) ?? [];
    return [label && button(label, act, { primary: true, action: "start", key: "main" })];
  }
  return h(
    "section",
    { class: "panel card room-card" },
    h(
      "header",
      {},
      button(t("room-leave"), leave, { icon: "back", bare: true }),
      h(
        "h1",
        { class: "words" },
        h("small", { class: "room-label" }, t("room-room")),
        h("span", { class: "room-code", translate: "no" }, spaced(session.code)),
      ),
      button(t("room-invite"), () => copyLink(pagePath("room", { param: session.code })), { icon: "link" }),
    ),
    connectionNotice(session),
    part(() => [matchNotice(session), lapResult(session)]),
    part(() => [
      assistsNote(session.room),
      session.room.assists && button(t("settings-assists"), changeAssists, { icon: "assists" }),
    ]),
    part(mainButton),
    part(() => [h("p", { class: "room-waiting" }, waitingFor(session))]),
    !session.lap?.finish && roomAddress(session.code),
  );
}

/** @param {RoomScreens} screens */
export function showLobby(screens) {
  const { session } = screens;
  function leaveNow() {
    session.leave();
    back();
  }
  const leave = () => (session.alone || session.ending ? leaveNow() : confirmLeaving(leaveNow));
  function build() {
    announceResults(session);
    return h(
      "div",
      { class: "wings room-wings" },
      h("div", { class: "room-column" }, roomPanel(screens, leave), nextRacePanel(session)),
      rosterPanel(session),
    );
  }
  show(session.lap?.finish ? "results" : "lobby", build, {
    start: () => mainAction(screens)?.[1](),
    pause: leave,
  });
}
