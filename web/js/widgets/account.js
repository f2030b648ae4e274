// Looking after a player: their name, the code that brings them to another device, and their data.

import { h } from "../dom.js";
import { explain } from "../fault.js";
import { translator } from "../i18n.js";
import { forgetWaitingLaps } from "../network/outbox.js";
import { apiAsPlayer, becomePlayer } from "../network/player.js";
import { forgetBests } from "../race/records.js";
import { download } from "../race/run-files.js";
import { go } from "../router.js";
import strings from "../strings/pages.js";
import { button } from "./buttons.js";
import { askForText, confirmFirst, showForCopying } from "./dialog.js";
import { nameButton } from "./name.js";
import { toast } from "./toast.js";

const t = translator(strings);

function makeCode() {
  confirmFirst(
    { heading: t("account.code"), text: t("account.code_replaces"), confirm: t("account.make_code") },
    async () => {
      const { code } = await apiAsPlayer("POST", "/me/recovery-code");
      showForCopying(t("account.code"), t("account.keep_code"), code);
    },
  );
}

function useCode() {
  askForText(
    { heading: t("account.use_code"), label: t("account.code_label"), confirm: t("account.recover") },
    async (code) => {
      const player = await apiAsPlayer("POST", "/recover", { body: { code } });
      becomePlayer(player);
      toast(t("account.welcome_back", { name: player.name }));
      go("/me");
    },
  );
}

function exportData() {
  apiAsPlayer("GET", "/me/export").then(
    (data) => download("lockline-my-data.json", JSON.stringify(data)),
    (error) => toast(explain(error)),
  );
}

function deleteData() {
  confirmFirst(
    { heading: t("account.delete"), text: t("account.delete_warning"), confirm: t("account.delete_confirm") },
    async () => {
      await apiAsPlayer("DELETE", "/me");
      forgetWaitingLaps();
      forgetBests();
      becomePlayer(null);
      toast(t("account.deleted"));
      go("/");
    },
  );
}

/** @param {AbortSignal} signal */
export function accountPanel(signal) {
  return h(
    "section",
    { class: "panel" },
    h("header", {}, h("h2", {}, t("account.heading")), nameButton(signal)),
    h("p", { class: "dim" }, t("account.why_code")),
    h(
      "div",
      { class: "toggles" },
      button(t("account.code"), makeCode),
      button(t("account.use_code"), useCode),
      button(t("account.export"), exportData),
      button(t("account.delete"), deleteData),
    ),
  );
}
