// The panel that looks after a player: their name, their recovery code, signing out, and their data.

import { h, refill } from "../dom/dom.js";
import { screenSignal } from "../dom/screen.js";
import { toast, toastError } from "../dom/toast.js";
import { hasServer } from "../hosting/site.js";
import { pagePath } from "../navigation/links.js";
import { go } from "../navigation/router.js";
import { apiAsPlayer, currentPlayer, deletePlayer, playerEvents, signOut } from "../network/player.js";
import { download } from "../race/run-files.js";
import { discard, keptDrafts } from "../saved/drafts.js";
import { t } from "../words/i18n.js";
import { button } from "./buttons.js";
import { confirmFirst, openForm } from "./dialog.js";
import { nameButton } from "./name.js";
import { iosPlace, makeCode, useCode } from "./recovery.js";

function exportData() {
  apiAsPlayer("GET", "/me/export").then(
    (data) => download("lockline-my-data.json", JSON.stringify(data)),
    toastError,
  );
}

function confirmSignOut() {
  const text = t(currentPlayer()?.has_code ? "account-sign_out_with_code" : "account-sign_out_no_code");
  confirmFirst({ heading: t("account-sign_out"), text, confirm: t("account-sign_out_confirm") }, () => {
    signOut();
    toast(t("account-signed_out"));
    go(pagePath("title"));
  });
}

export function confirmDelete() {
  const count = keptDrafts().length;
  const draftsToo = h("input", { type: "checkbox" });
  const content = h(
    "div",
    { class: "stack" },
    h("p", {}, t(hasServer ? "account-delete_warning" : "save-delete_warning")),
    count > 0 && h("label", { class: "row" }, draftsToo, t("account-delete_drafts", { count })),
  );
  openForm({ heading: t("account-delete"), confirm: t("account-delete_confirm") }, content, async () => {
    await deletePlayer();
    if (draftsToo.checked) keptDrafts().forEach(discard);
    toast(t("account-deleted"));
    go(pagePath("title"));
  });
}

function advice() {
  const player = currentPlayer();
  const place = iosPlace();
  return [
    player?.hidden && h("p", { class: "trouble" }, t("account-hidden")),
    h("p", { class: "dim" }, t(player?.has_code ? "account-has_code" : "account-why_code")),
    place && h("p", { class: "dim" }, t(`account-ios_${place}`)),
  ];
}

export function accountPanel() {
  const words = h("div", { class: "stack" }, ...advice());
  playerEvents.addEventListener("change", () => refill(words, ...advice()), { signal: screenSignal() });
  return h(
    "section",
    { class: "panel" },
    h("header", {}, h("h2", {}, t("account-heading")), nameButton()),
    words,
    h(
      "div",
      { class: "toggles" },
      button(t("runner"), pagePath("runner"), { icon: "shirt" }),
      button(t("account-code"), makeCode),
      button(t("account-use_code"), useCode),
      button(t("account-export"), exportData),
      button(t("account-sign_out"), confirmSignOut),
      button(t("account-delete"), confirmDelete),
    ),
  );
}
