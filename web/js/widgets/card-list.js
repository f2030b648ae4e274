// A list that comes from the server a page at a time. Back and a reload find it on the same page.

import { h, refill } from "../dom/dom.js";
import { entryValue } from "../navigation/history-entry.js";
import { explain } from "../words/fault.js";
import { t } from "../words/i18n.js";
import { button } from "./buttons.js";
import { pager } from "./pager.js";

const CARDS_A_PAGE = 12;

/** @typedef {{limit: number, offset: number}} Range */

/**
 * @param {number} limit of rows on a page
 * @param {(range: Range) => Promise<{total: number, shown: HTMLElement[]}>} fetchPage
 */
export function pagedList(limit, fetchPage) {
  const list = h("div", { class: "stack" }, h("p", { class: "dim" }, t("loading")));
  const keptPage = entryValue("cardPage");
  let requests = 0;

  /** @param {number} page */
  async function turnTo(page) {
    const request = ++requests;
    keptPage.set(page || undefined);
    try {
      const { total, shown } = await fetchPage({ limit, offset: page * limit });
      if (request !== requests) return;
      const pages = Math.max(1, Math.ceil(total / limit));
      if (page >= pages)
        await turnTo(pages - 1); // the list has shrunk since the page was chosen
      else refill(list, ...shown, pager(page, pages, turnTo));
    } catch (error) {
      if (request !== requests) return;
      const retry = button(t("retry"), () => turnTo(page));
      refill(list, h("p", { class: "panel", role: "alert" }, explain(error)), h("div", {}, retry));
    }
  }
  const refresh = () => turnTo(keptPage.get() ?? 0);
  refresh();
  return { list, refresh, reload: () => turnTo(0) };
}

/**
 * A grid of course cards.
 * @param {(range: Range) => Promise<{total: number, cards: HTMLElement[]}>} fetchCards
 * @param {() => string} emptyWords
 */
export const cardList = (fetchCards, emptyWords) =>
  pagedList(CARDS_A_PAGE, async (range) => {
    const { total, cards } = await fetchCards(range);
    const empty = !total && h("p", { class: "panel", role: "status" }, emptyWords());
    return { total, shown: [empty || h("ul", { class: "cards" }, ...cards)] };
  });
