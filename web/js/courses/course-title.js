// The words that a course goes by. They need no Python, so the loading screen has them too.

import { language, lookUp, t } from "../words/i18n.js";

/** The server's day, which is the UTC one wherever the player is. @param {string} date */
export const writeDay = (date) =>
  new Date(date).toLocaleDateString(language(), { dateStyle: "long", timeZone: "UTC" });

/**
 * A player's title, or else the course's name in the campaign, its date as a daily course, or its length.
 * @param {{title?: string | null, campaign_id?: string | null, date: string | null, length: number}} course
 */
export const titleOf = ({ title, campaign_id, date, length }) =>
  title ??
  lookUp(`campaign-course-${campaign_id}`) ??
  (date ? t("course-daily", { date: writeDay(date) }) : t("course-untitled", { length }));
