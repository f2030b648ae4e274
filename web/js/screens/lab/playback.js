// The Lab's buttons: fire, pause, a single step, and slow motion.

import { h, refill } from "../../dom/dom.js";
import { icon } from "../../dom/icon.js";
import { ask } from "../../engine/engine.js";
import { button } from "../../widgets/buttons.js";
import { t } from "../../words/i18n.js";

const SLOW_RATE = 1 / 8;

export const fire = () => ask("lab.fire");

export class Playback {
  paused = false;
  slow = false;
  #pause = button(t("lab-pause"), () => this.#set(!this.paused, this.slow), { icon: "pause" });
  #slow = button(t("lab-slow"), () => this.#set(this.paused && this.slow, !this.slow), { pressed: false });
  row = h(
    "div",
    { class: "row spread lab-playback" },
    button(t("lab-fire"), fire, { primary: true, action: "start" }),
    this.#pause,
    button(t("lab-step"), () => this.#step(), { icon: "step" }),
    this.#slow,
  );

  /**
   * @param {boolean} paused
   * @param {boolean} slow
   */
  #set(paused, slow) {
    Object.assign(this, { paused, slow });
    ask("lab.set_rate", { rate: paused ? 0 : slow ? SLOW_RATE : 1 });
    this.row.toggleAttribute("data-workings", paused || slow);
    this.#slow.ariaPressed = String(slow);
    refill(
      this.#pause,
      icon(paused ? "start" : "pause"),
      h("span", {}, t(paused ? "lab-play" : "lab-pause")),
    );
  }

  #step() {
    this.#set(true, this.slow);
    ask("lab.step");
  }
}
