// The end of a Grand Prix: a prize in the metal of the best runner beaten, and the final standings.

import { campaignWords } from "../../courses/course-name.js";
import { h } from "../../dom/dom.js";
import { pagePath } from "../../navigation/links.js";
import { go } from "../../navigation/router.js";
import { cabinet, dueCeremony } from "../../player/trophies.js";
import { button, buttonRow } from "../../widgets/buttons.js";
import { medalName } from "../../widgets/medals.js";
import { trophy } from "../../widgets/trophy.js";
import { t } from "../../words/i18n.js";
import { showCeremony } from "../campaign/ceremony.js";
import { placeName, standingsTable } from "./standings.js";

/** @param {import("../../player/grand-prix.js").GrandPrix} prix */
export function showEnding(prix) {
  const { place, standings, prize: medal, assisted } = prix.state();
  const due = dueCeremony(cabinet(prix.mode));
  const campaign = pagePath("campaign", { query: { mode: prix.mode } });
  function again() {
    prix.startAfresh();
    go(prix.path);
  }
  showCeremony("prix-ending", {
    medal,
    prize: trophy(medal, { winged: true, label: placeName(place), assisted }),
    occasion: t("prix-of", { cup: campaignWords("cup", prix.cup.id).name }),
    heading: place === 1 ? t("prix-champion") : t("prix-overall", { place: placeName(place) }),
    details: [
      standingsTable(standings),
      h("p", { class: "dim" }, medal ? t("prix-prize", { medal: medalName(medal) }) : t("prix-no_prize")),
      buttonRow(
        due && button(t("trophy-collect"), due, { primary: true }),
        button(t("campaign-heading"), campaign, { icon: "cup", primary: !due }),
        // It erases these standings, so it never starts with the focus.
        button(t("prix-again"), again, { icon: "restart" }),
      ),
    ],
  });
}
