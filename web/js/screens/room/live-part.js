// A part of a screen that keeps itself up to date with the room.

import { h, refill } from "../../dom/dom.js";

/**
 * The part is replaced only if it would look different, because a button that is replaced under a finger loses
 * its click.
 * @param {import("./session.js").Session} session
 * @param {() => import("../../dom/dom.js").Child[]} render
 */
export function livePart(session, render) {
  const holder = h("div", { class: "room-part" });
  let shown = "";
  session.follow(() => {
    const fresh = h("div", {}, ...render());
    if (fresh.innerHTML === shown) return;
    shown = fresh.innerHTML;
    refill(holder, ...fresh.childNodes);
  });
  return holder;
}
