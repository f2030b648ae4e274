// What the player is told about the connection: that it is being made, is down, or has ended.

import { h } from "../../dom/dom.js";
import { ask } from "../../engine/engine.js";
import { pagePath } from "../../navigation/links.js";
import { back } from "../../navigation/router.js";
import { settings } from "../../storage/settings.js";
import { button } from "../../widgets/buttons.js";
import { showNotice } from "../../widgets/page.js";
import { explain, Fault } from "../../words/fault.js";
import { t } from "../../words/i18n.js";
import { livePart } from "./live-part.js";

/** @typedef {import("./session.js").Session} Session */

const NO_ROOM = /^room_(unknown|closed|link|code_)/;

/**
 * Empty while all is well.
 * @param {Session} session
 */
export function connectionNotice(session) {
  const notice = livePart(session, () => {
    const { interruption, ending } = session;
    const words =
      ending?.message ?? (interruption ? t("room-reconnecting", { cause: explain(interruption) }) : null);
    return [words && h("p", { class: "room-notice" }, words)];
  });
  return h("div", { class: "room-notices", role: "status" }, notice);
}

/** Why the match did not go on as planned, if it did not. @param {Session} session */
export function matchNotice({ room: { notice } }) {
  return notice && h("p", { class: "room-notice", role: "status" }, t(`room-notice_${notice}`));
}

/** What becomes of the player's assists in a round. @param {{mode: string, assists: boolean}} round */
export function assistsNote({ mode, assists }) {
  if (!ask("lap.is_assisted", { assists: settings.assists, mode })) return null;
  const allowed = settings.assists.speed < 100 ? "assists-room_full_speed" : "assists-room_allowed";
  return h("p", { class: "room-notice" }, t(assists ? allowed : "assists-room_off"));
}

/** @param {Session} session */
export function showJoining(session) {
  const [heading, leave] = [h("h1", {}, t("room-joining")), button(t("back"), back, { icon: "back" })];
  showNotice("joining", () => [heading, connectionNotice(session), leave], back);
}

/** @param {unknown} cause */
export function showEnding(cause) {
  const stillThere = !(cause instanceof Fault && NO_ROOM.test(cause.code));
  const removed = cause instanceof Fault && cause.code === "room_removed";
  const closed = cause instanceof Fault && cause.code === "room_closed";
  showNotice("error", () => [
    h("h1", {}, t(stillThere ? "room-out" : closed ? "room-closed" : "room-not_found")),
    h("p", { role: "alert" }, explain(cause)),
    stillThere && !removed && button(t("room-rejoin"), () => location.reload(), { primary: true }),
    button(t("room-another"), pagePath("rooms"), { primary: !stillThere || removed }),
    button(t("home"), pagePath("title")),
  ]);
}
