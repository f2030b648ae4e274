// Choosing which excerpt of the lap a clip shows: a highlight, or any start and end.

import { h } from "../../dom/dom.js";
import { ask } from "../../engine/engine.js";
import { button } from "../../widgets/buttons.js";
import { t } from "../../words/i18n.js";
import { inputLanes } from "./input-lanes.js";

/**
 * @param {Game.ClipChoices} choices
 * @param {(excerpt: Game.Excerpt, moved: "start" | "end") => void} changed
 */
export function trimControls({ highlights, timeline, step, ticks_per_second }, changed) {
  const seconds = (/** @type {number} */ ticks) =>
    t("clip-seconds", { seconds: (ticks / ticks_per_second).toFixed(1) });
  const chart = h("div", { class: "timeline clip-excerpt" }, inputLanes(timeline));
  const ends = { start: slider("start"), end: slider("end") };
  const presets = highlights.map(({ name, excerpt }) =>
    button(t(`clip-${name}`), () => set(excerpt, "start"), { pressed: false }),
  );

  /** @param {"start" | "end"} moved */
  function slider(moved) {
    function oninput() {
      const [start, end] = [ends.start.input.valueAsNumber, ends.end.input.valueAsNumber];
      set(ask("clip.trim", { start, end, moved }), moved);
    }
    const name = t(`clip-${moved}`);
    const input = h("input", { type: "range", min: 0, max: timeline.end, step, oninput, "aria-label": name });
    const reading = h("span", { class: "time" });
    return { input, reading, label: h("label", { class: "clip-end" }, h("span", {}, name), input, reading) };
  }

  /**
   * @param {Game.Excerpt} excerpt
   * @param {"start" | "end"} moved
   */
  function set(excerpt, moved) {
    for (const name of /** @type {const} */ (["start", "end"])) {
      const { input, reading } = ends[name];
      input.valueAsNumber = excerpt[name];
      input.ariaValueText = reading.textContent = seconds(excerpt[name]);
      chart.style.setProperty(`--${name}`, String(excerpt[name] / timeline.end));
    }
    for (const [index, { excerpt: preset }] of highlights.entries())
      presets[index].ariaPressed = String(preset.start === excerpt.start && preset.end === excerpt.end);
    changed(excerpt, moved);
  }

  set(highlights[0].excerpt, "start");
  const offered = h("div", { class: "choice", role: "group", "aria-label": t("clip-excerpt") }, ...presets);
  return h("div", { class: "stack tight clip-trim" }, offered, chart, ends.start.label, ends.end.label);
}
