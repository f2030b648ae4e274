// /courses: what players have shared. The search box also opens pasted digits or a pasted link.

import { h, loadStyles, refill } from "../dom.js";
import { ask } from "../engine.js";
import { explain } from "../fault.js";
import { translator } from "../i18n.js";
import { api } from "../network/api.js";
import { currentPlayer } from "../network/player.js";
import { coursePath } from "../race/links.js";
import { isOurPage, rewriteAddress } from "../router.js";
import { settings } from "../settings.js";
import strings from "../strings/pages.js";
import { button, choice } from "../widgets/buttons.js";
import { cardList } from "../widgets/card-list.js";
import { courseCard } from "../widgets/course-card.js";
import { modeSwitch } from "../widgets/mode-switch.js";
import { showPage, topBar } from "../widgets/page.js";

const t = translator(strings);
const SORTS = ["new", "popular", "length"];
const TYPING_MS = 250;
await loadStyles("pages.css");

/** @param {{id: string, course: string, title: string, author: string, players: number, record_ms: number | null, medal: string | null}} entry */
function card({ id, course, title, author, players, record_ms, medal }) {
  return courseCard({
    href: coursePath({ course, mode: settings.mode }, { t: id }),
    course,
    title,
    note: t("browse.note", { name: author, length: course.length, players }),
    times: [[t("card.record"), record_ms]],
    medal,
  });
}

/**
 * The way to open what was typed if it is a link or a course, or what is wrong if it is nearly one.
 * @param {string} text
 */
function shortcut(text) {
  const link = /https?:\/\/\S+/.exec(text)?.[0];
  const url = link && URL.canParse(link) ? new URL(link) : null;
  if (url && isOurPage(url)) return button(t("browse.open_link"), url.href, { primary: true });
  try {
    const course = ask("course.read", { text });
    const mode = url ? (url.searchParams.get("mode") ?? undefined) : settings.mode;
    return button(t("browse.race_typed"), coursePath({ course, mode }), { primary: true });
  } catch (error) {
    const meantAsCourse = link || /\p{Nd}{3}/u.test(text);
    return (
      meantAsCourse &&
      h("p", { class: "dim", role: "status" }, t("browse.not_a_course", { cause: explain(error) }))
    );
  }
}

/** @param {import("../router.js").Visit} visit */
export function open({ query, signal }) {
  const search = h("input", {
    type: "search",
    value: query.get("q"),
    placeholder: t("browse.search"),
    "aria-label": t("browse.search"),
  });
  const typed = h("div", { class: "typed" }, shortcut(search.value));
  let sort = SORTS.find((each) => each === query.get("sort")) ?? "new";
  let timer = 0;

  const { list, reload } = cardList(
    async (range) => {
      const wanted = { ...range, q: search.value, sort, mode: settings.mode, player: currentPlayer()?.id };
      const { total, entries } = await api("GET", "/courses", { query: wanted });
      return { total, cards: entries.map(card) };
    },
    () => t(search.value.trim() ? "browse.no_match" : "browse.empty"),
  );
  function refresh() {
    if (signal.aborted) return;
    rewriteAddress(`/courses?${new URLSearchParams({ q: search.value, sort })}`);
    refill(typed, shortcut(search.value));
    reload();
  }
  search.addEventListener("input", () => {
    clearTimeout(timer);
    timer = window.setTimeout(refresh, TYPING_MS);
  });
  search.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) refill(typed, shortcut(search.value)).querySelector("a")?.click();
  });
  const sorts = choice(
    t("browse.sort"),
    SORTS.map((each) => [each, t(`browse.${each}`)]),
    sort,
    (chosen) => {
      sort = chosen;
      refresh();
    },
  );

  showPage("courses", () => [
    topBar(t("browse.heading"), button(t("browse.make"), "/edit", { icon: "edit" })),
    h("div", { class: "row filters" }, search, sorts, modeSwitch(settings.mode, refresh)),
    typed,
    list,
  ]);
}
