// A trophy. Its bowl bears its medal's chevrons, so trophies differ by more than colour.

import { svg } from "../dom/dom.js";
import { t } from "../words/i18n.js";
import { assistMark, medalMark, medalName, withAssists } from "./medals.js";

const HANDLES = "M28 24H9q0 29 27 33M92 24h19q0 29-27 33";
const WINGS = "M30 22 2 6l5 19 9 3-7 4 7 12 8 1-4 5 16 10M90 22l28-16-5 19-9 3 7 4-7 12-8 1 4 5-16 10";
const CUP = "M23 12h74v7h-4q0 46-27 57v14l12 10H42l12-10V76Q27 65 27 19h-4z";
const SHADE = "M78 19h15q0 46-27 57v14l12 10H66l-5-10V75q17-15 17-56z";
const GLEAM = "M34 24h6q0 24 7 38-12-10-13-38z";
const PLINTH = "M34 100h52l5 20H29z";

/** @param {string | null} medal */
export const trophyName = (medal) =>
  medal ? t("trophy-name", { medal: medalName(medal) }) : t("trophy-none");

/**
 * @param {string | null} medal none draws an outline
 * @param {{winged?: boolean, label?: string, assisted?: boolean}} [look] wings are for the whole campaign and for a Grand Prix
 */
export function trophy(medal, { winged = false, label = trophyName(medal), assisted } = {}) {
  const name = withAssists(label, assisted);
  return svg(
    "svg",
    { class: `trophy ${medal ?? "none"}`, viewBox: "0 0 120 124", role: "img", "aria-label": name },
    svg("path", winged ? { class: "metal", d: WINGS } : { class: "handles", d: HANDLES }),
    svg("path", { class: "metal", d: CUP }),
    svg("path", { class: "plinth", d: PLINTH }),
    medal &&
      svg(
        "g",
        {},
        svg("path", { class: "shade", d: SHADE }),
        svg("path", { class: "gleam", d: `${GLEAM}M23 12h74v2H23z` }),
        svg("path", { class: "metal", d: "M46 107h28v6H46z" }),
        svg("path", { class: "mark", d: medalMark(medal), transform: "translate(32.4 15) scale(2.3)" }),
      ),
    assisted && assistMark("translate(94 106) scale(2.4)"),
  );
}

/** What the next trophy up takes. @param {Game.CupProgress} cup */
export function trophyGoal({ goal }) {
  return goal ? t("trophy-goal", { medal: medalName(goal.medal), lacking: goal.lacking }) : t("trophy-top");
}
