// A paged grid of course cards that come from the server.

import { h, refill } from "../dom.js";
import { explain } from "../fault.js";
import { translator } from "../i18n.js";
import strings from "../strings/common.js";
import { button } from "./buttons.js";
import { pager } from "./pager.js";

const t = translator(strings);
const CARDS_A_PAGE = 12;

/**
 * @param {(range: {limit: number, offset: number}) => Promise<{total: number, cards: HTMLElement[]}>} fetchCards
 * @param {() => string} emptyWords
 */
export function cardList(fetchCards, emptyWords) {
  const list = h("div", { class: "stack" }, h("p", { class: "dim" }, t("loading")));
  let requests = 0;

  async function turnTo(page = 0) {
    const request = ++requests;
    const content = await fetchCards({ limit: CARDS_A_PAGE, offset: page * CARDS_A_PAGE }).then(
      ({ total, cards }) => [
        total
          ? h("ul", { class: "cards" }, ...cards)
          : h("p", { class: "panel", role: "status" }, emptyWords()),
        pager(page, Math.ceil(total / CARDS_A_PAGE), turnTo),
      ],
      (error) => [
        h("p", { class: "panel", role: "alert" }, explain(error)),
        h(
          "div",
          {},
          button(t("retry"), () => turnTo(page)),
        ),
      ],
    );
    if (request === requests) refill(list, ...content);
  }
  turnTo();
  return { list, reload: () => turnTo() };
}
