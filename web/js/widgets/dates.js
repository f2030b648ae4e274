// Moments, in the viewer's own zone and language.

import { h } from "../dom/dom.js";
import { language } from "../words/i18n.js";

/** @param {string | number} moment in ISO 8601, or Unix milliseconds */
export const longDate = (moment) =>
  new Date(moment).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

/** The day that a lap was posted, with the year if it is not this one. @param {string} moment in ISO 8601 */
export function postedDate(moment) {
  const date = new Date(moment);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const day = date.toLocaleDateString(language(), { year, month: "short", day: "numeric" });
  return h("time", { class: "dim", datetime: moment, title: longDate(moment) }, day);
}
