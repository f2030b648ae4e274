// Who won a race, by what times, and how the two now stand.

import { campaignWords } from "../../courses/course-name.js";
import { h } from "../../dom/dom.js";
import { icon } from "../../dom/icon.js";
import { announce } from "../../dom/screen.js";
import { ask, writeTime } from "../../engine/engine.js";
import { t } from "../../words/i18n.js";
import { nameOf, players } from "./match.js";

/** @param {string} label @param {number[]} wins */
export const scoreLine = (label, wins) =>
  h("p", { class: "versus-score" }, h("small", {}, label), h("strong", { class: "time" }, wins.join(" – ")));

export const runningScore = () =>
  scoreLine(
    t("versus-score"),
    players().map(({ wins }) => wins),
  );

/** @param {import("./match.js").Match} match @param {Game.VersusLapState[]} laps @param {number | null} winner */
export function result({ cup, races, cupIsOver }, laps, winner) {
  const { won, leader } = ask("versus.cup", { races });
  const victor = cupIsOver ? leader : winner;
  const heading =
    victor === null
      ? t("versus-draw")
      : t(cupIsOver ? "versus-wins_cup" : "versus-wins", { name: nameOf(victor) });
  const sides = laps.map(({ time_ms, wait_ms }, seat) =>
    h(
      "div",
      { class: `seat-${seat}` },
      h("bdi", { translate: "no" }, seat === winner && icon("crown"), ` ${nameOf(seat)}`),
      time_ms === null
        ? h("span", { class: "dim" }, t("versus-unfinished"))
        : h("strong", { class: "time", "data-time-ms": time_ms }, writeTime(time_ms)),
      time_ms !== null && wait_ms > 0 && h("small", {}, t("versus-with_wait", { seconds: wait_ms / 1000 })),
    ),
  );
  const stage = cup && {
    race: races.length,
    of: cup.courses.length,
    name: campaignWords("cup", cup.id).name,
  };
  announce(heading);
  return [
    h("h1", {}, heading),
    h("div", { class: "versus-times" }, ...sides),
    h("div", { class: "row spread" }, stage && scoreLine(t("prix-race", stage), won), runningScore()),
  ];
}
