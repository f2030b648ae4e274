// The window in two halves, each with a canvas, a name and its player's touch buttons. versus.css lays them out.

import { asWritten, element, h, refill } from "../../dom/dom.js";
import { splitDisplay } from "../../engine/display.js";
import { ask, painter, writeTime } from "../../engine/engine.js";
import { touchPanel } from "../../input/touch.js";
import { borrowLook } from "../../player/wardrobe.js";
import { button } from "../../widgets/buttons.js";
import { t } from "../../words/i18n.js";
import { nameOf, players } from "./match.js";

/** @param {Game.VersusLapState} lap @param {number} seat */
function noteOn({ time_ms, starts_in, seconds_left }, seat) {
  if (time_ms !== null) return t("versus-waiting", { time: writeTime(time_ms), name: nameOf(1 - seat) });
  if (starts_in !== null) return t("versus-starts_in", { seconds: starts_in });
  if (seconds_left !== null) return t("versus-seconds_left", { seconds: seconds_left });
  // The ghost of a player on a slower clock lags behind where their time will put them.
  const [own, other] = [seat, 1 - seat].map((each) => players()[each].assists.speed);
  return other < own && t("versus-slower", { name: nameOf(1 - seat), speed: other });
}

/**
 * @param {import("./seats.js").Seats} seats
 * @param {AbortSignal} signal makes the window whole again
 * @returns {(laps: Game.VersusLapState[]) => void} says in each half how its lap stands
 */
export function splitScreen(seats, signal) {
  const [stage, hudFrame] = [element("stage"), element("hud-frame")];
  const canvas = h("canvas", { "aria-hidden": true });
  const tags = [0, 1].map(() => h("p", { class: "versus-tag" }));
  const halves = tags.map((tag, seat) => {
    const pause = button(t("race-pause"), () => ask("versus.pause"), { icon: "pause", bare: true });
    const overlay = h("div", { class: "driving" }, h("div", { class: "tools" }, pause), tag);
    return h("div", { class: `half seat-${seat}` }, overlay, touchPanel(seats.touches[seat], signal));
  });
  const split = h("aside", { id: "split", "aria-label": t("versus") }, ...halves);
  function followSeats() {
    for (const [seat, half] of halves.entries()) half.classList.toggle("by-thumbs", seats.byTouch(seat));
    split.classList.toggle("face-to-face", seats.byTouch(0) && seats.byTouch(1));
  }
  followSeats();
  seats.addEventListener("change", followSeats, { signal });
  stage.before(split);
  halves[0].prepend(stage, hudFrame);
  halves[1].prepend(canvas);
  splitDisplay(canvas);
  const looks = players().map(({ look }) => look);
  borrowLook(looks[0], signal);
  painter.setLook(looks[1], 1);
  painter.setLabels([0, 1].map(nameOf), looks);
  signal.addEventListener("abort", () => {
    split.replaceWith(stage, hudFrame);
    splitDisplay(null);
    ask("replay.demo");
  });
  return (laps) => {
    for (const [seat, lap] of laps.entries())
      refill(tags[seat], asWritten(nameOf(seat)), h("small", {}, noteOn(lap, seat)));
  };
}
