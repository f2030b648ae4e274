// Fire, and the pace of the Lab's time: pause, a single step, and slow motion.

import { h, refill } from "../../dom.js";
import { ask } from "../../engine.js";
import { translator } from "../../i18n.js";
import strings from "../../strings/lab.js";
import { button } from "../../widgets/buttons.js";
import { icon } from "../../widgets/icon.js";

const t = translator(strings);
const SLOW_RATE = 1 / 8;

export const fire = () => ask("lab.fire");

export class Transport {
  paused = false;
  slow = false;
  #pause = button(t("lab.pause"), () => this.#set(!this.paused, this.slow), { icon: "pause" });
  #slow = button(t("lab.slow"), () => this.#set(this.paused && this.slow, !this.slow), { pressed: false });
  row = h(
    "div",
    { class: "lab-transport" },
    button(t("lab.fire"), fire, { primary: true, action: "start" }),
    this.#pause,
    button(t("lab.step"), () => this.#step(), { icon: "step" }),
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
      h("span", {}, t(paused ? "lab.play" : "lab.pause")),
    );
  }

  #step() {
    this.#set(true, this.slow);
    ask("lab.step");
  }
}
