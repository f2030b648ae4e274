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

/** @param {string[]} figures the columns after the place and the name */
export function headings(...figures) {
  const cells = [t("prix-place_heading"), t("prix-who"), ...figures].map((text) =>
    h("th", { scope: "col" }, text),
  );
  return h("thead", {}, h("tr", {}, ...cells));
}
