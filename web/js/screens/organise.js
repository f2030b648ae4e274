// /organise: the form that makes an event. With `?from=`, it starts from an earlier event, a week on.

import { courseTitle } from "../courses/course-name.js";
import { h, refill } from "../dom/dom.js";
import { MOST_EVENT_COURSES } from "../generated/constants.js";
import { currentPath } from "../hosting/address.js";
import { entryValue } from "../navigation/history-entry.js";
import { pagePath } from "../navigation/links.js";
import { go, rewriteAddress } from "../navigation/router.js";
import { apiAsPlayer } from "../network/player.js";
import { defaultMode } from "../player/default-mode.js";
import { button, choice, dropDown } from "../widgets/buttons.js";
import { courseMap } from "../widgets/course-map.js";
import { formOf } from "../widgets/dialog.js";
import { modeSelect } from "../widgets/mode-switch.js";
import { showPage, topBar } from "../widgets/page.js";
import { t } from "../words/i18n.js";
import { fieldMoment, fieldValue, typedValue, weekAfter, zoneNote } from "./event/times.js";
import { pickCourse } from "./room/course-picker.js";

/**
 * @typedef {object} Draft with its times as the fields hold them, in the viewer's zone
 * @property {string} title
 * @property {{course: string, mode: string}[]} courses
 * @property {string} opens_at
 * @property {string} closes_at
 * @property {boolean} members_only
 * @property {Server.EventDetails["entrants"]} [entrants] people, unless it says
 * @property {string | null} members_from
 * @property {{id: string, members: number} | null} earlier the organiser's event that this one follows
 */
/** @typedef {(change: Partial<Draft>) => void} Edit */

/** @param {string | null} event_id @returns {Promise<Draft>} */
async function firstDraft(event_id) {
  const last = event_id ? await apiAsPlayer("GET", "/events/{event_id}", { path: { event_id } }) : null;
  const now = new Date();
  let dates = last
    ? [typedValue(last.opens_at, last.opens_local), typedValue(last.closes_at, last.closes_local)].map(
        weekAfter,
      )
    : [fieldValue(now), weekAfter(fieldValue(now))];
  while (new Date(dates[1]) <= now) dates = dates.map(weekAfter);
  const [opens_at, closes_at] = dates;
  const courses = last?.courses.map(({ course, mode }) => ({ course, mode })) ?? [];
  const earlier = last?.is_organiser && last.members ? { id: last.id, members: last.members } : null;
  const entry = { members_only: last?.members_only ?? true, members_from: earlier?.id ?? null, earlier };
  return { title: last?.title ?? "", courses, opens_at, closes_at, entrants: last?.entrants, ...entry };
}

/**
 * @param {Draft} draft
 * @param {Edit} edit
 */
function courseList(draft, edit) {
  const holder = h("section", { class: "panel" });
  /** @param {Draft["courses"]} courses */
  function change(courses) {
    edit({ courses });
    render();
  }
  /** @type {(one: Draft["courses"][number], position: number) => HTMLElement} */
  function row(one, position) {
    const number = position + 1;
    /** @param {string} mode */
    const setMode = (mode) => change(draft.courses.map((each) => (each === one ? { ...one, mode } : each)));
    const modes = modeSelect(number, one.mode, setMode);
    const drop = () => change(draft.courses.filter((each) => each !== one));
    return h(
      "li",
      {},
      courseMap(one.course),
      h("div", {}, h("strong", {}, `${number}. `, courseTitle(one.course)), modes),
      button(t("event-drop_course", { number }), drop, { icon: "bin", bare: true }),
    );
  }
  const add = () =>
    pickCourse(({ course, mode }) =>
      change([...draft.courses, { course, mode: mode ?? draft.courses.at(-1)?.mode ?? defaultMode() }]),
    );
  const render = () =>
    refill(
      holder,
      h("h2", {}, t("event-courses")),
      h("small", { class: "dim" }, t("event-courses_help", { limit: MOST_EVENT_COURSES })),
      h("ol", { class: "list event-list" }, ...draft.courses.map(row)),
      button(t("event-add_course"), add, {
        icon: "road",
        disabled: draft.courses.length >= MOST_EVENT_COURSES,
      }),
    );
  return render();
}

/**
 * @param {Draft} draft
 * @param {Edit} edit
 */
function details(draft, edit) {
  /** @type {(name: "title" | "opens_at" | "closes_at", label: string, type: string) => HTMLElement} */
  function field(name, label, type) {
    const attributes = { type, value: draft[name], required: true, autocomplete: "off" };
    return h(
      "label",
      {},
      label,
      h("input", { ...attributes, oninput: (e) => edit({ [name]: e.target.value }) }),
    );
  }
  /** @type {["invited" | "open", string][]} */
  const entries = [
    ["invited", t("event-entry_invited")],
    ["open", t("event-entry_open")],
  ];
  const kinds = /** @type {const} */ (["people", "assisted", "programs"]);
  const entrants = dropDown(
    kinds.map((kind) => [kind, t(`event-entrants_${kind}`)]),
    draft.entrants,
    (entrants) => edit({ entrants }),
  );
  return h(
    "section",
    { class: "panel" },
    field("title", t("event-title"), "text"),
    field("opens_at", t("event-opens"), "datetime-local"),
    field("closes_at", t("event-closes"), "datetime-local"),
    h("small", { class: "dim" }, zoneNote()),
    choice(t("event-entry"), entries, draft.members_only ? "invited" : "open", (entry) =>
      edit({ members_only: entry === "invited" }),
    ),
    membersChoice(draft, edit),
    h("label", {}, t("event-entrants"), entrants),
  );
}

/**
 * @param {Draft} draft
 * @param {Edit} edit
 */
function membersChoice({ earlier, members_from }, edit) {
  if (!earlier) return null;
  /** @type {[string, string][]} */
  const options = [
    [earlier.id, t("event-keep_members", { count: earlier.members })],
    ["", t("event-new_members")],
  ];
  return choice(t("event-members"), options, members_from ?? "", (id) => edit({ members_from: id || null }));
}

/**
 * The event's page takes the form's place in the history, so that Back does not offer to make it again.
 * @param {Draft} draft
 * @param {AbortSignal} signal
 */
async function make({ earlier: _, ...draft }, signal) {
  const [opens_at, closes_at] = [draft.opens_at, draft.closes_at].map(fieldMoment);
  const { id } = await apiAsPlayer("POST", "/events", { body: { ...draft, opens_at, closes_at } });
  if (signal.aborted) return;
  rewriteAddress(pagePath("event", { param: id }));
  await go(currentPath());
}

/** @param {import("../navigation/router.js").Visit} visit */
export async function open({ query, signal }) {
  const kept = entryValue("eventDraft");
  /** @type {Draft} */
  const draft = kept.get() ?? (await firstDraft(query.get("from")));
  if (signal.aborted) return;
  /** @type {Edit} */
  const edit = (change) => kept.set({ ...Object.assign(draft, change) });
  const columns = h("div", { class: "columns" }, details(draft, edit), courseList(draft, edit));
  const form = formOf(columns, t("event-create"), () => make(draft, signal));
  showPage("organise", () => [topBar(t("event-make")), form]);
}
