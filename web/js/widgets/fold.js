// Keeps what a player has no use for yet out of the way, but in reach.

import { h } from "../dom/dom.js";
import { entryValue } from "../navigation/history-entry.js";
import { allBests } from "../player/bests.js";

/** Until a player has finished a lap, screens show what leads to one and put the rest under More. */
export const isNewcomer = () => allBests().records.length === 0;

/**
 * A heading that opens. Back and a reload find it as it was left.
 * @param {{name: string, label: string, open?: boolean}} heading `name` is unique on its screen
 * @param {import("../dom/dom.js").Child[]} children
 */
export function fold({ name, label, open = false }, ...children) {
  const kept = entryValue(`fold ${name}`);
  const details = h(
    "details",
    { open: kept.get() ?? open },
    h("summary", { "data-key": `fold ${name}` }, label),
    h("div", { class: "stack" }, ...children),
  );
  details.addEventListener("toggle", () => kept.set(details.open));
  return details;
}
