// The head of an event's page: the countdown, its dates, and joining or leaving it.

import { asWritten, h } from "../../dom/dom.js";
import { toastError } from "../../dom/toast.js";
import { writeTime } from "../../engine/engine.js";
import { currentPath, currentQuery } from "../../hosting/address.js";
import { pagePath } from "../../navigation/links.js";
import { rewriteAddress } from "../../navigation/router.js";
import { apiAsPlayer } from "../../network/player.js";
import { lateLap } from "../../player/event-progress.js";
import { button } from "../../widgets/buttons.js";
import { askForText, confirmFirst } from "../../widgets/dialog.js";
import { t } from "../../words/i18n.js";
import { writeMoment } from "./times.js";

/** @typedef {import("./event-view.js").EventView} EventView */

const linkedInvite = () => currentQuery().get("invite");

/** Whether the viewer can join with nothing to type. @param {Server.EventDetails} event */
export const canJoin = (event) =>
  event.membership === "none" &&
  event.state !== "closed" &&
  (!event.members_only || event.is_organiser || Boolean(linkedInvite()));

/**
 * A member's address loses the invite, so that they do not pass it on by accident.
 * @param {EventView} view
 * @param {string | null} [invite]
 */
export async function join(view, invite = linkedInvite()) {
  const here = currentPath();
  await apiAsPlayer("POST", "/events/{event_id}/members", { path: view.path, body: { invite } });
  if (currentPath() === here) rewriteAddress(pagePath("event", { param: view.path.event_id }));
  await view.refresh();
}

/** @param {EventView} view */
function joinButton(view) {
  const words = { heading: t("event-join"), label: t("event-paste_invite") };
  const press = () =>
    canJoin(view.shown.event)
      ? join(view).catch(toastError)
      : askForText(words, (invite) => join(view, invite));
  return button(t("event-join"), press, { primary: true });
}

/** @param {EventView} view */
function leaveButton(view) {
  const words = { heading: t("event-leave"), text: t("event-leave_warning") };
  const leave = () => apiAsPlayer("DELETE", "/me/events/{event_id}", { path: view.path }).then(view.refresh);
  return button(t("event-leave"), () => confirmFirst(words, leave));
}

/** @param {EventView} view */
function membership(view) {
  const { event, standings } = view.shown;
  const { own, total } = standings;
  const standing = own && h("strong", {}, t("event-standing", { ...own, total }));
  if (event.membership === "removed") return [h("p", { class: "trouble" }, t("error-event_removed"))];
  if (event.state === "closed") return [standing];
  if (event.membership === "none") return [joinButton(view)];
  return [standing || h("strong", {}, t("event-joined")), leaveButton(view)];
}

/**
 * @param {EventView} view
 * @param {HTMLElement} countdown kept up to date by the caller
 * @param {HTMLElement} name the player's, as a button
 */
export function entryPanel(view, countdown, name) {
  const { event } = view.shown;
  const late = lateLap(event.id);
  /** @type {(label: string, value: Node | string) => HTMLElement} */
  const fact = (label, value) => h("div", {}, h("dt", {}, label), h("dd", {}, value));
  const members = t(event.members_only ? "event-members_invited" : "event-members_open", event);
  return h(
    "section",
    { class: "panel row event-entry", "data-state": event.state },
    h("div", {}, h("h2", {}, t(`event-countdown_${event.state}`)), countdown),
    h(
      "dl",
      {},
      fact(t("event-opens"), writeMoment(event.opens_at)),
      fact(t("event-closes"), writeMoment(event.closes_at)),
      event.organiser && fact(t("event-organiser"), asWritten(event.organiser.name)),
      fact(t("event-members"), members),
      fact(t("event-entrants"), t(`event-entrants_${event.entrants}`)),
    ),
    h("div", { class: "row spread event-membership" }, name, ...membership(view)),
    late && h("p", { class: "trouble" }, t("event-late_lap", { title: event.title, time: writeTime(late) })),
    view.trouble && h("p", { class: "trouble", role: "status" }, t("event-stale", { cause: view.trouble })),
  );
}
