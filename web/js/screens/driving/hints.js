// Shows the hint that game_core/client/hints.py asks for, in the sky, and remembers what has been learnt.

import { h, refill } from "../../dom/dom.js";
import { announce, screenSignal } from "../../dom/screen.js";
import { ask, onGame } from "../../engine/engine.js";
import { prompt } from "../../input/prompts.js";
import { changeSettings, settings } from "../../storage/settings.js";
import { t } from "../../words/i18n.js";

/** @type {Record<NonNullable<Game.HintChanged["hint"]>, import("../../storage/settings.js").Action[]>} */
const CONTROLS = {
  accelerate: ["accelerate"],
  steer: ["left", "right"],
  lift: ["lift"],
  lock: ["left", "right"],
  fire: ["fire"],
  turbo: [],
  ship: [],
  dodge: ["left", "right"],
  hatches: [],
  shield: ["left", "right"],
  follow: ["left", "right"],
  lead: [],
  now: ["fire"],
};

/** One element, as a hint outlasts the change from countdown to racing. */
const line = h("p", { class: "line optional lesson" });

/** What this attempt has taught, until it is saved. @type {string[]} */
let learnt = [];

/** A change of settings has the lettering baked again, so this waits until the lap stops. */
function saveLearnt() {
  if (learnt.length) changeSettings({ taught: [...new Set([...settings.taught, ...learnt])] });
  learnt = [];
}

/** Call once the scene for an attempt is made. After a restart, the last attempt's screen is still up. */
export function startHints() {
  saveLearnt();
  refill(line);
  ask("lap.teach", { taught: settings.taught });
}

export function hintLine() {
  /** @param {Game.HintChanged} change */
  function showHint(change) {
    const { hint } = change;
    learnt = change.learnt;
    line.dataset.hint = hint ?? "";
    if (!hint) return void refill(line);
    refill(line, ...CONTROLS[hint].map(prompt), h("span", {}, t(`lesson-${hint}`)));
    announce(t(`lesson-${hint}`));
  }
  onGame("hint", showHint);
  screenSignal().addEventListener("abort", saveLearnt);
  return line;
}
