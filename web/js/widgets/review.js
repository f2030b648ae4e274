// Where a lap's time went against a ghost: a chart, the same on the map, and one sentence of advice.

import { h, svg } from "../dom/dom.js";
import { ask, writeGap, writeTime } from "../engine/engine.js";
import { t } from "../words/i18n.js";
import { cornerPin, courseMap } from "./course-map.js";
import { pointAt, polyline } from "./map-drawing.js";

const WIDTH = 300;
const HEIGHT = 96;
const PADDING = 16;
const MOST_LABELS = 12;
const LEAST_SCALE_MS = 10; // keeps a level lap's line off the chart's top edge
/** @type {Game.Advice["fault"][]} */
const OF_THE_WHOLE_LAP = ["slower", "never_fired", "never_locked"];

/** The most that the lap was ahead, if it finished ahead or was never behind; or else behind. @param {number[]} gaps */
function scale(gaps) {
  const [lost, gained] = [Math.max(...gaps), -Math.min(...gaps)];
  if (lost > 0 && (gaps.at(-1) ?? 0) >= 0) return t("review-lost", { gap: writeGap(lost) });
  return gained > 0 ? t("review-gained", { gap: writeTime(gained) }) : t("review-level");
}

/**
 * The gap along the lap. Upwards is time lost.
 * @param {number[]} gaps
 * @param {Game.Corner[]} corners
 */
function chart(gaps, corners) {
  const [least, most] = [Math.min(...gaps), Math.max(...gaps, LEAST_SCALE_MS)];
  /** @param {number} gap */
  const y = (gap) => PADDING + ((most - gap) / (most - least)) * (HEIGHT - 2 * PADDING);
  /** @param {(gap: number) => number} clip */
  const line = (clip) =>
    polyline(gaps.map((gap, step) => [(step / (gaps.length - 1)) * WIDTH, y(clip(gap))]));
  const base = `${WIDTH},${y(0)} 0,${y(0)}`;
  const every = Math.ceil(corners.length / MOST_LABELS);
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": t("review-chart") },
    svg("polygon", { class: "lost", points: `${line((gap) => Math.max(gap, 0))} ${base}` }),
    svg("polygon", { class: "gained", points: `${line((gap) => Math.min(gap, 0))} ${base}` }),
    svg("polyline", { class: "zero", points: base }),
    svg("polyline", { class: "gap", points: line((gap) => gap) }),
    svg("text", { x: 0, y: 10 }, scale(gaps)),
    ...corners.flatMap(({ at }, index) =>
      index % every ? [] : [svg("text", { class: "corner", x: at * WIDTH, y: HEIGHT - 2 }, index + 1)],
    ),
  );
}

/**
 * The road, thick and red where the gap grew fastest, and thin and green where it shrank.
 * @param {import("./course-map.js").Point[]} points
 * @param {number[]} gaps
 */
function losses(points, gaps) {
  const changes = gaps.slice(1).map((gap, step) => gap - (gaps[step] ?? 0));
  const largest = Math.max(...changes.map(Math.abs), 1);
  const perStep = (points.length - 1) / changes.length;
  return changes.flatMap((change, step) => {
    if (Math.abs(change) < largest / 4) return [];
    const section = points.slice(Math.floor(step * perStep), Math.ceil((step + 1) * perStep) + 1);
    const width = change > 0 ? 3 + (6 * change) / largest : 3;
    return [
      svg("polyline", {
        class: change > 0 ? "lost" : "gained",
        points: polyline(section),
        "stroke-width": width,
      }),
    ];
  });
}

/**
 * Where the mistake began, with its corner's number if it has one.
 * @param {import("./course-map.js").Point[]} points
 * @param {Game.Advice | null} advice
 */
function advicePin(points, advice) {
  if (!advice || OF_THE_WHOLE_LAP.includes(advice.fault)) return [];
  return [cornerPin(pointAt(points, advice.at), advice.corner === null ? "!" : advice.corner + 1)];
}

/**
 * @param {Game.Advice} advice
 * @param {Game.Corner[]} corners
 */
function place({ corner, corners_before }, corners) {
  if (corner !== null) return t(`advice-in_${corners[corner]?.side}`, { number: corner + 1 });
  if (corners_before) return t("advice-after_corner", { number: corners_before });
  return t(corners.length ? "advice-on_first_straight" : "advice-on_straight");
}

/**
 * The coach's advice as one sentence: the fault, its place, its cost and what to try.
 * @param {Game.Advice | null} advice
 * @param {Game.Corner[]} corners
 */
function adviceSentence(advice, corners) {
  if (!advice) return t("advice-none");
  return t(`advice-${advice.fault}`, { where: place(advice, corners), cost: writeTime(advice.cost_ms) });
}

/**
 * @param {Game.Run} lap
 * @param {import("../race/ghosts.js").Ghost[]} ghosts at least one
 */
export function review(lap, ghosts) {
  const { ghost, gaps, advice } = ask("review.compare", { lap, ghosts: ghosts.map(({ run }) => run) });
  const corners = ask("course.corners", { course: lap.course });
  const map = courseMap(lap.course, (points) => [...losses(points, gaps), ...advicePin(points, advice)]);
  return h(
    "div",
    { class: "stack tight review" },
    h(
      "h2",
      { translate: "no" },
      t("review-against", { name: ghosts[ghost]?.name, gap: writeGap(gaps.at(-1) ?? 0) }),
    ),
    h("div", { class: "figures" }, chart(gaps, corners), map),
    h("p", { class: "callout" }, adviceSentence(advice, corners)),
  );
}
