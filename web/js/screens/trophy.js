// /trophy?cup=: a cup's ceremony, or what its trophy still takes.

import { campaignWords } from "../courses/course-name.js";
import { h, inTurn } from "../dom/dom.js";
import { writeTime } from "../engine/engine.js";
import { coursePath, pagePath } from "../navigation/links.js";
import { go } from "../navigation/router.js";
import { GrandPrix } from "../player/grand-prix.js";
import { cabinet, dueCeremony, markShown } from "../player/trophies.js";
import { button, buttonRow } from "../widgets/buttons.js";
import { medalBadge } from "../widgets/medals.js";
import { modeName } from "../widgets/mode-switch.js";
import { trophy, trophyGoal, trophyName } from "../widgets/trophy.js";
import { t } from "../words/i18n.js";
import { showCeremony } from "./campaign/ceremony.js";
import { linkedCup } from "./campaign/linked-cup.js";

/** @type {(course: Game.CourseProgress, mode: string) => string} */
const pathOf = ({ course, scenery }, mode) => coursePath({ course, mode }, { scenery });

/** @type {(course: Game.CourseProgress, mode: string) => HTMLElement} */
const courseRow = (course, mode) =>
  h(
    "li",
    {},
    medalBadge(course.medal, course.assisted),
    h("a", { href: pathOf(course, mode) }, campaignWords("course", course.id).name),
    h("span", { class: "time" }, course.time_ms ? writeTime(course.time_ms) : "–"),
  );

/**
 * Another ceremony if one waits, or else the first course without a medal in this cup or the next.
 * @param {ReturnType<typeof linkedCup>} linked
 */
function onward({ mode, cup, following }) {
  const due = cup.trophy && dueCeremony(cabinet(mode));
  if (due) return button(t("trophy-continue"), () => go(due), { primary: true });
  const next = [...cup.courses, ...(following?.courses ?? [])].find(({ medal }) => !medal);
  if (!next) return null;
  const label = cup.courses.includes(next) ? campaignWords("course", next.id).name : t("trophy-next_cup");
  return button(cup.trophy ? label : t("start"), pathOf(next, mode), { primary: true });
}

/** @param {import("../navigation/router.js").Visit} visit */
export function open({ query }) {
  const linked = linkedCup("trophy", query);
  const { mode, cup } = linked;
  if (cup.due) markShown(mode, cup);
  const next = onward(linked);
  showCeremony("trophy", {
    medal: cup.trophy,
    prize: trophy(cup.trophy, cup),
    occasion: `${campaignWords("cup", cup.id).name} · ${modeName(mode)}`,
    heading: trophyName(cup.trophy),
    details: [
      inTurn(h("ol", { class: "list roll" }, ...cup.courses.map((course) => courseRow(course, mode)))),
      h("p", { class: "dim" }, trophyGoal(cup)),
      buttonRow(
        next,
        button(t("prix"), new GrandPrix(cup, mode).path, { icon: "rivals" }),
        button(t("campaign-heading"), pagePath("campaign", { query: { mode } }), {
          icon: "cup",
          primary: !next,
        }),
      ),
    ],
  });
}
