// What a published course says for itself: who made it and from what, their words, and their time to beat.

import { asWritten, h, refill } from "../../dom/dom.js";
import { screenSignal } from "../../dom/screen.js";
import { writeGap, writeTime } from "../../engine/engine.js";
import { coursePath, pagePath } from "../../navigation/links.js";
import { Favourites } from "../../player/favourites.js";
import { courseFacts, starButton } from "../../widgets/course-facts.js";
import { remixCredit } from "../../widgets/remix-credit.js";
import { reportButton } from "../../widgets/report.js";
import { t } from "../../words/i18n.js";

/** @typedef {import("../course.js").CourseVisit} CourseVisit */

/** It leads to their other courses. @param {Server.StoredTitle} stored */
export function byline({ author, player_id }) {
  const href = pagePath("courses", { query: { author: player_id } });
  const link = h("a", { href, "data-key": "author" }, asWritten(author));
  return h("p", { class: "dim" }, t("browse-author"), link);
}

/**
 * @param {Game.BoardKey} boardKey
 * @param {Server.Credit} first
 */
function firstCredit({ course, mode }, { id, title, author }) {
  const link = h("a", { href: coursePath({ course, mode }, { t: id }) }, asWritten(title));
  const words = title
    ? [t("course-first_published"), link, " · ", t("browse-author")]
    : [t("course-first_published_by")]; // since taken down
  return h("p", { class: "credit fine dim" }, ...words, asWritten(author));
}

/**
 * Empty until the course's title arrives, and for a course that nobody has published.
 * @param {CourseVisit} visit
 */
export function credits(visit) {
  const { boardKey, toBeat } = visit;
  const holder = h("div", { class: "stack tight optional credits" });
  toBeat.follow(() => {
    const { stored } = visit.name;
    if (holder.dataset.shows === JSON.stringify(stored)) return;
    holder.dataset.shows = JSON.stringify(stored);
    if (!stored) return void refill(holder);
    const { id, description, source, first } = stored;
    const star = starButton(new Favourites(screenSignal()), boardKey.course, t("course-favourite"));
    refill(
      holder,
      h("div", { class: "row" }, courseFacts(stored), star, reportButton("course", id)),
      description && h("p", { class: "description", dir: "auto", translate: "no" }, description),
      source && remixCredit(source, boardKey.mode, true),
      first && firstCredit(boardKey, first),
    );
  });
  return holder;
}

/**
 * The author's time, and how a lap compares with it.
 * @param {CourseVisit} visit
 * @param {number} [lapMs] the player's best if not given
 */
export function authorTime({ toBeat }, lapMs) {
  const holder = h("p", { class: "row callout author-time" });
  toBeat.follow(() => {
    const [lap, own] = [toBeat.ghosts.authorLap, lapMs ?? toBeat.best?.time_ms];
    if (!lap) return void refill(holder);
    const gap = own === undefined ? 0 : own - lap.time_ms;
    const verdict = gap < 0 ? t("course-author_beaten", { gap: writeGap(gap) }) : writeGap(gap);
    refill(
      holder,
      h("span", { class: "dim" }, t("course-author_time")),
      h("span", { class: "time" }, writeTime(lap.time_ms)),
      gap !== 0 && h("span", { class: gap < 0 ? "ahead" : "behind" }, verdict),
    );
  });
  return holder;
}
