// The dialogs that make a recovery code and use one, and the news that a player was deleted or lost.

import { toast } from "../dom/toast.js";
import { currentPath } from "../hosting/address.js";
import { pagePath } from "../navigation/links.js";
import { go } from "../navigation/router.js";
import { currentPlayer, makeRecoveryCode, playerEvents, recover } from "../network/player.js";
import { t } from "../words/i18n.js";
import { askForText, confirmFirst, showForCopying } from "./dialog.js";

/**
 * On iOS alone, an installed app has none of the browser's storage, so without its cookie a code is the only way across.
 * @returns {"app" | "browser" | null}
 */
export function iosPlace() {
  if (!("standalone" in navigator)) return null;
  return navigator.standalone ? "app" : "browser";
}

export function makeCode() {
  confirmFirst(
    { heading: t("account-code"), text: t("account-code_replaces"), confirm: t("account-make_code") },
    async () => showForCopying(t("account-code"), t("account-keep_code"), await makeRecoveryCode()),
  );
}

/**
 * @param {string} heading
 * @param {string} label
 */
function askForCode(heading, label) {
  askForText({ heading, label, confirm: t("account-recover") }, async (code) => {
    const { name } = await recover(code);
    toast(t("account-welcome_back", { name }));
    go(pagePath("me"));
  });
}

export function useCode() {
  const { name, has_code, hidden } = currentPlayer() ?? {};
  const outcome = has_code ? "switch" : hidden ? "leave" : "merge";
  askForCode(t("account-use_code"), t(`account-code_${outcome}`, { name }));
}

/** Call this once the first screen is up, and before a newcomer has been made a guest. */
export function startAccountNotices() {
  playerEvents.addEventListener("newcomer", () => {
    if (iosPlace() === "app" && currentPath() === "/")
      askForCode(t("account-played_before"), t("account-ios_first_launch"));
  });
  for (const type of /** @type {const} */ (["deleted", "lost"])) {
    const tell = () => toast(t(`account-was_${type}`));
    playerEvents.addEventListener(type, () =>
      document.hidden ? document.addEventListener("visibilitychange", tell, { once: true }) : tell(),
    );
  }
}
