// Steps through a long list a page at a time.

import { h } from "../dom/dom.js";
import { t } from "../words/i18n.js";
import { button } from "./buttons.js";

/** The page that the player has turned to, until it is drawn. @type {number | undefined} */
let awaited;

/**
 * Scroll back to the top of a list, if that is out of sight, and take the focus there.
 * @param {Element | null} list
 */
function goToTop(list) {
  if (!list) return;
  const before = list.getBoundingClientRect().top;
  list.querySelector("li, tr")?.scrollIntoView({ block: "nearest" });
  if (list.getBoundingClientRect().top === before) return;
  list.scrollIntoView({ block: "start" });
  list.querySelector("a")?.focus({ preventScroll: true });
}

/**
 * It goes straight after its list.
 * @param {number} page counted from 0
 * @param {number} pages
 * @param {(page: number) => void} turnTo
 */
export function pager(page, pages, turnTo) {
  /** @param {number} wanted */
  function turn(wanted) {
    awaited = wanted;
    turnTo(wanted);
  }
  const previous = button(t("page-previous"), () => turn(page - 1), {
    icon: "left",
    bare: true,
    disabled: !page,
  });
  const next = button(t("page-next"), () => turn(page + 1), {
    icon: "right",
    bare: true,
    disabled: page + 1 >= pages,
  });
  const count = h("span", { class: "dim" }, `${page + 1} / ${pages}`);
  const row = h("div", { class: "row pager" }, previous, count, next);
  if (page === awaited) {
    awaited = undefined;
    setTimeout(() => goToTop(row.previousElementSibling)); // once the caller has put it in place
  }
  return pages > 1 && row;
}
