// One player's row in a board, an event's standings or a match's results.

import { h } from "../dom/dom.js";
import { icon } from "../dom/icon.js";
import { lapPath, playerPath } from "../navigation/links.js";
import { t } from "../words/i18n.js";
import { button } from "./buttons.js";

/** Goes beside a result that had assists. @param {boolean} [assisted] */
export const assistedMark = (assisted) =>
  assisted &&
  h("small", { role: "img", "aria-label": t("assists-mark"), title: t("assists-mark") }, icon("assists"));

/**
 * @param {{rank: number | null, player_id: string | null}} entry with no id, the name is not a link
 * @param {boolean} own
 * @param {import("../dom/dom.js").Child} name
 * @param {import("../dom/dom.js").Child[]} cells that follow the name
 */
export function rankedRow({ rank, player_id }, own, name, ...cells) {
  return h(
    "li",
    { "aria-current": own || null, "data-rank": rank },
    h("span", { class: "rank" }, rank),
    h("a", { class: "who", href: player_id && playerPath(player_id), "data-key": player_id }, name),
    ...cells,
  );
}

/** @type {(name: string, lap: string) => HTMLElement} */
export const replayButton = (name, lap) =>
  button(t("board-watch", { name }), lapPath(lap), { icon: "start", bare: true, key: `watch ${lap}` });
