// /events: the events that the player organises or has joined, and the way to make one.

import { h } from "../dom/dom.js";
import { pagePath } from "../navigation/links.js";
import { apiAsPlayer } from "../network/player.js";
import { button } from "../widgets/buttons.js";
import { showPage, topBar } from "../widgets/page.js";
import { t } from "../words/i18n.js";
import { writeMoment } from "./event/times.js";

/** @param {Server.EventSummary} event */
function card({ id, title, state, opens_at, closes_at, is_organiser }) {
  const when = writeMoment(state === "upcoming" ? opens_at : closes_at);
  return h(
    "a",
    { class: "panel tight event-card", href: pagePath("event", { param: id }), "data-state": state },
    h("strong", { dir: "auto", translate: "no" }, title),
    h("span", {}, t(`event-when_${state}`, { when })),
    is_organiser && h("small", { class: "dim" }, t("event-yours")),
  );
}

/** @param {import("../navigation/router.js").Visit} visit */
export async function open({ signal }) {
  const { events } = await apiAsPlayer("GET", "/me/events");
  if (signal.aborted) return;
  showPage("events", () => [
    topBar(t("event-heading")),
    h(
      "section",
      { class: "panel row event-pitch" },
      h("p", {}, t("event-pitch")),
      button(t("event-make"), pagePath("organise"), { primary: true }),
    ),
    h("h2", {}, t("event-own")),
    events.length ? h("div", { class: "cards" }, ...events.map(card)) : h("p", {}, t("event-none")),
  ]);
}
