// A driver's lap on the canvas, beside the medal runners and the last attempt, and what `road` held at each tick.

import { h, refill } from "../../dom/dom.js";
import { screenSignal } from "../../dom/screen.js";
import { holdStage } from "../../engine/display.js";
import { ask, onGame } from "../../engine/engine.js";
import { MEDALS } from "../../generated/constants.js";
import { labelGhosts, medalRunner } from "../../race/medal-runners.js";
import { t } from "../../words/i18n.js";
import { transport } from "../lap/transport.js";

/** @typedef {{tick: number, text: string}} Print */

const PRINTS_SHOWN = 6; // ticks that printed, up to the one that is showing
const MOST_SHOWN_TEXT = 2000; // characters of each

/** Each board's latest whole lap, for as long as the page is open. @type {Map<string, Game.Run>} */
const attempts = new Map();

/** @type {(print: Print, showing: number) => HTMLElement} */
function printLine({ tick, text }, showing) {
  const shown = text.length > MOST_SHOWN_TEXT ? `${text.slice(0, MOST_SHOWN_TEXT)}…` : text;
  const words = h("samp", { translate: "no" }, shown);
  return h("p", { class: tick !== showing && "dim" }, h("small", {}, tick), words);
}

export class LapView {
  picture = h("div", { class: "code-picture" });
  controls = h("div", { class: "optional" });
  readings = h("dl", { class: "code-readings", translate: "no" });
  printed = h("div", { class: "code-printed" });
  /** @type {Server.MedalTimes | null} */
  medals = null;
  /** @type {Print[]} */
  #prints = [];
  /** @type {Game.Run | undefined} */
  #lastAttempt;
  #shownLap = new AbortController();

  /** @param {Game.BoardKey} boardKey */
  constructor(boardKey) {
    holdStage(this.picture);
    onGame("position", () => this.#inspect());
    screenSignal().addEventListener("abort", () => this.#shownLap.abort());
    this.show({ ...boardKey, inputs: [] }, false, []);
  }

  /**
   * A lap that is not `finished` stands at its last tick, where the driver failed.
   * @param {Game.Run} lap
   * @param {boolean} finished
   * @param {Print[]} prints
   */
  show(lap, finished, prints, lesson = "") {
    const driven = ask("code.watch", { lap, finished, lesson });
    const board = `${lap.mode} ${lap.course}`;
    this.#lastAttempt = attempts.get(board);
    if (finished) attempts.set(board, lap);
    this.#prints = prints;
    this.#shownLap.abort();
    this.#shownLap = new AbortController();
    const options = { signal: this.#shownLap.signal, playing: finished, byTick: true };
    refill(this.controls, driven.ticks > 0 && transport(driven.ticks, options));
    ask("replay.seek", { tick: finished ? 0 : driven.ticks });
    if (!finished) ask("replay.set_rate", { rate: 0 });
    this.placeGhosts();
    return driven;
  }

  placeGhosts() {
    const { medals } = this;
    const last = this.#lastAttempt ? [{ name: t("code-last_attempt"), run: this.#lastAttempt }] : [];
    const ghosts = [...last, ...(medals ? MEDALS.map((medal) => medalRunner(medals, medal)) : [])];
    labelGhosts(ghosts);
    ask("code.ghosts", { laps: ghosts.map(({ run }) => run) });
  }

  #inspect() {
    const { tick, readings } = ask("code.moment");
    const rows = Object.entries(readings).map(([name, value]) =>
      h(
        "div",
        { class: value.includes("=") && "wide", "data-reading": name },
        h("dt", {}, name),
        h("dd", {}, value),
      ),
    );
    refill(this.readings, ...rows);
    const end = this.#prints.findLastIndex((print) => print.tick <= tick) + 1;
    const lines = this.#prints
      .slice(Math.max(0, end - PRINTS_SHOWN), end)
      .map((print) => printLine(print, tick));
    const first = this.#prints[0];
    const none = h("small", {}, first ? t("code-first_print", { tick: first.tick }) : t("code-no_prints"));
    refill(this.printed, h("h2", {}, t("code-printed")), ...(end ? lines.reverse() : [none]));
  }
}
