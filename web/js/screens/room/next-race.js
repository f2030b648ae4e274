// The lobby's panel for the next race: its course, the host's choices, and whether the player takes part.

import { h } from "../../dom/dom.js";
import { pagePath } from "../../navigation/links.js";
import { button, choice } from "../../widgets/buttons.js";
import { modeName, modeSwitch } from "../../widgets/mode-switch.js";
import { nameButton } from "../../widgets/name.js";
import { t } from "../../words/i18n.js";
import { pickCourse } from "./course-picker.js";
import { endEarlyButton } from "./ending-early.js";
import { livePart } from "./live-part.js";
import { roundCourse } from "./parts.js";
import { addCourseButton, playlistRows } from "./playlist.js";

/** @typedef {import("./session.js").Session} Session */

const MATCH_LENGTHS = [1, 3, 5];

/** @param {number} rounds */
const lengthName = (rounds) => t("room-rounds", { rounds });

/** @param {Session} session */
function nextCourse(session) {
  const { course, mode, rounds, format, playlist, assists } = session.room;
  const change = () => pickCourse((chosen) => session.send({ type: "choose", ...chosen }));
  const length = format === "points" ? lengthName(rounds) : t("room-format_knockout");
  return roundCourse(
    course,
    [modeName(mode), length, assists && t("room-assists")].filter(Boolean).join(" · "),
    session.mayChoose && !playlist.length && button(t("room-change_course"), change, { icon: "road" }),
  );
}

/** @param {Session} session */
function matchLength(session) {
  const { rounds, fewest_rounds } = session.room;
  const offered = [...new Set([...MATCH_LENGTHS, rounds])].sort((one, other) => one - other);
  const lengths = choice(
    t("room-match_length"),
    offered.map((length) => [`${length}`, lengthName(length)]),
    `${rounds}`,
    (length) => session.send({ type: "choose", rounds: Number(length) }),
  );
  for (const [index, length] of offered.entries())
    lengths.children[index]?.toggleAttribute("disabled", length < fewest_rounds);
  return lengths;
}

/** @param {Session} session */
function formatChoice(session) {
  const formats = /** @type {const} */ (["points", "knockout"]);
  return choice(
    t("room-format"),
    formats.map((format) => [format, t(`room-format_${format}`)]),
    session.room.format,
    (format) => session.send({ type: "choose", format }),
  );
}

/** Whom the seats of an event's final go to, and the way to the event. @param {Session} session */
function aboutTheFinal({ room: { event, seats } }) {
  if (!event) return [];
  const link = h("a", { href: pagePath("event", { param: event }) }, t("room-to_event"));
  return [h("small", { class: "room-rule" }, t("room-seating", { seats }), " ", link)];
}

/** @param {Session} session */
function hostChoices(session) {
  if (!session.mayChoose) return [];
  const { medal_runners, format, playlist, locked, event, assists } = session.room;
  const fill = () => session.send({ type: "choose", medal_runners: !medal_runners });
  return [
    !playlist.length && modeSwitch(session.room.mode, (mode) => session.send({ type: "choose", mode })),
    formatChoice(session),
    format === "points" && matchLength(session),
    h(
      "div",
      { class: "row spread room-actions" },
      addCourseButton(session),
      button(t("room-lock"), () => session.send({ type: "choose", locked: !locked }), { pressed: locked }),
      !event && button(t("room-fill"), fill, { icon: "ghost", pressed: medal_runners }),
      button(t("room-assists"), () => session.send({ type: "choose", assists: !assists }), {
        pressed: assists,
      }),
      endEarlyButton(session),
    ),
  ];
}

/** @param {Session} session */
function otherActions(session) {
  const { me, hosting, running, alone } = session;
  /** @param {boolean} on */
  const watch = (on) => () => session.send({ type: "watch", on });
  const start = () => session.send({ type: "start" });
  if (me.role === "out" || me.role === "spectator") return [];
  const mayStart = hosting && !running && !alone && !session.room.host_starts;
  return [
    mayStart && button(t("room-start_now"), start, { icon: "start" }),
    me.role === "watcher"
      ? running && button(t("room-race_next"), watch(false), { icon: "rivals" })
      : button(t("room-just_watch"), watch(true), { icon: "eye" }),
  ];
}

/** @param {Session} session */
export function nextRacePanel(session) {
  const others = livePart(session, () => otherActions(session));
  return h(
    "section",
    { class: "panel room-setup" },
    livePart(session, () => [nextCourse(session), playlistRows(session), ...aboutTheFinal(session)]),
    livePart(session, () => hostChoices(session)),
    h("div", { class: "row spread room-actions" }, others, nameButton()),
  );
}
