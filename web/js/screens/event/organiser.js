// What only an event's organiser sees: its links, corrections, the members, striking a lap, and next week's event.

import { h, refill } from "../../dom/dom.js";
import { toastError } from "../../dom/toast.js";
import { pagePath, publicLink } from "../../navigation/links.js";
import { go } from "../../navigation/router.js";
import { apiAsPlayer } from "../../network/player.js";
import { namesAmong } from "../../race/player-names.js";
import { button, buttonRow } from "../../widgets/buttons.js";
import { askForText, confirmFirst, firstField, openDialog, openForm } from "../../widgets/dialog.js";
import { copyLink } from "../../widgets/share.js";
import { t } from "../../words/i18n.js";
import { startFinalButton } from "./final.js";
import { fieldMoment, fieldValue, zoneNote } from "./times.js";

/** @typedef {import("./event-view.js").EventView} EventView */

/**
 * @param {EventView} view
 * @param {string} run_id
 * @param {string} name
 */
export function strikeButton(view, run_id, name) {
  const words = {
    heading: t("event-strike", { name }),
    label: t("event-reason"),
    confirm: t("event-strike_it"),
  };
  /** @param {string} reason */
  async function strike(reason) {
    const call = { path: { ...view.path, run_id }, body: { reason } };
    await apiAsPlayer("PUT", "/events/{event_id}/strikes/{run_id}", call);
    await view.refresh();
  }
  return button(words.heading, () => askForText(words, strike), { icon: "close", bare: true });
}

/**
 * @param {EventView} view
 * @param {string} run_id
 * @param {string} name
 */
export function restoreButton(view, run_id, name) {
  const call = { path: { ...view.path, run_id } };
  const restore = () =>
    apiAsPlayer("DELETE", "/events/{event_id}/strikes/{run_id}", call).then(view.refresh, toastError);
  return button(t("event-restore", { name }), restore, { icon: "undo", bare: true });
}

/** @param {EventView} view */
async function showMembers(view) {
  const list = h("ul", { class: "list event-list" });
  /** @param {Server.ListedMember} member */
  async function toggle({ player_id, removed }) {
    const call = { path: { ...view.path, player_id }, body: { removed: !removed } };
    await apiAsPlayer("PATCH", "/events/{event_id}/members/{player_id}", call);
    await Promise.all([fill(), view.refresh()]);
  }
  async function fill() {
    const { members } = await apiAsPlayer("GET", "/events/{event_id}/members", { path: view.path });
    const names = namesAmong(members);
    const rows = members.map((member) => {
      const label = t(member.removed ? "event-readmit" : "event-remove");
      const control = button(label, () => toggle(member).catch(toastError), { key: member.player_id });
      control.ariaLabel = `${label}: ${names.text(member)}`;
      return h("li", { class: member.removed && "dim" }, h("div", {}, names.element(member)), control);
    });
    refill(list, ...rows, !rows.length && h("li", { class: "dim" }, t("event-no_members")));
  }
  await fill();
  openDialog(t("event-members"), list);
}

/** @param {EventView} view */
function replaceInvite(view) {
  confirmFirst({ heading: t("event-new_invite"), text: t("event-new_invite_warning") }, () =>
    apiAsPlayer("POST", "/events/{event_id}/invite", { path: view.path }).then(view.refresh),
  );
}

/** Only what was changed is sent, so a correction from another tab stays. @param {EventView} view */
function correct(view) {
  const { event } = view.shown;
  const closes = fieldValue(new Date(event.closes_at));
  const title = firstField(event.title, true);
  const close = h("input", { type: "datetime-local", value: closes, required: true });
  const closing = [
    h("label", {}, t("event-closes"), close),
    h("small", { class: "dim" }, zoneNote()),
    h("p", {}, t(event.state === "closed" ? "event-correct_closed" : "event-correct_open")),
  ];
  const fields = h(
    "div",
    { class: "stack" },
    h("label", {}, t("event-title"), title),
    ...(event.settled ? [] : closing),
  );
  openForm({ heading: t("event-correct"), confirm: t("event-correct_save") }, fields, async () => {
    const body = {
      title: title.value === event.title ? null : title.value,
      closes_at: close.value === closes ? null : fieldMoment(close.value),
    };
    await apiAsPlayer("PATCH", "/events/{event_id}", { path: view.path, body });
    await view.refresh();
  });
}

/** @param {EventView} view */
function showWatchLink(view) {
  const path = () =>
    pagePath("event", { param: view.path.event_id, query: { watch: view.shown.event.watch } });
  const field = h("input", { type: "text", readonly: true, value: publicLink(path()) });
  const done = h("p", { class: "dim", role: "status" });
  async function replace() {
    const { watch } = await apiAsPlayer("POST", "/events/{event_id}/watch", { path: view.path });
    view.shown.event.watch = watch;
    field.value = publicLink(path());
    done.textContent = t("event-new_watch_done");
  }
  openDialog(
    t("event-watch_link"),
    h("label", {}, t("event-watch_about"), field),
    buttonRow(
      button(t("event-copy_watch"), () => copyLink(path()), { icon: "link", primary: true }),
      button(t("event-new_watch"), () => replace().catch(toastError)),
    ),
    done,
  );
}

/** @param {EventView} view */
function cancel(view) {
  confirmFirst({ heading: t("event-cancel"), text: t("event-cancel_warning") }, async () => {
    await apiAsPlayer("DELETE", "/events/{event_id}", { path: view.path });
    go(pagePath("events"));
  });
}

/** @param {Server.EventDetails} event */
function inviteLink({ id, invite, members_only }) {
  const path = pagePath("event", { param: id, query: { invite: members_only ? invite : null } });
  const field = h("input", { type: "text", readonly: true, value: publicLink(path), "data-key": "invite" });
  return h(
    "div",
    { class: "row event-invite" },
    h("label", {}, t("event-send_link"), field),
    button(t("event-copy_invite"), () => copyLink(path), { icon: "link" }),
  );
}

/** @param {EventView} view */
export function organiserPanel(view) {
  const { event } = view.shown;
  const running = event.state !== "closed";
  return (
    event.is_organiser &&
    h(
      "section",
      { class: "panel event-organiser" },
      h("h2", {}, t("event-yours")),
      running && inviteLink(event),
      buttonRow(
        !event.settled && button(t("event-members"), () => showMembers(view).catch(toastError)),
        running && event.members_only && button(t("event-new_invite"), () => replaceInvite(view)),
        event.private && button(t("event-watch_link"), () => showWatchLink(view), { icon: "eye" }),
        button(t("event-correct"), () => correct(view)),
        startFinalButton(view),
        button(t("event-next_week"), pagePath("organise", { query: { from: event.id } })),
        running && button(t("event-cancel"), () => cancel(view)),
      ),
    )
  );
}
