// The lobby's list of the courses that the rounds take in turn, which the host can edit.

import { courseTitle } from "../../courses/course-name.js";
import { h } from "../../dom/dom.js";
import { MAX_PLAYLIST } from "../../generated/constants.js";
import { button } from "../../widgets/buttons.js";
import { modeName, modeSelect } from "../../widgets/mode-switch.js";
import { t } from "../../words/i18n.js";
import { pickCourse } from "./course-picker.js";

/** @typedef {import("./session.js").Session} Session */

/** A room with no playlist has one course. @param {Session} session */
function entries({ room: { playlist, course, mode, scenery } }) {
  return playlist.length ? playlist : [{ course, mode, scenery }];
}

/** @param {Session} session */
export function addCourseButton(session) {
  /** @param {import("./course-picker.js").Chosen} chosen */
  function add({ course, mode = session.room.mode, scenery = null }) {
    session.send({ type: "choose", playlist: [...entries(session), { course, mode, scenery }] });
  }
  const disabled = session.room.playlist.length >= MAX_PLAYLIST;
  return button(t("room-add_course"), () => pickCourse(add), { icon: "insert", disabled });
}

/** @param {Session} session */
export function playlistRows(session) {
  const { playlist, playlist_next } = session.room;
  /** @param {number} index */
  const remove = (index) => () =>
    session.send({ type: "choose", playlist: entries(session).filter((_, each) => each !== index) });
  /** @type {(index: number) => (mode: string) => void} */
  const setMode = (index) => (mode) =>
    session.send({
      type: "choose",
      playlist: entries(session).map((one, at) => (at === index ? { ...one, mode } : one)),
    });
  const rows = playlist.map(({ course, mode }, index) =>
    h(
      "li",
      { "aria-current": index === playlist_next || null },
      h("span", { class: "rank" }, index + 1),
      h("span", { class: "words" }, courseTitle(course)),
      session.mayChoose
        ? modeSelect(index + 1, mode, setMode(index))
        : h("small", { class: "dim" }, modeName(mode)),
      session.mayChoose &&
        button(t("room-remove_course", { number: index + 1 }), remove(index), { icon: "close", bare: true }),
    ),
  );
  return (
    rows.length > 0 &&
    h("ol", { class: "list board room-playlist", "aria-label": t("room-playlist") }, ...rows)
  );
}
