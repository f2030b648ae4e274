// Publishing: a title, a description and the author's lap, then the link and a way to race it.

import { h, refill } from "../../dom/dom.js";
import { screenSignal } from "../../dom/screen.js";
import { toast } from "../../dom/toast.js";
import { ask, writeTime } from "../../engine/engine.js";
import { coursePath, pagePath, publicLink } from "../../navigation/links.js";
import { api } from "../../network/api.js";
import { apiAsPlayer, currentPlayer } from "../../network/player.js";
import { keepLap } from "../../player/bests.js";
import { defaultMode } from "../../player/default-mode.js";
import { button, choice } from "../../widgets/buttons.js";
import { courseMap } from "../../widgets/course-map.js";
import { firstField, openDialog, openForm } from "../../widgets/dialog.js";
import { modeName, modeOptions } from "../../widgets/mode-switch.js";
import { remixCredit } from "../../widgets/remix-credit.js";
import { copyLink } from "../../widgets/share.js";
import { t } from "../../words/i18n.js";
import { fastestLap, lapFields } from "./author-lap.js";

/** @typedef {import("./draft-editor.js").DraftEditor} DraftEditor */
/** @typedef {import("../../saved/drafts.js").Draft} Draft */
/** @typedef {Pick<Draft, "course" | "mode" | "scenery" | "title" | "description" | "source" | "laps">} Publishable */

/** A gamepad cannot type, so every draft has a title to fall back on. @param {Publishable} draft */
export const titleOf = ({ title, course }) =>
  title.trim() || t("course-untitled", { length: ask("course.length", { course }) });

/**
 * @param {Server.Shared} stored
 * @param {string} path
 */
function showPublished({ course, title }, path) {
  const link = h("input", { type: "text", value: publicLink(path), readonly: true, translate: "no" });
  link.addEventListener("focus", () => link.select());
  const copy = button(t("link-course"), () => copyLink(path), { icon: "link", primary: true });
  const name = h("strong", { dir: "auto", translate: "no" }, title);
  openDialog(
    t("edit-published"),
    h("div", { class: "line edit-published" }, courseMap(course), name),
    h("label", {}, t("link-heading"), link),
    copy,
    button(t("edit-race"), path, { icon: "start" }),
  );
  copy.focus();
}

/** What the player has already published for this road, perhaps from another device. @param {string} course */
async function ownPublication(course) {
  const author = currentPlayer()?.id;
  return author ? (await api("GET", "/courses", { query: { course, author } })).entries[0] : undefined;
}

/**
 * The switch for the author's lap, or how to get one.
 * @param {import("./author-lap.js").AuthorLap | undefined} lap
 * @param {HTMLInputElement} include
 */
function lapChoice(lap, include) {
  if (!lap) return h("p", { class: "dim" }, t("edit-publish_no_lap"));
  const words = h("span", { class: "words" }, t("edit-publish_lap", { time: writeTime(lap.time_ms) }));
  return h("label", { class: "line" }, words, include);
}

/**
 * A course that is already published keeps its mode, and so its lap, unless the author chooses another here.
 * @param {Publishable} draft
 * @param {object} form
 * @param {{heading: string, confirm?: string}} form.words
 * @param {(parts: Partial<Draft>) => void} [form.amend] given what the author has written
 * @param {(stored: Server.Shared, mode: string) => void} form.done
 * @param {HTMLElement} [form.footer]
 * @param {boolean} [form.withLap] whether the lap's switch starts on
 */
function openPublishForm(draft, { words, amend, done, footer, withLap = true }) {
  const { course, scenery } = draft;
  const source = draft.source?.course === course ? null : draft.source;
  const offered = titleOf(draft);
  const title = firstField(offered);
  const description = h("textarea", { rows: 3, dir: "auto" }, draft.description);
  let described = draft.description !== null;
  description.addEventListener("input", () => {
    described = true;
    amend?.({ description: description.value });
  });
  const include = h("input", { type: "checkbox", role: "switch", checked: withLap });
  const [modeRow, outcome] = [h("div", { class: "optional" }), h("div", { class: "stack" })];
  let { mode } = draft;
  /** @type {Server.Listed | undefined} */
  let published;

  /** @param {string} chosen */
  function showMode(chosen) {
    mode = chosen;
    const theme = /** @type {(typeof import("../../generated/constants.js").THEMES)[number]} */ (scenery);
    const opens = t("edit-publish_opens", { mode: modeName(mode), scenery: t(`scenery-${theme}`) });
    const dropsLap = published?.author_lap && published.mode !== mode;
    refill(
      outcome,
      dropsLap && h("p", { class: "trouble", role: "status" }, t("edit-publish_drops_lap")),
      lapChoice(fastestLap(draft, mode, published), include),
      h("p", { class: "credit fine dim" }, opens),
    );
  }

  async function lookUp() {
    published = await ownPublication(course);
    if (!published) return;
    if (!draft.title && title.value === offered)
      title.setRangeText(published.title, 0, offered.length, "select");
    if (!described) description.value = published.description;
    showMode(published.mode ?? mode);
    refill(modeRow, choice(t("mode"), modeOptions(), mode, showMode));
  }
  showMode(mode);
  const lookedUp = lookUp().then(
    () => true,
    () => false,
  );

  async function send() {
    if (!(await lookedUp) && !published) await lookUp();
    const lap = include.checked ? fastestLap(draft, mode, published) : undefined;
    const details = { description: description.value, mode, scenery, source: source ?? undefined };
    const body = {
      course,
      title: title.value,
      ...details,
      ...(include.checked ? lapFields(lap) : { run_id: null }),
    };
    const stored = await apiAsPlayer("POST", "/courses", { body });
    if (lap && "run" in lap) keepLap(lap.run);
    if (title.value !== offered) amend?.({ title: stored.title });
    done(stored, mode);
  }
  const fields = h(
    "div",
    { class: "stack" },
    h("label", {}, t("edit-publish_as"), title),
    h("label", {}, t("edit-publish_description"), description),
    modeRow,
    outcome,
    source && remixCredit(source, mode, false),
    footer,
  );
  openForm(words, fields, send);
  title.select();
}

/** @param {DraftEditor} editor */
export function publish(editor) {
  const signal = screenSignal();
  const { course, scenery } = editor.draft;
  openPublishForm(editor.draft, {
    words: { heading: t("edit-publish") },
    amend: (parts) => signal.aborted || editor.amend(parts),
    done: (stored, mode) =>
      signal.aborted || showPublished(stored, coursePath({ course, mode }, { t: stored.id, scenery })),
  });
}

/**
 * The same form for one of the player's published courses, which needs no draft.
 * @param {Server.Listed} entry
 * @param {() => void} changed
 */
export function editPublished({ id, course, ...entry }, changed) {
  const mode = entry.mode ?? defaultMode();
  const scenery = entry.scenery ?? ask("editor.usual_scenery", { course });
  const editorPath = pagePath("editor", { query: { course, mode, t: id, scenery } });
  function done() {
    toast(t("browse-edited"));
    changed();
  }
  openPublishForm(
    { course, mode, scenery, title: entry.title, description: entry.description, source: null, laps: [] },
    {
      words: { heading: t("browse-edit"), confirm: t("browse-edit_save") },
      done,
      withLap: Boolean(entry.author_lap),
      footer: button(t("browse-edit_road"), editorPath, { icon: "edit" }),
    },
  );
}
