// Names the course that another is a remix of. Only its road is stored, so the name is always today's.

import { fetchCourseName, knownCourseName } from "../courses/course-name.js";
import { asWritten, h, refill } from "../dom/dom.js";
import { coursePath } from "../navigation/links.js";
import { t } from "../words/i18n.js";

/**
 * @param {{course: string, id?: string}} source
 * @param {string} mode of the link, unless the source was published in one
 * @param {boolean} linked
 */
export function remixCredit({ course, id }, mode, linked) {
  const line = h("p", { class: "credit fine dim" });
  /** @param {import("../courses/course-name.js").CourseName} name */
  function render({ title, stored }) {
    const href = coursePath(
      { course, mode: stored?.mode ?? mode },
      { t: stored?.id, scenery: stored?.scenery },
    );
    const name = asWritten(title);
    const by = stored ? [" · ", t("browse-author"), asWritten(stored.author)] : [];
    refill(line, t("course-remix_of"), linked ? h("a", { href, "data-key": "source" }, name) : name, ...by);
  }
  render(knownCourseName(course, id));
  // With no answer, the name that is already known stays up.
  fetchCourseName(course, id).then(render, () => null);
  return line;
}
