// One cup on the campaign's page: its trophy, its Grand Prix and its courses.

import { campaignWords } from "../../courses/course-name.js";
import { h } from "../../dom/dom.js";
import { icon } from "../../dom/icon.js";
import { coursePath, pagePath } from "../../navigation/links.js";
import { GrandPrix } from "../../player/grand-prix.js";
import { courseCard } from "../../widgets/course-card.js";
import { withAssists } from "../../widgets/medals.js";
import { trophy, trophyGoal, trophyName } from "../../widgets/trophy.js";
import { t } from "../../words/i18n.js";
import { placeName } from "../grand-prix/standings.js";

/** @type {(entry: Game.CourseProgress, mode: string) => HTMLElement} */
export function campaignCard({ id, course, scenery, time_ms, medal, assisted }, mode) {
  const { name, idea } = campaignWords("course", id);
  const href = coursePath({ course, mode }, { scenery });
  const card = { href, course, title: name, note: idea, medal, assisted };
  return courseCard({ ...card, times: [[t(assisted ? "assists-best" : "card-best"), time_ms]] });
}

/** The way into a cup. It says which race is next, and the best place so far. @param {GrandPrix} prix */
function prixBanner(prix) {
  const { places, over, best_place, best_assisted } = prix.state();
  const next = places.length > 0 && !over && t("prix-next", { race: places.length + 1 });
  const best = best_place && withAssists(t("prix-best", { place: placeName(best_place) }), best_assisted);
  return h(
    "a",
    { class: "button prix-banner", href: prix.path, "data-key": prix.path },
    icon("rivals"),
    h(
      "span",
      { class: "words" },
      h("strong", {}, [t("prix"), next, best].filter(Boolean).join(" · ")),
      h("small", {}, t("prix-pitch", { races: prix.cup.courses.length })),
    ),
    icon("right"),
  );
}

/**
 * @param {Game.CupProgress} cup
 * @param {string} mode
 */
export function cupSection(cup, mode) {
  const { name, idea } = campaignWords("cup", cup.id);
  const href = pagePath("trophy", { query: { cup: cup.id, mode } });
  const won = cup.courses.filter(({ medal }) => medal).length;
  const label = `${name}: ${trophyName(cup.trophy)}`;
  return h(
    "section",
    { class: "stack cup" },
    h(
      "header",
      { class: "row" },
      h("a", { href, "data-key": href }, trophy(cup.trophy, { label, assisted: cup.assisted })),
      h(
        "div",
        { class: "words" },
        h("h2", {}, name),
        h("p", { class: "dim" }, idea),
        h(
          "small",
          {},
          h("span", { class: "time" }, t("campaign-won", { won, of: cup.courses.length })),
          " · ",
          trophyGoal(cup),
        ),
      ),
    ),
    prixBanner(new GrandPrix(cup, mode)),
    h("ol", { class: "cards" }, ...cup.courses.map((course) => campaignCard(course, mode))),
  );
}
