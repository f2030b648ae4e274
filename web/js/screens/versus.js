// /versus: two players on one screen. This is where they join and choose what to race.

import { campaignWords } from "../courses/course-name.js";
import { h, refill } from "../dom/dom.js";
import { toast } from "../dom/toast.js";
import { ask } from "../engine/engine.js";
import { button, buttonRow, choice } from "../widgets/buttons.js";
import { courseTile } from "../widgets/course-choices.js";
import { openDialog } from "../widgets/dialog.js";
import { modeOptions } from "../widgets/mode-switch.js";
import { showPage, topBar } from "../widgets/page.js";
import { t } from "../words/i18n.js";
import { pickCourse } from "./room/course-picker.js";
import { roundCourse } from "./room/parts.js";
import { changePlayer, Match, players } from "./versus/match.js";
import { playerCard } from "./versus/player-card.js";
import { race } from "./versus/race.js";
import { runningScore } from "./versus/result.js";

/** @param {(chosen: {cup: Game.CampaignCup}) => void} choose */
function pickCup(choose) {
  const tiles = ask("campaign.cups").map((cup) =>
    courseTile(cup.courses[0].course, campaignWords("cup", cup.id).name, () => {
      dialog.close();
      choose({ cup });
    }),
  );
  const dialog = openDialog(t("versus-choose_cup"), h("div", { class: "course-tiles" }, ...tiles));
  dialog.classList.add("room-picker");
}

/** @param {Match} match */
function showLobby(match) {
  const [road, score] = [h("div", { class: "panel versus-road" }), h("div", { class: "line" })];

  function start() {
    if (match.seats.full) race(match, () => showLobby(match));
    else toast(t("versus-join_first"));
  }

  /** @type {Match["choose"]} */
  function choose(chosen) {
    match.choose(chosen);
    render();
  }

  function resetScore() {
    for (const seat of [0, 1]) changePlayer(seat, { wins: 0 });
    render();
  }

  function render() {
    const won = ask("versus.tallies", { races: match.races }).map(({ won }) => won);
    refill(
      road,
      roundCourse(
        match.course,
        match.cup ? match.stage(match.next + 1) : "",
        match.next > 0 && won.join(" – "),
      ),
      buttonRow(
        button(t("room-choose_course"), () => pickCourse(choose), { icon: "road" }),
        button(t("versus-choose_cup"), () => pickCup(choose), { icon: "cup" }),
      ),
      choice(t("mode"), modeOptions(), match.mode, (mode) => mode !== match.mode && choose({ mode })),
      button(t("start"), start, { primary: true, action: "start" }),
    );
    const scored = players().some(({ wins }) => wins);
    refill(
      score,
      runningScore(),
      scored && button(t("versus-reset"), resetScore, { icon: "restart", bare: true }),
    );
  }

  function build() {
    render();
    const cards = h("div", { class: "versus-cards" }, ...[0, 1].map((seat) => playerCard(seat, match.seats)));
    return [topBar(t("versus"), score), cards, road, h("p", { class: "dim fine" }, t("versus-rules"))];
  }
  showPage("versus", build, { start });
}

/** @param {import("../navigation/router.js").Visit} visit */
export function open(visit) {
  showLobby(new Match(visit));
}
