// A Journey's 15 stages as a map that is read upwards, and the words for how far a run got.

import { h, svg } from "../../dom/dom.js";
import { writeTime } from "../../engine/engine.js";
import { t } from "../../words/i18n.js";

/** Strokes on a 24-unit square, as icons are. */
const PLACES = {
  harbour: "M12 7v14M8 11h8M4 14q1 7 8 7t8-7M12 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  dunes: "M2 19q6-11 13 0M12 15q5-5 10 2M17 4a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  glacier: "M12 2v20M3.5 7l17 10M3.5 17l17-10M9 4l3 3 3-3M9 20l3-3 3 3",
  shrine: "M2 4q10 3 20 0M4 11h16M7 6v15M17 6v15",
  orbit: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M6 12q-8 7 6 2.5T18 9",
  foundry: "M3 20V11l6 3v-3l6 3V4h5v16z",
};
/** In the map's units. */
const [COLUMN, ROW, RADIUS] = [64, 46, 15];

/** @param {string} place */
export const placeName = (place) => t(`scenery-${/** @type {keyof typeof PLACES} */ (place)}`);

/** @param {number} metres */
export const kilometres = (metres) => t("journey-km", { km: (metres / 1000).toFixed(3) });

/** A run that finished has time left, and any other a distance. @param {Game.Reach} reach */
export const reachText = ({ metres, time_left_ms }) =>
  time_left_ms ? t("journey-left", { time: writeTime(time_left_ms) }) : kilometres(metres);

/** @param {string} ways */
export const arrows = (ways) => ways.replaceAll("l", "↖").replaceAll("r", "↗");

/** @param {string} ways */
const waysText = (ways) =>
  [...ways].map((way) => t(way === "l" ? "journey-gentler" : "journey-harder")).join(", ");

/** @type {(row: number, column: number) => [number, number]} */
const point = (row, column) => [(2.5 + column - row / 2) * COLUMN, (4.4 - row) * ROW];

/** The stage that these ways lead to. @param {string} ways */
const pointAfter = (ways) => point(ways.length, ways.replaceAll("l", "").length);

/** @type {(ways: string, kind: string) => SVGElement} */
function road(ways, kind) {
  const points = Array.from({ length: ways.length + 1 }, (_, row) => pointAfter(ways.slice(0, row)));
  return svg("polyline", { class: kind, points: points.join(" "), pathLength: 1 });
}

/**
 * A stage is named once it has been seen.
 * @param {Game.JourneyJson} journey
 * @param {Game.Progress | null} progress
 * @param {string} [ways] of a run, to draw over the rest
 */
export function journeyMap({ rows }, progress, ways) {
  const seen = ["", ...(progress?.seen ?? [])];
  const known = new Set(seen.map((ways) => String(pointAfter(ways))));
  const taken = new Set([...(ways ?? ""), ""].map((_, row) => String(pointAfter(ways?.slice(0, row) ?? ""))));
  const stages = rows.flatMap((stages, row) => stages.map(({ place }, column) => ({ place, row, column })));
  const forks = stages
    .filter(({ row }) => row < rows.length - 1)
    .map(
      ({ row, column }) => `M${point(row + 1, column)} ${point(row, column)} ${point(row + 1, column + 1)}`,
    );
  const marks = stages.map(({ place, row, column }) => {
    const at = String(point(row, column));
    const kind = !known.has(at) ? "unknown" : taken.has(at) ? "taken" : "seen";
    return svg(
      "g",
      { class: `stage ${kind}`, transform: `translate(${at})` },
      svg("circle", { r: RADIUS }),
      kind !== "unknown" &&
        svg("path", {
          d: PLACES[/** @type {keyof typeof PLACES} */ (place)],
          transform: "scale(.8) translate(-12 -12)",
        }),
      kind === "unknown" ? svg("text", { y: 4 }, "?") : svg("text", { y: RADIUS + 10 }, placeName(place)),
    );
  });
  const label = t("journey-seen", { seen: known.size, stages: stages.length });
  return svg(
    "svg",
    { class: "journey-map", viewBox: `0 0 ${5 * COLUMN} ${5.05 * ROW}`, role: "img", "aria-label": label },
    svg("path", { d: forks.join("") }),
    ...seen.map((ways) => road(ways, "seen")),
    ways && road(ways, "taken"),
    ...marks,
    svg("text", { class: "gentler", x: 0.9 * COLUMN, y: 4.1 * ROW }, `↖ ${t("journey-gentler")}`),
    svg("text", { class: "harder", x: 4.1 * COLUMN, y: 4.1 * ROW }, `${t("journey-harder")} ↗`),
  );
}

/** @param {string} ways */
export const routeArrows = (ways) =>
  h(
    "span",
    { class: "route", role: "img", "aria-label": waysText(ways) || "–" },
    ...[...ways].map((way) => h("span", { class: way === "l" ? "gentler" : "harder" }, arrows(way))),
  );
