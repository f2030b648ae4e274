// A replay's controls: play and pause, the speed, and a scrub bar that shows the lap's inputs.

import { h, refill } from "../../dom/dom.js";
import { screenSignal } from "../../dom/screen.js";
import { ask, onGame } from "../../engine/engine.js";
import { settings } from "../../storage/settings.js";
import { button } from "../../widgets/buttons.js";
import { t } from "../../words/i18n.js";
import { inputLanes } from "./input-lanes.js";

const RATES = [1, 2, 4, 0.25, 0.5];

/**
 * Space belongs to the replay, as in a video player, whichever button has the focus. It still types in a
 * dialog, and a player who bound it to start, restart, go back or change the station keeps that.
 * @param {() => void} action
 */
function onSpace(action) {
  const signal = screenSignal();
  /** @param {KeyboardEvent} event */
  function hear(event) {
    const { start, restart, pause, station } = settings.keys;
    const taken =
      document.querySelector("dialog[open]") ||
      [...start, ...restart, ...pause, ...station].includes("Space");
    if (event.code !== "Space" || taken) return;
    event.preventDefault();
    if (event.type === "keydown" && !event.repeat) action();
  }
  addEventListener("keydown", hear, { signal });
  addEventListener("keyup", hear, { signal });
}

/** A long lap's inputs near the present moment, a page at a time. A short lap has no need of it. */
export function closeUp() {
  let page = ask("replay.close_up", { tick: 0 });
  if (!page) return null;
  const holder = h("div", { class: "timeline close-up" }, inputLanes(page));
  /** @param {{tick: number}} position */
  function follow({ tick }) {
    if (page && (tick < page.start || tick >= page.end)) {
      page = ask("replay.close_up", { tick });
      refill(holder, page && inputLanes(page));
    }
    if (page) holder.style.setProperty("--at", String((tick - page.start) / (page.end - page.start)));
  }
  onGame("position", follow);
  return holder;
}

/**
 * @param {number} ticks
 * @param {{signal?: AbortSignal, playing?: boolean, byTick?: boolean}} [how] `byTick` is for studying a lap:
 *   it adds buttons that step, a scrub pauses, and Space is left to the rest of the page
 */
export function transport(ticks, { signal = screenSignal(), playing = true, byTick = false } = {}) {
  const state = { playing, scrubbing: false, speed: 0 };
  const play = h("span");
  const speed = h("span");
  /** @param {Partial<typeof state>} change */
  function set(change) {
    Object.assign(state, change);
    const rate = RATES[state.speed % RATES.length];
    ask("replay.set_rate", { rate: state.playing && !state.scrubbing ? rate : 0 });
    const [label, icon] = state.playing ? [t("race-pause"), "pause"] : [t("watch-play"), "start"];
    const look = { icon: /** @type {"pause" | "start"} */ (icon), bare: true, key: "play" };
    refill(
      play,
      button(label, () => set({ playing: !state.playing }), look),
    );
    refill(
      speed,
      button(t("watch-speed", { rate }), () => set({ speed: state.speed + 1 }), { key: "speed" }),
    );
  }
  /** @param {number} tick */
  function seek(tick) {
    ask("replay.seek", { tick });
    if (byTick && state.playing) set({ playing: false });
  }
  /** @type {HTMLInputElement} */
  const bar = h("input", {
    type: "range",
    min: 0,
    max: ticks,
    value: 0,
    "aria-label": t("watch-position"),
    oninput: () => seek(bar.valueAsNumber),
    onpointerdown: () => set({ scrubbing: true }),
  });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => state.scrubbing && set({ scrubbing: false }), { signal });
  }
  onGame("position", ({ tick }) => Object.assign(bar, { value: tick }), signal);
  if (!byTick) onSpace(() => set({ playing: !state.playing }));
  set({});
  const timeline = h("div", { class: "timeline" }, inputLanes(ask("replay.timeline")), bar);
  const steps = [
    button(t("watch-tick_back"), () => seek(bar.valueAsNumber - 1), { icon: "left", bare: true }),
    button(t("watch-tick_on"), () => seek(bar.valueAsNumber + 1), { icon: "right", bare: true }),
  ];
  return h("div", { class: "row transport" }, play, timeline, ...(byTick ? steps : []), speed);
}
