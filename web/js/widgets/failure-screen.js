// The screen for an address that cannot be opened. It says why, and offers ways on.

import { h } from "../dom/dom.js";
import { pagePath } from "../navigation/links.js";
import { go } from "../navigation/router.js";
import { explain, Fault } from "../words/fault.js";
import { t } from "../words/i18n.js";
import { button } from "./buttons.js";
import { courseChoices, isUnclearLink } from "./course-choices.js";
import { showNotice } from "./page.js";

/** @param {unknown} error */
export function showFailure(error) {
  const unclear = isUnclearLink(error);
  const lasting = unclear || (error instanceof Fault && error.code === "no_server");
  showNotice("error", () => [
    h("h1", {}, t(unclear ? "link-which_course" : "failure-heading")),
    unclear ? courseChoices(error, go) : h("p", { role: "alert" }, explain(error)),
    h(
      "div",
      { class: "row" },
      button(t("home"), pagePath("title"), { primary: !unclear }),
      !lasting && button(t("retry"), () => location.reload()),
    ),
  ]);
}
