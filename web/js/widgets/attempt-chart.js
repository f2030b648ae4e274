// The player's laps on one board as a chart, with the medal times across it. Faster is higher.

import { h, refill, svg } from "../dom/dom.js";
import { ask, writeTime } from "../engine/engine.js";
import { MEDALS } from "../generated/constants.js";
import { attemptsRecord } from "../player/bests.js";
import { read } from "../saved/records.js";
import { t } from "../words/i18n.js";
import { medalBadge } from "./medals.js";

/** The plot within the picture. The medals' labels stand to its right. */
const [WIDTH, HEIGHT, PLOT_WIDTH, PLOT_TOP, PLOT_HEIGHT] = [320, 172, 236, 12, 134];
const BADGE = 16;

/** @param {number} x */
const across = (x) => x * PLOT_WIDTH;
/** @param {number} y */
const down = (y) => PLOT_TOP + y * PLOT_HEIGHT;

/** @param {Game.MedalLine} line */
function medalLine({ medal, time_ms, y, label_y }) {
  const badge = medalBadge(medal);
  badge.classList.remove("medal");
  return svg(
    "g",
    { class: `medal ${medal}` },
    svg("path", { class: "level", d: `M0 ${down(y)}H${PLOT_WIDTH}L${PLOT_WIDTH + 12} ${down(label_y)}` }),
    svg("svg", { x: PLOT_WIDTH + 13, y: down(label_y) - BADGE / 2, width: BADGE, height: BADGE }, badge),
    svg("text", { x: PLOT_WIDTH + 16 + BADGE, y: down(label_y) }, writeTime(time_ms)),
  );
}

/** A new best is a larger dot, and a lap below the chart an arrow. @param {Game.Point} point */
function mark({ lap, time_ms, x, y, new_best, off_scale }) {
  const title = svg("title", {}, t("attempts-lap", { lap, time: writeTime(time_ms) }));
  if (off_scale) return svg("path", { class: "lap", d: `M${across(x) - 3} ${down(y)}h6l-3 6z` }, title);
  const look = new_best ? { class: "lap best", r: 4 } : { class: "lap", r: 2.4 };
  return svg("circle", { ...look, cx: across(x), cy: down(y) }, title);
}

/**
 * @param {Game.Chart} chart
 * @param {string} summary
 */
function picture({ points, lines }, summary) {
  const [first, last] = [points[0], points[points.length - 1]];
  const steps = points.map(({ x, best_y }) => `H${across(x)}V${down(best_y)}`).join("");
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": summary },
    svg("rect", { class: "plot", width: PLOT_WIDTH, height: PLOT_HEIGHT + 2 * PLOT_TOP }),
    ...lines.map(medalLine),
    svg("path", { class: "record", d: `M${across(first.x)} ${down(first.best_y)}${steps}H${PLOT_WIDTH}` }),
    ...points.map(mark),
    svg("circle", { class: "latest", cx: across(last.x), cy: down(last.y), r: 7 }),
    ...[...new Set([first, last])].map(({ x, lap }) =>
      svg("text", { class: "axis", x: Math.max(8, across(x)), y: HEIGHT - 6 }, lap),
    ),
  );
}

/** @param {import("../race/times-to-beat.js").TimesToBeat} toBeat */
function contents({ ownKey, medals, best }) {
  const times = medals ? Object.fromEntries(MEDALS.map((medal) => [medal, medals[medal]])) : {};
  const chart = ask("attempts.chart", { history: read(attemptsRecord(ownKey), ownKey), medals: times });
  const last = chart?.points.at(-1);
  if (!chart || !last) return [h("p", { class: "dim" }, t("attempts-none"))];
  const figures = {
    laps: last.lap,
    last: writeTime(last.time_ms),
    best: writeTime(best?.time_ms ?? chart.best_ms),
  };
  const summary = t("attempts-summary", figures);
  return [picture(chart, summary), h("small", { class: "dim" }, summary, " ", t("attempts-key"))];
}

/** @param {import("../race/times-to-beat.js").TimesToBeat} toBeat */
export function attemptChart(toBeat) {
  const holder = h("section", { class: "stack attempts" });
  toBeat.follow(() => refill(holder, h("h2", {}, t("attempts-heading")), ...contents(toBeat)));
  return holder;
}
