// What the tables of a Grand Prix and of the ranking share.

import { h } from "../../dom/dom.js";
import { medalBadge } from "../../widgets/medals.js";
import { t } from "../../words/i18n.js";

/** @param {string} medal */
export function runnerLabel(medal) {
  const badge = medalBadge(medal);
  badge.setAttribute("aria-hidden", "true");
  const name = t(`ghost-${/** @type {import("../../race/medal-runners.js").Medal} */ (medal)}`);
  return h("span", { class: "line entrant" }, badge, name);
}

/** @type {(place: number, own: boolean, name: Element, ...cells: Element[]) => HTMLElement} */
export const pointsRow = (place, own, name, ...cells) =>
  h("tr", { "aria-current": own || null }, h("td", {}, place), h("th", { scope: "row" }, name), ...cells);

/**
 * @param {string} kind a class
 * @param {string} figure the heading of the column before the points
 * @param {HTMLElement[]} rows
 */
export function pointsTable(kind, figure, rows) {
  const headings = [t("prix-place_heading"), t("prix-who"), figure, t("prix-points")];
  const head = h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text)));
  return h("table", { class: `points ${kind}` }, h("thead", {}, head), h("tbody", {}, ...rows));
}
