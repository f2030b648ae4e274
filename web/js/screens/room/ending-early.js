// The host's ways to stop a match that is under way.

import { h } from "../../dom/dom.js";
import { button } from "../../widgets/buttons.js";
import { confirmFirst, openDialog } from "../../widgets/dialog.js";
import { t } from "../../words/i18n.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export function confirmRestart(session) {
  const words = { heading: t("room-restart"), text: t("room-restart_text") };
  confirmFirst(words, () => session.send({ type: "restart" }));
}

/** Until a round has counted there are no standings to end on. @param {Session} session */
function askHow(session) {
  const { raced } = session.room;
  if (!raced) return confirmRestart(session);
  /** @param {"end" | "restart"} type */
  function option(type) {
    function choose() {
      dialog.close();
      session.send({ type });
    }
    const text = type === "end" ? t("room-end_text", { number: raced }) : t("room-restart_text");
    return h("div", { class: "stack" }, h("p", {}, text), button(t(`room-${type}`), choose));
  }
  const dialog = openDialog(t("room-end_or_restart"), option("end"), option("restart"));
}

/** @param {Session} session */
export const endEarlyButton = (session) =>
  session.room.under_way && button(t("room-end_or_restart"), () => askHow(session), { icon: "restart" });
