// What a course is called, on every screen. The server says which player's title applies, if any does.

import { asWritten } from "../dom/dom.js";
import { ask } from "../engine/engine.js";
import { api } from "../network/api.js";
import { lookUp } from "../words/i18n.js";
import { titleOf } from "./course-title.js";

/**
 * @typedef {object} CourseName
 * @property {string} title
 * @property {Server.StoredTitle | null} stored the player's title that this is, if it is one
 * @property {string | null} date on which it was the daily course
 * @property {string} idea what a campaign course teaches
 */

/** A room draws its lobby again on every message, which must not ask the server each time. */
const FRESH_MS = 10_000;

/** The server's last answers. @type {Map<string, Pick<CourseName, "stored" | "date">>} */
const answers = new Map();
/** @type {Map<string, Promise<unknown>>} */
const recentRequests = new Map();

/** @type {(course: string, titleId?: string | null) => string} */
const keyOf = (course, titleId) => `${course} ${titleId ?? ""}`;

/**
 * @param {"cup" | "course"} kind
 * @param {string} id as in game_core/campaign/cups.py
 */
export function campaignWords(kind, id) {
  return { name: lookUp(`campaign-${kind}-${id}`) ?? id, idea: lookUp(`campaign-${kind}-${id}-idea`) ?? "" };
}

/**
 * The name as far as it is known, without waiting.
 * @param {string} course
 * @param {string | null} [titleId] a link's `t`
 * @returns {CourseName}
 */
export function knownCourseName(course, titleId) {
  const campaign = ask("campaign.find", { course });
  const { stored = null, date = null } = answers.get(keyOf(course, titleId)) ?? {};
  const length = ask("course.length", { course });
  return {
    title: titleOf({ title: stored?.title, campaign_id: campaign?.id, date, length }),
    stored,
    date,
    idea: campaign ? campaignWords("course", campaign.id).idea : "",
  };
}

/**
 * The name as the server has it now. Throws a Fault if the server cannot be asked.
 * @param {string} course
 * @param {string | null} [titleId]
 */
export async function fetchCourseName(course, titleId) {
  if (titleId || !ask("campaign.find", { course }))
    answers.set(keyOf(course, titleId), await api("GET", "/course-name", { query: { course, t: titleId } }));
  return knownCourseName(course, titleId);
}

/**
 * An element that shows the title as it is known, and corrects itself when the server answers.
 * @param {string} course
 * @param {string | null} [titleId]
 */
export function courseTitle(course, titleId) {
  const key = keyOf(course, titleId);
  if (!recentRequests.has(key)) {
    // With no answer, the name that is already known stays up.
    const request = fetchCourseName(course, titleId).catch(() => null);
    recentRequests.set(key, request);
    setTimeout(() => recentRequests.delete(key), FRESH_MS);
  }
  const title = asWritten();
  const render = () => title.replaceChildren(knownCourseName(course, titleId).title);
  render();
  recentRequests.get(key)?.then(render);
  return title;
}
