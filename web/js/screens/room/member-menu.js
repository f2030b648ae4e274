// What can be done about another member. Anyone can report them; the host can also remove them or hand over.

import { h } from "../../dom/dom.js";
import { button, buttonRow } from "../../widgets/buttons.js";
import { confirmFirst, openDialog } from "../../widgets/dialog.js";
import { reportButton } from "../../widgets/report.js";
import { t } from "../../words/i18n.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * @param {Session} session
 * @param {Server.MemberState} member
 */
function openMenu(session, { number, player_id }) {
  const name = session.names.text(number);
  function handOver() {
    dialog.close();
    session.send({ type: "hand_over", number });
  }
  function remove() {
    dialog.close();
    const words = { heading: t("room-remove"), text: t("room-remove_text", { name }) };
    confirmFirst(words, () => session.send({ type: "remove", number }));
  }
  const choices = buttonRow(
    button(t("room-hand_over"), handOver, { icon: "crown" }),
    button(t("room-remove"), remove, { icon: "close" }),
    player_id && reportButton("player", player_id),
  );
  const dialog = openDialog(name, choices);
}

/**
 * @param {Session} session
 * @param {Server.MemberState} member
 */
export function memberButton(session, member) {
  const { number, player_id } = member;
  const label = t("room-manage", { name: session.names.text(number) });
  if (number !== session.you && session.hosting)
    return button(label, () => openMenu(session, member), { icon: "settings", bare: true });
  return number !== session.you && player_id
    ? reportButton("player", player_id)
    : h("span", { class: "room-gap" });
}
