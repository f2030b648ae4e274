// The screens of a lap under way: countdown, racing and paused. Python says when each begins.

import { h } from "../../dom/dom.js";
import { screenSignal, show } from "../../dom/screen.js";
import { toast } from "../../dom/toast.js";
import { ask, onGame } from "../../engine/engine.js";
import { sendButtons } from "../../input/buttons.js";
import { settings } from "../../storage/settings.js";
import { assistsOffer, offerIsWaiting } from "../../widgets/assists-offer.js";
import { button } from "../../widgets/buttons.js";
import { assistsButton } from "../../widgets/own-assists.js";
import { quickSettings, stationButton } from "../../widgets/quick-settings.js";
import { t } from "../../words/i18n.js";
import { hintLine, startHints } from "./hints.js";
import { forgetPlace, placeAmongGhosts } from "./place.js";

/**
 * @typedef {object} LapSetup what to drive, kept for each restart
 * @property {string} mode
 * @property {() => void} lineUp has Python make the scene, before every attempt
 * @property {(finish: Game.Finished) => void} finish
 * @property {() => void} quit
 */

export const QUICK_COUNT = 1;

/**
 * @param {LapSetup} setup
 * @param {number} counts
 */
export function drive(setup, counts) {
  takeUpAssists();
  setup.lineUp();
  prepareToDrive(setup.mode);
  ask("lap.start", { counts });
  showDriving("countdown", setup);
  // One who only ever restarts sees no other screen. A pause before the start costs the lap nothing.
  if (offerIsWaiting()) ask("lap.pause");
}

const takeUpAssists = () => ask("lap.assist", { assists: settings.assists });

/** Get the controls and the hints ready for a race. @param {string} mode */
export function prepareToDrive(mode) {
  document.body.dataset.fires = String(ask("modes.fires", { mode }));
  startHints();
  forgetPlace();
  sendButtons(performance.now());
}

/**
 * @param {"countdown" | "racing" | "paused"} phase
 * @param {LapSetup} setup
 */
function followPhases(phase, setup) {
  for (const next of /** @type {const} */ (["countdown", "racing"])) {
    if (next !== phase) onGame(next, () => showDriving(next, setup));
  }
  onGame("paused", ({ practice }) => showPaused(setup, practice));
  onGame("finished", setup.finish);
  onGame("timed_out", () => {
    toast(t("race-timed_out"));
    setup.quit();
  });
}

/**
 * @param {"countdown" | "racing"} phase
 * @param {LapSetup} setup
 */
function showDriving(phase, setup) {
  const pause = () => ask("lap.pause");
  const restart = () => drive(setup, QUICK_COUNT);
  function build() {
    const signal = screenSignal();
    followPhases(phase, setup);
    addEventListener("blur", pause, { signal });
    document.addEventListener("visibilitychange", pause, { signal });
    const tools = [
      button(t("race-pause"), pause, { icon: "pause", bare: true }),
      button(t("race-restart"), restart, { icon: "restart", bare: true }),
    ];
    return h(
      "div",
      { class: "driving" },
      h("div", { class: "tools" }, ...tools),
      placeAmongGhosts(),
      hintLine(),
    );
  }
  show(phase, build, { pause, restart });
}

/**
 * @param {LapSetup} setup
 * @param {Game.Finished["practice"]} practice
 */
function showPaused(setup, practice) {
  function resume() {
    takeUpAssists();
    sendButtons(performance.now());
    ask("lap.resume");
  }
  const restart = () => drive(setup, QUICK_COUNT);
  function build() {
    followPhases("paused", setup);
    const panel = h(
      "section",
      { class: "panel paused" },
      h("header", {}, h("h1", {}, t("race-paused")), h("div", { class: "row" }, ...quickSettings())),
      practice && practice !== "part_lap" && h("p", { class: "dim" }, t("race-paused_is_practice")),
      assistsOffer(),
      button(t("race-resume"), resume, { primary: true, action: "start" }),
      button(t("race-restart"), restart, { action: "restart" }),
      button(t("race-quit"), setup.quit),
      assistsButton(setup.mode),
      stationButton(),
    );
    return h("div", { class: "page centred" }, panel);
  }
  show("paused", build, { start: resume, pause: resume, restart });
}
