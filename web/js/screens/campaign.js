// /campaign: the cups with their trophies, and then the classic cups. None of it needs a network.

import { h, refill } from "../dom/dom.js";
import { pagePath } from "../navigation/links.js";
import { rewriteAddress } from "../navigation/router.js";
import { playerEvents } from "../network/player.js";
import { currentOwner } from "../network/player-storage.js";
import { pageMode } from "../player/default-mode.js";
import { syncWithServer } from "../player/sync.js";
import { cabinet, dueCeremony } from "../player/trophies.js";
import { button } from "../widgets/buttons.js";
import { modeSwitch } from "../widgets/mode-switch.js";
import { showPage, topBar } from "../widgets/page.js";
import { trophy, trophyName } from "../widgets/trophy.js";
import { t } from "../words/i18n.js";
import { cupSection } from "./campaign/cup-section.js";

/** The campaign's own trophy, any ceremony that waits, and the ranking. @param {Game.Cabinet} held */
function overview(held) {
  const { mode, whole } = held;
  const due = dueCeremony(held);
  const won = whole.courses.filter(({ medal }) => medal).length;
  const label = `${t("finale")}: ${trophyName(whole.trophy)}`;
  return h(
    "section",
    { class: "panel overview" },
    h("a", { href: pagePath("finale", { query: { mode } }) }, trophy(whole.trophy, { winged: true, label })),
    h(
      "div",
      { class: "words" },
      h("p", { class: "day" }, t("campaign-won", { won, of: whole.courses.length })),
      h("small", { class: "dim" }, t("trophy-rule")),
    ),
    h(
      "div",
      { class: "row spread" },
      due && button(t("trophy-collect"), due, { primary: true }),
      button(t("ranking-heading"), pagePath("ranking", { query: { mode } }), { icon: "crown" }),
      button(t("credits"), pagePath("credits", { query: { mode } })),
    ),
  );
}

const classicHeading = () =>
  h(
    "header",
    { class: "classic-heading" },
    h("h2", {}, t("campaign-classic")),
    h("p", { class: "dim" }, t("campaign-classic_note")),
  );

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
    /** @param {boolean} classic */
    const sections = (classic) =>
      held.cups.filter((cup) => cup.classic === classic).map((cup) => cupSection(cup, held.mode));
    return refill(holder, overview(held), ...sections(false), classicHeading(), ...sections(true));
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
