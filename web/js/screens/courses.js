// /courses: what players have shared. The search box also opens pasted digits or a pasted link.

import { asWritten, h, refill } from "../dom/dom.js";
import { ask } from "../engine/engine.js";
import { ownHosts } from "../hosting/address.js";
import { coursePath, pagePath } from "../navigation/links.js";
import { go } from "../navigation/router.js";
import { api } from "../network/api.js";
import { apiAsPlayer, currentPlayer } from "../network/player.js";
import { defaultMode } from "../player/default-mode.js";
import { Favourites } from "../player/favourites.js";
import { cabinet } from "../player/trophies.js";
import { button } from "../widgets/buttons.js";
import { cardList } from "../widgets/card-list.js";
import { courseChoices, isUnclearLink } from "../widgets/course-choices.js";
import { showPage, topBar } from "../widgets/page.js";
import { sharedCourseCards } from "../widgets/shared-course-cards.js";
import { explain } from "../words/fault.js";
import { t } from "../words/i18n.js";
import { campaignCard } from "./campaign/cup-section.js";
import { Filters, filterControls } from "./courses/filters.js";
import { editPublished } from "./editor/publish.js";

/** While players have shared fewer courses than this, the game's own follow theirs. */
const FEW_COURSES = 6;

/**
 * What to look for, with the page that the text names, or else the fault if it was meant to name one.
 * @param {string} text
 * @returns {Game.Search & {fault?: unknown}}
 */
function readSearch(text) {
  try {
    return ask("links.search", { text, mode: defaultMode(), hosts: ownHosts() });
  } catch (fault) {
    return { words: text, page: null, path: null, fault };
  }
}

/**
 * @param {ReturnType<typeof readSearch>} search
 * @param {number} matches a title may be all digits, so a fault is told only when nothing was found
 */
function shortcut({ page, path, fault }, matches) {
  const label = t(page === "course" ? "browse-race_typed" : "browse-open_link");
  if (path) return button(label, path, { primary: true });
  if (isUnclearLink(fault)) return courseChoices(fault, (link) => go(readSearch(link).path ?? link));
  if (!fault || matches) return null;
  return h("p", { class: "panel", role: "status" }, t("browse-not_a_course", { cause: explain(fault) }));
}

/**
 * @param {Filters["values"]} values
 * @param {string} q
 * @param {{limit: number, offset: number}} range
 */
function fetchListing({ by, author, sort, mine, favourites, difficulty, pieces, play }, q, range) {
  const player = currentPlayer()?.id;
  const view = { mode: play || defaultMode(), own_mode: !play, player };
  const lists = { difficulty: difficulty.join(), pieces: pieces.join() };
  const query = { ...range, ...view, ...lists, q, by, sort, author: mine ? player : author };
  return favourites ? apiAsPlayer("GET", "/me/favourites", { query }) : api("GET", "/courses", { query });
}

/** Tells an author which of their courses no list shows. @param {Server.HiddenCourse[]} entries */
function hiddenNotice(entries) {
  const items = entries.map(({ course, title }) =>
    h("li", {}, h("a", { href: coursePath({ course, mode: defaultMode() }) }, asWritten(title))),
  );
  return (
    items.length > 0 &&
    h("section", { class: "panel" }, h("p", {}, t("browse-hidden")), h("ul", {}, ...items))
  );
}

/**
 * @param {Filters} filters
 * @param {boolean} hasHidden
 */
function emptyWords({ values: { q, author, mine, favourites }, narrowed }, hasHidden) {
  if (q.trim() || author || narrowed || (mine && favourites)) return t("browse-no_match");
  if (hasHidden) return t("browse-none_shown");
  return t(favourites ? "browse-no_favourites" : mine ? "browse-none_of_mine" : "browse-empty");
}

/**
 * Says whose courses these are, if they are one player's, and leads back to everyone's.
 * @param {Filters} filters
 * @param {string | undefined} name
 */
function oneAuthor(filters, name) {
  if (!filters.values.author) return [];
  return [
    name && h("h2", {}, t("browse-author"), asWritten(name)),
    button(t("browse-every_author"), () => filters.set({ author: "" }), { icon: "close" }),
  ];
}

/** The last course of each cup of the campaign. */
function ownCourses() {
  const { cups, mode } = cabinet(defaultMode());
  const lasts = cups.flatMap(({ classic, courses }) => (classic ? [] : courses.slice(-1)));
  const cards = lasts.map((course) => campaignCard(course, mode));
  return [h("h2", {}, t("browse-own")), h("ul", { class: "cards" }, ...cards)];
}

/**
 * The courses that fit the filters, under the way to open what was typed.
 * @param {Filters} filters read afresh for each page
 * @param {Favourites} favourites
 */
function results(filters, favourites) {
  const [typed, whose] = [h("div", { class: "optional typed" }), h("div", { class: "row optional" })];
  const hidden = h("div", { class: "optional" });
  const games = h("section", { class: "stack cup" });
  /** @param {Server.Listed} entry */
  const edit = (entry) => editPublished(entry, cards.refresh);

  /** @param {{limit: number, offset: number}} range */
  async function fetchCards(range) {
    const { q, play, mine } = filters.values;
    const search = readSearch(q);
    let matches = 0;
    refill(typed, search.path && shortcut(search, matches));
    try {
      const [{ total, entries }, own] = await Promise.all([
        fetchListing(filters.values, search.words, range),
        mine ? apiAsPlayer("GET", "/me/hidden-courses") : null,
      ]);
      if (mine === filters.values.mine) refill(hidden, own && hiddenNotice(own.entries));
      matches = total;
      refill(games, ...(filters.listsAll && total < FEW_COURSES ? ownCourses() : []));
      refill(whose, ...oneAuthor(filters, entries[0]?.author));
      return {
        total,
        cards: sharedCourseCards(entries, { play, favourites, edit, takenDown: cards.refresh }),
      };
    } finally {
      if (search.fault && q === filters.values.q) refill(typed, shortcut(search, matches));
    }
  }
  /** @type {ReturnType<typeof cardList>} */
  const cards = cardList(fetchCards, () => emptyWords(filters, hidden.hasChildNodes()));
  filters.addEventListener("change", cards.reload);
  return { typed, whose, hidden, list: cards.list, games };
}

/** @param {import("../navigation/router.js").Visit} visit */
export function open(visit) {
  const filters = new Filters(visit);
  const { typed, whose, hidden, list, games } = results(filters, new Favourites(visit.signal));
  const controls = filterControls(filters, () => typed.querySelector("a")?.click(), visit.signal);
  showPage("courses", () => [
    topBar(t("browse-heading"), button(t("browse-make"), pagePath("editor"), { icon: "edit" })),
    ...controls,
    whose,
    typed,
    hidden,
    list,
    games,
  ]);
}
