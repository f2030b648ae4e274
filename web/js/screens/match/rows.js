// The two lists of a match's results: its players by place, and one round's laps by time.

import { h } from "../../dom/dom.js";
import { writeTime } from "../../engine/engine.js";
import { coursePath, pagePath } from "../../navigation/links.js";
import { currentPlayer } from "../../network/player.js";
import { button } from "../../widgets/buttons.js";
import { modeName } from "../../widgets/mode-switch.js";
import { assistedMark, rankedRow } from "../../widgets/ranked-row.js";
import { t } from "../../words/i18n.js";
import { roundCourse } from "../room/parts.js";

/** @typedef {ReturnType<typeof import("../room/text.js").memberNames>} Names */

/**
 * @param {Server.MatchEntry} entry
 * @param {number | null} place
 * @param {Names} names
 * @param {import("../../dom/dom.js").Child[]} cells
 */
function row({ number, player_id }, place, names, ...cells) {
  const own = player_id === currentPlayer()?.id;
  return rankedRow({ rank: place, player_id }, own, names.element(number), ...cells);
}

/**
 * @param {Server.MatchResults} match
 * @param {Names} names
 */
export function overallRows({ entries, format, rounds }, names) {
  /** @param {Server.MatchEntry} entry */
  function outcome({ points, out_in, removed }) {
    if (removed) return h("small", { class: "dim" }, t("match-removed"));
    if (format === "points") return h("span", { class: "time" }, t("event-points", { points }));
    return out_in && h("small", { class: "dim" }, t("room-out_in", { number: out_in }));
  }
  /** @param {Server.MatchEntry} entry */
  const mark = ({ number }) =>
    assistedMark(rounds.some(({ laps }) => laps.some((lap) => lap.number === number && lap.assisted)));
  return h(
    "ol",
    { class: "list board" },
    ...entries.map((entry) => row(entry, entry.place, names, mark(entry), outcome(entry))),
  );
}

/**
 * @param {Server.MatchResults} match
 * @param {number} round from 1
 * @param {Names} names
 */
export function roundRows({ rounds, entries }, round, names) {
  const raced = rounds[round - 1];
  if (!raced) return [];
  const rows = raced.laps.flatMap(({ number, place, time_ms, run_id, assisted }) => {
    const entry = entries.find((each) => each.number === number);
    const label = t("board-watch", { name: names.text(number) });
    const replay = run_id && pagePath("lap", { param: run_id, query: { scenery: raced.scenery } });
    const cells = [
      assistedMark(assisted),
      time_ms
        ? h("span", { class: "time" }, writeTime(time_ms))
        : h("small", { class: "dim" }, t("match-no_finish")),
      replay ? button(label, replay, { icon: "start", bare: true }) : h("span", { class: "match-gap" }),
    ];
    return entry ? [row(entry, place, names, ...cells)] : [];
  });
  const race = button(t("match-race"), coursePath(raced, { scenery: raced.scenery }), { icon: "road" });
  return [roundCourse(raced.course, modeName(raced.mode), race), h("ol", { class: "list board" }, ...rows)];
}
