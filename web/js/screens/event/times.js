// An event's dates in the viewer's own time zone, and the time left until one.

import { language, t } from "../../words/i18n.js";

const DAY_S = 86_400;
const WEEK_MS = 7 * DAY_S * 1000;

/** @param {string} moment in ISO 8601 */
export function writeMoment(moment) {
  const date = new Date(moment);
  return date.toLocaleString(language(), {
    year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    month: "short",
    day: "numeric",
    weekday: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

/** @param {number} seconds */
export function writeCountdown(seconds) {
  const whole = Math.ceil(seconds);
  const days = Math.floor(whole / DAY_S);
  const clock = new Date((whole % DAY_S) * 1000).toISOString().slice(11, 19);
  return days ? t("event-days_left", { days, clock }) : clock;
}

/** As a `datetime-local` field holds it. @param {Date} date */
export const fieldValue = (date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/**
 * A field's value in ISO 8601. An hour that the clocks skip is kept as it was typed, with the offset from before.
 * @param {string} value
 */
export function fieldMoment(value) {
  const ahead = Date.parse(`${value}Z`) - Date.parse(value);
  return `${value}${ahead < 0 ? "-" : "+"}${new Date(Math.abs(ahead) || 0).toISOString().slice(11, 16)}`;
}

/**
 * The field's value for a moment: as it was typed, if that was in this zone.
 * @param {string} moment
 * @param {string | null} typed
 */
export const typedValue = (moment, typed) =>
  typed && Date.parse(typed) === Date.parse(moment) ? typed : fieldValue(new Date(moment));

/** It counts by the calendar, so no change of the clocks moves the time of day. @param {string} value of a field */
export const weekAfter = (value) => new Date(Date.parse(`${value}Z`) + WEEK_MS).toISOString().slice(0, 16);

export const zoneNote = () => t("event-zone", { zone: Intl.DateTimeFormat().resolvedOptions().timeZone });
