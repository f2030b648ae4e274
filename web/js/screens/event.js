// /e/{id}: an event's one page, with its countdown, its courses and their boards, and the standings.

import { asWritten, h, refill, setText } from "../dom/dom.js";
import { screenSignal } from "../dom/screen.js";
import { lateLap } from "../player/event-progress.js";
import { button } from "../widgets/buttons.js";
import { nameButton } from "../widgets/name.js";
import { showPage, topBar } from "../widgets/page.js";
import { reportButton } from "../widgets/report.js";
import { copyLink } from "../widgets/share.js";
import { t } from "../words/i18n.js";
import { coursesPanel } from "./event/courses.js";
import { entryPanel } from "./event/entry.js";
import { EventView } from "./event/event-view.js";
import { finalPanel } from "./event/final.js";
import { organiserPanel } from "./event/organiser.js";
import { standingsPanel, strikesPanel } from "./event/standings.js";
import { writeCountdown } from "./event/times.js";
import { watchedPath } from "./event/watching.js";

const TICK_MS = 250;

/** @param {EventView} view */
function countdown(view) {
  const clock = h("p", { class: "time event-clock", role: "timer" });
  function tick() {
    setText(clock, view.shown.event.state === "closed" ? t("event-over") : writeCountdown(view.secondsLeft));
  }
  const timer = setInterval(tick, TICK_MS);
  screenSignal().addEventListener("abort", () => clearInterval(timer));
  view.follow(tick);
  return clock;
}

/**
 * It is drawn again only when something has changed, so that polling disturbs no selection or click.
 * @param {EventView} view
 */
function content(view) {
  const holder = h("div", { class: "stack" });
  const [clock, name] = [countdown(view), nameButton()];
  let drawn = "";
  function render() {
    const { event, standings, board, final, place } = view.shown;
    const notes = [view.trouble, lateLap(event.id)];
    const state = JSON.stringify([{ ...event, now: null }, standings, board, final, place, notes]);
    if (state === drawn) return;
    drawn = state;
    const results = h("div", { class: "stack" }, standingsPanel(view), strikesPanel(view));
    const columns = event.may_watch
      ? h("div", { class: "columns" }, coursesPanel(view), results)
      : h("section", { class: "panel" }, h("p", {}, t("event-private")));
    refill(holder, entryPanel(view, clock, name), finalPanel(view), organiserPanel(view), columns);
  }
  view.follow(render);
  return holder;
}

/** @param {import("../navigation/router.js").Visit} visit */
export async function open({ param, signal }) {
  const view = await EventView.fetch(param, signal);
  if (signal.aborted) return;
  const { id } = view.shown.event;
  const share = () => copyLink(watchedPath("event", id));
  const title = asWritten();
  view.follow(() => setText(title, view.shown.event.title), signal);
  showPage("event", () => [
    topBar(title, button(t("link-course"), share, { icon: "link", bare: true }), reportButton("event", id)),
    content(view),
  ]);
}
