// The two arenas: windows in the page through which the canvas shows, each under its rule's name and score.

import { h, setText } from "../../dom/dom.js";
import { announce, onResize } from "../../dom/screen.js";
import { ask, onGame } from "../../engine/engine.js";
import { LAB_RULES } from "../../generated/constants.js";
import { t } from "../../words/i18n.js";
import { field } from "./field.js";

/** @param {Game.LabScore} score */
function scoreText({ lasers, flying, hits, quickest, slowest }) {
  const ticks = quickest === slowest ? quickest : `${quickest}–${slowest}`;
  const lost = lasers - hits - flying;
  const parts = [
    hits && t("lab-hits", { hits, lasers, ticks }),
    flying && t("lab-flying", { flying }),
    lost && t("lab-lost", { lost }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {(typeof LAB_RULES)[number]} rule */
function caption(rule) {
  const name = t(`lab-rule-${rule}`);
  const stopwatch = h("b", { class: "time" }, 0);
  const outcome = h("p", { class: "lab-outcome" });
  let flying = false;
  /** @param {{scores: Game.LabScore[]}} report */
  function render({ scores }) {
    const score = scores[LAB_RULES.indexOf(rule)];
    setText(stopwatch, String(score.ticks));
    setText(outcome, scoreText(score));
    if (flying && !score.flying) announce(`${name}: ${scoreText(score)}`);
    flying = score.flying > 0;
  }
  onGame("lab", render);
  return h(
    "header",
    {},
    h("div", {}, h("h2", {}, name), h("p", { class: "lab-idea fine dim" }, t(`lab-rule-${rule}-idea`))),
    h("p", { class: "lab-stopwatch" }, stopwatch, " ", t("lab-ticks")),
    outcome,
  );
}

/** @typedef {[x: number, y: number, width: number, height: number]} Box */

/** @param {Element} node @returns {Box} */
function boxOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [x, y, width, height];
}

/**
 * @param {import("./lab-state.js").LabState} lab
 * @param {() => void} onRelease called when a drag or a tap ends
 */
export function arenas(lab, onRelease) {
  const fields = LAB_RULES.map((_, index) => field(lab, { reachable: index === 0, onRelease }));
  const frames = LAB_RULES.map((rule, index) =>
    h("div", { class: "lab-arena", "data-rule": rule }, caption(rule), fields[index]),
  );
  /** @returns {[Box, Box][]} */
  const boxes = () => frames.map((frame, index) => [boxOf(frame), boxOf(fields[index])]);
  onResize(() => ask("lab.lay_out", { boxes: boxes() }), ...frames);
  return h("div", { class: "lab-arenas" }, ...frames);
}
