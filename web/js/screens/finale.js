// /finale: the end of the campaign, for a player who holds every cup's trophy, and then the credits.

import { campaignWords } from "../courses/course-name.js";
import { h, inTurn } from "../dom/dom.js";
import { writeTime } from "../engine/engine.js";
import { pagePath } from "../navigation/links.js";
import { pageMode } from "../player/default-mode.js";
import { cabinet, markShown } from "../player/trophies.js";
import { button, buttonRow } from "../widgets/buttons.js";
import { modeName } from "../widgets/mode-switch.js";
import { trophy, trophyGoal, trophyName } from "../widgets/trophy.js";
import { t } from "../words/i18n.js";
import { showCeremony } from "./campaign/ceremony.js";

/** @param {Game.CupProgress} cup */
const onShelf = (cup) =>
  h("li", {}, trophy(cup.trophy, cup), h("small", {}, campaignWords("cup", cup.id).name));

/** @param {import("../navigation/router.js").Visit} visit */
export function open({ query }) {
  const { mode, cups, whole } = cabinet(pageMode("finale", query));
  if (whole.due) markShown(mode, whole);
  const raced = whole.courses.filter(({ time_ms }) => time_ms !== null);
  const figures = { courses: raced.length, time: writeTime(whole.total_ms) };
  showCeremony("finale", {
    medal: whole.trophy,
    prize: trophy(whole.trophy, { winged: true, assisted: whole.assisted }),
    occasion: `${modeName(mode)} · ${trophyName(whole.trophy)}`,
    heading: t(whole.trophy ? "finale-heading" : "finale-ahead"),
    details: [
      inTurn(h("ol", { class: "fives shelf" }, ...cups.filter(({ classic }) => !classic).map(onShelf))),
      whole.trophy && h("p", {}, t("finale-total", figures)),
      h("p", { class: "dim" }, trophyGoal(whole)),
      buttonRow(
        button(t("credits"), pagePath("credits", { query: { mode } }), { primary: true }),
        button(t("ranking-heading"), pagePath("ranking", { query: { mode } }), { icon: "crown" }),
        button(t("campaign-heading"), pagePath("campaign", { query: { mode } }), { icon: "cup" }),
      ),
    ],
  });
}
