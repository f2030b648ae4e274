// Gets a link from the game to a friend.

import { toast, toastError } from "../dom/toast.js";
import { ask } from "../engine/engine.js";
import { linksNeedPasting, reachesOthers } from "../hosting/address.js";
import { lapPath, publicLink } from "../navigation/links.js";
import { api } from "../network/api.js";
import { t } from "../words/i18n.js";
import { showForCopying } from "./dialog.js";

/** @param {string} label */
const withReach = (label) => (reachesOthers() ? label : `${label} · ${t("link-only_here")}`);

/** @param {string} path */
export async function copyLink(path) {
  const link = publicLink(path);
  if (linksNeedPasting()) return showForCopying(t("link-heading"), t("link-paste_in_address_bar"), link);
  try {
    await navigator.clipboard.writeText(link);
    toast(t(reachesOthers() ? "link-copied" : "link-copied_only_here"));
  } catch {
    // There is no clipboard over plain HTTP, as on a classroom's own server, or in most frames.
    showForCopying(t("link-heading"), withReach(t("link-copy_by_hand")), link);
  }
}

/**
 * Copy a lap's link. The server keeps a lap that it has for good, and any other travels whole in the link.
 * @param {Game.Run} lap
 * @param {string | undefined} id the server's
 */
export function copyLapLink(lap, id) {
  if (id) {
    copyLink(lapPath(id));
    keepSharedLap(id);
    return;
  }
  try {
    copyLink(lapPath(ask("links.lap_param", { lap })));
  } catch (error) {
    toastError(error);
  }
}

/** @param {string[]} lines of a message with a link in it */
export async function copyMessage(lines) {
  try {
    await navigator.clipboard.writeText(lines.join("\n"));
    toast(t(reachesOthers() ? "copied" : "link-message_only_here"));
  } catch {
    showForCopying(t("copy"), withReach(t("link-copy_message")), lines.join(" "));
  }
}

/** @param {string} id of a lap whose link has been copied */
export async function keepSharedLap(id) {
  await api("GET", "/runs/{run_id}", { path: { run_id: id }, query: { keep: true } }).catch(() =>
    toast(t("link-not_kept")),
  );
}
