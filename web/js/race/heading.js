// What a course is called. Digits have no name of their own: a link selects one player's title for them,
// and the campaign names its own.

import { ask } from "../engine.js";
import { language, translator } from "../i18n.js";
import { api } from "../network/api.js";
import strings from "../strings/race.js";

const t = translator(strings);

export class Heading {
  /** The id of the stored title that is showing, if one is. @type {string | null} */
  storedId = null;

  /**
   * @param {string} course
   * @param {string | null} id of a stored title
   * @param {string | undefined} given by the page that led here, as the daily course's date is
   * @param {() => void} changed
   */
  constructor(course, id, given, changed) {
    /** @type {{name: Record<string, string>, idea: Record<string, string>, next: string | null} | null} */
    const known = ask("campaign.find", { course });
    this.title = given ?? known?.name[language()] ?? t("course.untitled", { length: course.length });
    this.byline = known?.idea[language()] ?? "";
    /** The campaign's following course. */
    this.next = known?.next ?? null;
    if (id) this.#fetchTitle(id, course).then(changed);
  }

  /**
   * @param {string} id
   * @param {string} course
   */
  async #fetchTitle(id, course) {
    const stored = await api("GET", `/courses/${encodeURIComponent(id)}`).catch(() => null);
    if (stored?.course !== course) return;
    this.storedId = id;
    this.title = stored.title;
    this.byline = t("course.by", { name: stored.author });
  }
}
