// On a lap's results: what it did in the player's events, and the way back to the one that it was raced from.

import { h, refill } from "../../dom/dom.js";
import { screenSignal } from "../../dom/screen.js";
import { entryValue } from "../../navigation/history-entry.js";
import { back } from "../../navigation/router.js";
import { apiAsPlayer } from "../../network/player.js";
import { swapStanding } from "../../player/event-progress.js";
import { button } from "../../widgets/buttons.js";
import { t } from "../../words/i18n.js";

/** @typedef {import("../../race/lap-result.js").LapResult} LapResult */

/** Each reply's standing is worked out once, so that it still says "up 2" when the results are drawn again. */
const standings = /** @type {WeakMap<Server.EventOutcome, Promise<string>>} */ (new WeakMap());

/**
 * The way back, on a page that an event's page led to. It is there again after a reload.
 * @param {string | undefined} handedId
 * @returns {(() => HTMLElement) | undefined} makes the button
 */
export function wayBackToEvent(handedId) {
  const id = entryValue("event");
  if (handedId) id.set(handedId);
  return id.get() && (() => button(t("event-return"), back, { icon: "cup" }));
}

/**
 * @param {string | undefined} handedId
 * @returns {import("../course.js").Opener | undefined}
 */
export function eventOpener(handedId) {
  const wayBack = wayBackToEvent(handedId);
  return wayBack && { results: () => ({ onward: wayBack() }) };
}

/**
 * @param {Server.EventOutcome} outcome
 * @param {string | undefined} player
 */
async function fetchStanding({ id, outcome }, player) {
  const call = { path: { event_id: id }, query: { limit: 1, player } };
  const { own, total } = await apiAsPlayer("GET", "/events/{event_id}/standings", call);
  const before = swapStanding(id, own);
  if (!own) return "";
  const improved = outcome === "best" && before;
  const [places, points] = improved ? [before.rank - own.rank, own.points - before.points] : [0, 0];
  const change = places > 0 ? t("event-up", { places }) : points > 0 ? t("event-gained", { points }) : "";
  return `${t("event-standing", { rank: own.rank, total, points: own.points })} ${change}`;
}

/**
 * @param {Server.EventOutcome} outcome
 * @param {string | undefined} player
 */
function line(outcome, player) {
  const standing = h("strong");
  // With no answer the lap's outcome still shows, and the event's page has the standing.
  const words = standings.get(outcome) ?? fetchStanding(outcome, player).catch(() => "");
  standings.set(outcome, words);
  words.then((text) => refill(standing, text));
  return h(
    "p",
    { class: "callout event-outcome", "data-outcome": outcome.outcome },
    h("small", { dir: "auto", translate: "no" }, outcome.title),
    h("span", {}, t(`event-lap_${outcome.outcome}`, outcome)),
    standing,
  );
}

/**
 * An event that has closed is mentioned only to a player who raced from its page.
 * @param {Server.Posted | undefined} receipt
 * @param {string | undefined} player whom the server stored the lap for
 */
export function eventLines(receipt, player) {
  const racedFrom = entryValue("event").get();
  const shown = (receipt?.events ?? []).filter(({ id, outcome }) => outcome !== "late" || id === racedFrom);
  const left = receipt && racedFrom && !shown.some(({ id }) => id === racedFrom);
  return [
    ...shown.map((outcome) => line(outcome, player)),
    left && h("p", { class: "callout event-outcome" }, t("event-lap_outside")),
  ];
}

/** @param {LapResult} result */
export function eventOutcomes(result) {
  const holder = h("div", { class: "optional", role: "status" });
  const render = () => refill(holder, ...eventLines(result.delivery?.receipt, result.playerId));
  render();
  result.addEventListener("delivery", render, { signal: screenSignal() });
  return holder;
}
