// The screens of a race between two players: under way, paused and over. Python says when each begins.

import { h, refill } from "../../dom/dom.js";
import { show } from "../../dom/screen.js";
import { toast } from "../../dom/toast.js";
import { ask, onGame } from "../../engine/engine.js";
import { button } from "../../widgets/buttons.js";
import { quickSettings } from "../../widgets/quick-settings.js";
import { t } from "../../words/i18n.js";
import { nameOf, players } from "./match.js";
import { result } from "./result.js";
import { splitScreen } from "./split.js";

/**
 * Race, and go on racing, until the players leave.
 * @param {import("./match.js").Match} match
 * @param {() => void} showLobby
 */
export function race(match, showLobby) {
  const { seats } = match;
  const racing = new AbortController();
  const { signal } = racing;
  match.signal.addEventListener("abort", () => racing.abort(), { signal });
  const showLaps = splitScreen(seats, signal);
  const empty = h("div", { class: "stack optional", role: "status" });
  let phase = "";
  const pause = () => phase !== "finished" && ask("versus.pause");

  function leave() {
    racing.abort();
    showLobby();
  }

  function start() {
    if (!seats.full) return leave();
    phase = "";
    document.body.dataset.fires = String(ask("modes.fires", { mode: match.mode }));
    ask("versus.start", { course: match.course, mode: match.mode, players: players() });
    seats.send();
  }

  function resume() {
    seats.send();
    if (seats.full) ask("versus.resume");
    else toast(t("versus-join_first"));
  }

  function followSeats() {
    const missing = [0, 1].filter((seat) => !seats.devices[seat]);
    refill(
      empty,
      ...missing.flatMap((seat) => [h("h2", { translate: "no" }, nameOf(seat)), seats.status(seat)]),
    );
    if (!seats.full) pause();
  }

  /** @param {Game.VersusLapState[]} laps */
  function pausePanel(laps) {
    const decided = laps.some(({ time_ms }) => time_ms !== null);
    return h(
      "section",
      { class: "panel paused" },
      h("header", {}, h("h1", {}, t("race-paused")), h("div", { class: "row" }, ...quickSettings())),
      empty,
      button(t("race-resume"), resume, { primary: true, action: "start" }),
      decided ? button(t("versus-end"), () => ask("versus.end")) : button(t("race-restart"), start),
      button(t("versus-quit"), leave),
    );
  }

  /** @param {Game.VersusLapState[]} laps */
  function resultPanel(laps) {
    return h(
      "section",
      { class: "panel versus-result" },
      ...result(match, laps),
      button(t(match.next ? "versus-next" : "versus-rematch"), start, { primary: true, action: "start" }),
      button(t("versus-change"), leave, { action: "pause" }),
    );
  }

  /** @param {Game.VersusChanged} state */
  function follow({ phase: next, laps }) {
    showLaps(laps);
    if (next === phase) return;
    phase = next;
    if (next === "paused") {
      const build = () => h("div", { class: "page centred" }, pausePanel(laps));
      show(next, build, { start: resume, pause: resume });
    } else if (next === "finished") {
      const build = () => h("div", { class: "page clear centred" }, resultPanel(laps));
      show("versus-result", build, { start, restart: start, pause: leave });
    } else show(next, () => null, { pause }); // restart has no key here, where either player could brush it
  }

  onGame("versus", follow, signal);
  addEventListener("blur", pause, { signal });
  document.addEventListener("visibilitychange", pause, { signal });
  seats.addEventListener("change", followSeats, { signal });
  start();
}
