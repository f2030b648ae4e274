// What the list of shared courses is narrowed to, as the address holds it, and the controls that change it.

import { h } from "../../dom/dom.js";
import { ask } from "../../engine/engine.js";
import { DIFFICULTIES, PIECE_FILTERS } from "../../generated/constants.js";
import { entryValue } from "../../navigation/history-entry.js";
import { pagePath } from "../../navigation/links.js";
import { rewriteAddress } from "../../navigation/router.js";
import { currentPlayer, playerEvents } from "../../network/player.js";
import { button, choice } from "../../widgets/buttons.js";
import { pieceName, piecePicture } from "../../widgets/course-facts.js";
import { modeOptions } from "../../widgets/mode-switch.js";
import { t } from "../../words/i18n.js";

const SORTS = /** @type {const} */ (["new", "popular", "length"]);
const TYPING_MS = 250;
/** Between the names in one value. A comma would end a link in a chat. */
const JOIN = "-";

/** @param {URLSearchParams} query */
function readValues(query) {
  /** @type {(name: string, known: readonly string[]) => string[]} */
  const names = (name, known) => known.filter((each) => query.get(name)?.split(JOIN).includes(each));
  return {
    q: query.get("q") ?? "",
    by: query.get("by") ?? "",
    author: query.get("author") ?? "",
    sort: SORTS.find((each) => each === query.get("sort")) ?? "new",
    mine: query.has("mine") && Boolean(currentPlayer()),
    favourites: query.has("favourites") && Boolean(currentPlayer()),
    difficulty: names("difficulty", DIFFICULTIES),
    pieces: names("pieces", PIECE_FILTERS),
    /** The mode that every course opens in, or empty for each one's own. */
    play: ask("modes.names").find((each) => each === query.get("play")) ?? "",
  };
}

/** @typedef {ReturnType<typeof readValues>} Values */

export class Filters extends EventTarget {
  #signal;

  /** @param {import("../../navigation/router.js").Visit} visit */
  constructor({ query, signal }) {
    super();
    this.values = readValues(query);
    this.#signal = signal;
  }

  /** Fires "change". @param {Partial<Values>} changes */
  set(changes) {
    if (this.#signal.aborted) return;
    const { mine, favourites, difficulty, pieces, ...texts } = Object.assign(this.values, changes);
    const lists = { difficulty: difficulty.join(JOIN), pieces: pieces.join(JOIN) };
    const query = { ...texts, mine: mine ? 1 : null, favourites: favourites ? 1 : null, ...lists };
    rewriteAddress(pagePath("courses", { query }));
    this.dispatchEvent(new Event("change"));
  }

  /** @param {(values: Values) => void} render called now, and after every change */
  follow(render) {
    render(this.values);
    this.addEventListener("change", () => render(this.values));
  }

  /** How many of the filters behind the Filters button leave courses out. */
  get narrowed() {
    const { by, difficulty, pieces } = this.values;
    return Number(Boolean(by.trim())) + difficulty.length + pieces.length;
  }

  get listsAll() {
    const { q, author, mine, favourites } = this.values;
    return !(q.trim() || author || mine || favourites || this.narrowed);
  }
}

/**
 * It filters when typing rests, or on Enter.
 * @param {Filters} filters
 * @param {"q" | "by"} name
 * @param {() => void} [enter]
 */
function textFilter(filters, name, enter) {
  const label = t(name === "q" ? "browse-search" : "browse-by");
  const type = name === "q" ? "search" : "text";
  const box = h("input", { type, value: filters.values[name], placeholder: label, "aria-label": label });
  const search = () => filters.set({ [name]: box.value });
  let timer = 0;
  box.addEventListener("input", () => {
    clearTimeout(timer);
    timer = window.setTimeout(search, TYPING_MS);
  });
  box.addEventListener("keydown", ({ key, isComposing }) => {
    if (key !== "Enter" || isComposing) return;
    clearTimeout(timer);
    search();
    enter?.();
  });
  return box;
}

/**
 * @param {Filters} filters
 * @param {"mine" | "favourites"} name
 */
function ownToggle(filters, name) {
  const flip = () => filters.set({ [name]: !filters.values[name], author: "" });
  const toggle = button(t(`browse-${name}`), flip, { icon: name === "mine" ? "player" : "star" });
  filters.follow((values) => toggle.setAttribute("aria-pressed", String(values[name])));
  return toggle;
}

/**
 * @param {Filters} filters
 * @param {"difficulty" | "pieces"} name
 * @param {[value: string, label: string, picture?: SVGElement | false][]} options
 */
function listFilter(filters, name, options) {
  const toggles = options.map(([value, label, picture]) => {
    const toggle = button(label, () => {
      const chosen = filters.values[name];
      // No course is plain and has a piece too.
      const others = chosen.filter((each) => each !== value && ![each, value].includes("plain"));
      filters.set({ [name]: chosen.includes(value) ? others : [...others, value] });
    });
    if (picture) toggle.prepend(picture);
    filters.follow((values) => toggle.setAttribute("aria-pressed", String(values[name].includes(value))));
    return toggle;
  });
  return h("div", { class: "row tight chips", role: "group", "aria-label": t(`browse-${name}`) }, ...toggles);
}

/** @param {Filters} filters */
function morePanel(filters) {
  return h(
    "div",
    { class: "row filters panel" },
    textFilter(filters, "by"),
    listFilter(
      filters,
      "difficulty",
      DIFFICULTIES.map((each) => [each, t(`difficulty-${each}`)]),
    ),
    choice(t("mode"), [["", t("browse-own_mode")], ...modeOptions()], filters.values.play, (play) =>
      filters.set({ play }),
    ),
    listFilter(
      filters,
      "pieces",
      PIECE_FILTERS.map((each) => [each, pieceName(each), piecePicture(each)]),
    ),
  );
}

/**
 * @param {Filters} filters
 * @param {() => void} openTyped
 * @param {AbortSignal} signal
 */
export function filterControls(filters, openTyped, signal) {
  const [panel, shown] = [morePanel(filters), entryValue("moreFilters")];
  /** @param {boolean} open */
  function showPanel(open) {
    shown.set(open);
    panel.hidden = !open;
    more.ariaExpanded = String(open);
  }
  const more = button(t("browse-filters"), () => showPanel(Boolean(panel.hidden)), { icon: "settings" });
  const count = more.appendChild(h("b", { class: "optional count" }));
  filters.follow(() => count.replaceChildren(String(filters.narrowed || "")));
  showPanel(shown.get() ?? Boolean(filters.narrowed || filters.values.play));
  const sorts = choice(
    t("browse-sort"),
    SORTS.map((each) => [each, t(`browse-${each}`)]),
    filters.values.sort,
    (sort) => filters.set({ sort }),
  );
  const own = [ownToggle(filters, "favourites"), ownToggle(filters, "mine")];
  /** A newcomer is registered after their first page has opened. */
  function showOwn() {
    for (const toggle of own) toggle.hidden = !currentPlayer();
  }
  showOwn();
  playerEvents.addEventListener("change", showOwn, { signal });
  return [
    h("div", { class: "row filters" }, textFilter(filters, "q", openTyped), sorts, ...own, more),
    panel,
  ];
}
