// /campaign: the cups with their trophies, and then the classic cups. None of it needs a network.

import { campaignWords } from "../courses/course-name.js";
import { h, refill } from "../dom/dom.js";
import { ask } from "../engine/engine.js";
import { LASER_RUN } from "../generated/constants.js";
import { coursePath, pagePath } from "../navigation/links.js";
import { rewriteAddress } from "../navigation/router.js";
import { playerEvents } from "../network/player.js";
import { pageMode } from "../player/default-mode.js";
import { syncWithServer } from "../player/sync.js";
import { cabinet, dueCeremony } from "../player/trophies.js";
import { currentOwner } from "../saved/records.js";
import { button } from "../widgets/buttons.js";
import { fold } from "../widgets/fold.js";
import { modeSwitch } from "../widgets/mode-switch.js";
import { showPage, topBar } from "../widgets/page.js";
import { trophy, trophyName } from "../widgets/trophy.js";
import { t } from "../words/i18n.js";
import { cupSection } from "./campaign/cup-section.js";

/** The campaign's own trophy, and any ceremony that waits. @param {Game.Cabinet} held */
function overview(held) {
  const { mode, whole } = held;
  const due = dueCeremony(held);
  const won = whole.courses.filter(({ medal }) => medal).length;
  const label = `${t("finale")}: ${trophyName(whole.trophy)}`;
  const prize = trophy(whole.trophy, { winged: true, label, assisted: whole.assisted });
  return h(
    "section",
    { class: "panel row overview" },
    h("a", { href: pagePath("finale", { query: { mode } }) }, prize),
    h(
      "div",
      { class: "words" },
      h("p", { class: "day" }, t("campaign-won", { won, of: whole.courses.length })),
      h("small", { class: "dim" }, t("trophy-rule")),
    ),
    due && button(t("trophy-collect"), due, { primary: true }),
  );
}

/** What follows the campaign's own cups. @param {Game.Cabinet} held */
function extras({ mode, cups }) {
  const classics = cups.filter((cup) => cup.classic);
  const begun = classics.some((cup) => cup.total_ms > 0);
  const lesson = ask("campaign.first_contact");
  const lessonPath = coursePath({ course: lesson.course, mode }, { scenery: lesson.scenery });
  return [
    fold(
      { name: "classic", label: t("campaign-classic"), open: begun },
      h("p", { class: "dim" }, t("campaign-classic_note")),
      ...classics.map((cup) => cupSection(cup, mode)),
    ),
    h(
      "div",
      { class: "row" },
      button(t("ranking-heading"), pagePath("ranking", { query: { mode } }), { icon: "crown" }),
      mode === LASER_RUN && button(campaignWords("course", lesson.id).name, lessonPath),
      button(t("credits"), pagePath("credits", { query: { mode } })),
    ),
  ];
}

/** @param {import("../navigation/router.js").Visit} visit */
export function open({ query, signal }) {
  let mode = pageMode("campaign", query);
  const holder = h("div", { class: "stack cups" });
  let shown = "";
  function render() {
    const held = cabinet(mode);
    const news = JSON.stringify([held, currentOwner()]);
    if (signal.aborted || news === shown) return holder;
    shown = news;
    const cups = held.cups.filter((cup) => !cup.classic).map((cup) => cupSection(cup, held.mode));
    return refill(holder, overview(held), ...cups, ...extras(held));
  }
  /** @param {string} chosen */
  function switchTo(chosen) {
    mode = chosen;
    rewriteAddress(pagePath("campaign", { query: { mode } }));
    render();
  }
  const modes = modeSwitch(mode, switchTo);
  showPage("campaign", () => [topBar(t("campaign-heading"), modes), render()]);
  function update() {
    render();
    syncWithServer().then(render);
  }
  syncWithServer().then(render);
  playerEvents.addEventListener("change", update, { signal });
}
