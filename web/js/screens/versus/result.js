// Who won a race, by what times, and how the two now stand.

import { asWritten, h } from "../../dom/dom.js";
import { icon } from "../../dom/icon.js";
import { announce } from "../../dom/screen.js";
import { ask, writeTime } from "../../engine/engine.js";
import { t } from "../../words/i18n.js";
import { nameOf, players } from "./match.js";

/** @type {(label: string, wins: number[]) => HTMLElement} */
const scoreLine = (label, wins) =>
  h("p", { class: "versus-score" }, h("small", {}, label), h("strong", { class: "time" }, wins.join(" – ")));

export function runningScore() {
  const wins = players().map(({ wins }) => wins);
  return scoreLine(t("versus-score"), wins);
}

/** A time, and whatever makes it differ from the order at the line. @param {Game.VersusLapState} lap @param {number} seat */
function timeOf({ time_ms, wait_ms }, seat) {
  if (time_ms === null) return [h("span", { class: "dim" }, t("versus-unfinished"))];
  const { speed } = players()[seat].assists;
  return [
    h("strong", { class: "time", "data-time-ms": time_ms }, writeTime(time_ms)),
    wait_ms > 0 && h("small", {}, t("versus-with_wait", { seconds: wait_ms / 1000 })),
    speed < 100 && h("small", {}, t("versus-at_speed", { speed })),
  ];
}

/** Score a race, and show it. @param {import("./match.js").Match} match @param {Game.VersusLapState[]} laps */
export function result(match, laps) {
  const raceWinner = match.score(laps.map(({ time_ms }) => time_ms));
  const { races, cupIsOver } = match;
  const winner = cupIsOver ? ask("versus.winner", { races }) : raceWinner;
  const tallies = ask("versus.tallies", { races });
  const won = tallies.map(({ won }) => won);
  const level = cupIsOver && won[0] === won[1];
  const wins = cupIsOver ? "versus-wins_cup" : "versus-wins";
  const heading = winner === null ? t("versus-draw") : t(wins, { name: nameOf(winner) });
  const sides = tallies.map(({ finished, total_ms }, seat) =>
    h(
      "div",
      { class: `seat-${seat}` },
      asWritten(seat === winner && icon("crown"), ` ${nameOf(seat)}`),
      ...timeOf(laps[seat], seat),
      level && h("span", {}, t("versus-total", { finished, time: writeTime(total_ms) })),
    ),
  );
  announce(heading);
  return [
    h("h1", {}, heading),
    level && h("p", { class: "dim" }, t("versus-level")),
    h("div", { class: "versus-times" }, ...sides),
    h("div", { class: "row spread" }, match.cup && scoreLine(match.stage(races.length), won), runningScore()),
  ];
}
