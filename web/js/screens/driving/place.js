// The player's place in a race, such as "3rd / 5", in large type over the road.

import { h, refill } from "../../dom/dom.js";
import { onGame } from "../../engine/engine.js";
import { t } from "../../words/i18n.js";

/** @param {Game.Place} standing */
export const placeLine = ({ place, of }) =>
  h(
    "p",
    { class: "race-place", "data-place": place },
    t("room-place", { place }),
    h("small", {}, ` / ${of}`),
  );

/** One element, as the place outlasts a pause. */
const holder = h("div");

export const forgetPlace = () => refill(holder);

/** The place among the ghosts, which Python reports as it changes. */
export function placeAmongGhosts() {
  onGame("place", (standing) => refill(holder, placeLine(standing)));
  return holder;
}
