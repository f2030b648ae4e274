// Medals. Each has its own number of chevrons, so they differ by more than colour.

import { h, refill, svg } from "../dom/dom.js";
import { writeTime } from "../engine/engine.js";
import { MEDALS } from "../generated/constants.js";
import { hasServer } from "../hosting/site.js";
import { medalRank } from "../player/bests.js";
import { t } from "../words/i18n.js";

const MARKS = [
  "m8 14 4-4 4 4",
  "m8 12 4-4 4 4m-8 4.5 4-4 4 4",
  "m8 10 4-3.5 4 3.5m-8 3.5 4-3.5 4 3.5M8 17l4-3.5 4 3.5",
  "m12 5.5 1.8 4.7 4.7 1.8-4.7 1.8-1.8 4.7-1.8-4.7L5.5 12l4.7-1.8z",
];

/** Its chevrons, as a path on a 24-unit square. @param {string | null | undefined} medal */
export const medalMark = (medal) => MARKS[medalRank(medal)];

/** @param {string | null | undefined} medal */
export const medalName = (medal) =>
  t(`medal-${/** @type {(typeof MEDALS)[number] | null} */ (medal) ?? "none"}`);

/** @type {(name: string, assisted?: boolean) => string} */
export const withAssists = (name, assisted) => (assisted ? t("assists-marked", { name }) : name);

/** A plus in a ring, on whatever has been won only with assists. @param {string} transform places it */
export const assistMark = (transform) =>
  svg(
    "g",
    { class: "assist-mark", transform },
    svg("title", {}, t("assists-mark")),
    svg("circle", { r: 4.5 }),
    svg("path", { d: "M-2.5 0h5M0-2.5v5" }),
  );

/** @type {(medal: string | null | undefined, assisted?: boolean) => SVGElement} no medal draws an empty setting */
export function medalBadge(medal, assisted) {
  const label = withAssists(medalName(medal), assisted);
  return svg(
    "svg",
    { class: `medal ${medal ?? "none"}`, viewBox: "0 0 24 24", role: "img", "aria-label": label },
    svg("path", { class: "face", d: "m12 1 9.5 5.5v11L12 23l-9.5-5.5v-11z" }),
    svg("path", { class: "mark", d: medalMark(medal) }),
    assisted && assistMark("translate(19 19)"),
  );
}

/**
 * The four times to beat, with those already won ticked off.
 * @param {import("../race/times-to-beat.js").TimesToBeat} toBeat
 */
export function medalTimes(toBeat) {
  const holder = h("div");
  toBeat.follow(() => {
    const { medals } = toBeat;
    if (!medals && !hasServer) return holder;
    if (!medals)
      return refill(
        holder,
        h("p", { class: "line tight medals dim" }, toBeat.medalTrouble || t("medal-working")),
      );
    const { any: held, unassisted } = toBeat.heldRanks;
    const items = MEDALS.map((medal, rank) =>
      h(
        "li",
        { class: rank <= held && "won" },
        medalBadge(medal, unassisted < rank && rank <= held),
        h("span", { class: "time" }, writeTime(medals[medal])),
        h("small", {}, rank <= held ? t("medal-won") : medalName(medal)),
      ),
    );
    const note = medals.provisional && h("small", { class: "dim" }, t("medal-provisional"));
    return refill(holder, h("ul", { class: "line tight medals" }, ...items), note);
  });
  return holder;
}
