// /credits: where the game's ideas and parts came from, one after another over the demo lap.

import { h, inTurn } from "../dom/dom.js";
import { pagePath } from "../navigation/links.js";
import { button } from "../widgets/buttons.js";
import { showPage, topBar } from "../widgets/page.js";
import { t } from "../words/i18n.js";

const PARTS = /** @type {const} */ (["running", "laser", "python", "typeface", "own"]);

/** @param {(typeof PARTS)[number]} part */
const credit = (part) =>
  h("li", {}, h("h2", {}, t(`credits-${part}`)), h("p", {}, t(`credits-${part}-text`)));

/** @param {import("../navigation/router.js").Visit} visit */
export function open({ query }) {
  const mode = query.get("mode");
  showPage("credits", () => [
    topBar(t("credits")),
    inTurn(
      h(
        "ol",
        { class: "credit-roll" },
        ...PARTS.map(credit),
        h("li", {}, h("p", { class: "thanks" }, t("credits-thanks"))),
      ),
    ),
    h(
      "div",
      { class: "row afterwards" },
      button(t("campaign-heading"), pagePath("campaign", { query: { mode } }), { icon: "cup" }),
      button(t("credits-daily"), pagePath("daily", { query: { mode } }), { icon: "day" }),
      button(t("credits-build"), pagePath("editor"), { icon: "edit" }),
    ),
  ]);
}
