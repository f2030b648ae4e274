// For the results of a campaign course: how near its cup's next trophy is, and the way to one that is won.

import { campaignWords } from "../courses/course-name.js";
import { h } from "../dom/dom.js";
import { pagePath } from "../navigation/links.js";
import { cabinet } from "../player/trophies.js";
import { t } from "../words/i18n.js";
import { medalBadge } from "./medals.js";
import { trophy, trophyGoal, trophyName } from "./trophy.js";

/** @param {{course: string, mode: string}} boardKey */
export function cupProgress({ course, mode }) {
  const cup = cabinet(mode).cups.find(({ courses }) => courses.some((each) => each.course === course));
  if (!cup) return null;
  const line = h(
    "a",
    { class: "line cup-progress", href: pagePath("campaign", { query: { mode } }) },
    trophy(cup.trophy, cup),
    h(
      "span",
      { class: "words" },
      h("strong", {}, campaignWords("cup", cup.id).name),
      h("small", {}, cup.due ? trophyName(cup.trophy) : trophyGoal(cup)),
    ),
    h("span", { class: "held" }, ...cup.courses.map(({ medal, assisted }) => medalBadge(medal, assisted))),
  );
  const path = pagePath("trophy", { query: { cup: cup.id, mode } });
  // A trophy can be won before the cup's last course, and its ceremony does not come between the two.
  const following = cup.courses[cup.courses.findIndex((each) => each.course === course) + 1];
  const goesOn = following && following.time_ms === null;
  return { line, onward: cup.due && !goesOn ? { label: t("trophy-collect"), path } : null };
}
