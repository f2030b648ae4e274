// Publishing: a title, a description and the author's lap, then the link and a way to race it.

import { h, refill } from "../../dom/dom.js";
import { ask, writeTime } from "../../engine/engine.js";
import { coursePath, publicLink } from "../../navigation/links.js";
import { api } from "../../network/api.js";
import { apiAsPlayer, currentPlayer } from "../../network/player.js";
import { button } from "../../widgets/buttons.js";
import { courseMap } from "../../widgets/course-map.js";
import { openDialog, openForm } from "../../widgets/dialog.js";
import { modeName } from "../../widgets/mode-switch.js";
import { remixCredit } from "../../widgets/remix-credit.js";
import { copyLink } from "../../widgets/share.js";
import { t } from "../../words/i18n.js";
import { fastestLap, postedId } from "./author-lap.js";

/** @typedef {import("./draft-editor.js").DraftEditor} DraftEditor */
/** @typedef {import("../../storage/drafts.js").Draft} Draft */

/** A gamepad cannot type, so every draft has a title to fall back on. @param {Draft} draft */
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
    h("div", { class: "edit-published" }, courseMap(course), name),
    h("label", {}, t("link-heading"), link),
    copy,
    button(t("edit-race"), path, { icon: "start" }),
  );
  copy.focus();
}

/** What the player has already published for this road, perhaps from another device. @param {string} course */
async function ownPublication(course) {
  const author = currentPlayer()?.id;
  // With no answer the form goes without it, and the server keeps whatever the form leaves out.
  const listing = author && (await api("GET", "/courses", { query: { course, author } }).catch(() => null));
  return listing ? listing.entries[0] : undefined;
}

/**
 * The switch for the author's lap, or how to get one.
 * @param {import("./author-lap.js").AuthorLap | undefined} lap
 * @param {HTMLInputElement} include
 */
function lapChoice(lap, include) {
  if (!lap) return h("p", { class: "dim" }, t("edit-publish_no_lap"));
  const words = h("span", { class: "words" }, t("edit-publish_lap", { time: writeTime(lap.time_ms) }));
  return h("label", { class: "edit-author-lap" }, words, include);
}

/**
 * @param {DraftEditor} editor
 * @param {AbortSignal} signal
 */
export function publish(editor, signal) {
  const { course, mode, scenery } = editor.draft;
  const source = editor.draft.source?.course === course ? null : editor.draft.source;
  const offered = titleOf(editor.draft);
  const title = h("input", {
    type: "text",
    value: offered,
    autofocus: true,
    autocomplete: "off",
    dir: "auto",
  });
  const description = h("textarea", { rows: 3, dir: "auto" }, editor.draft.description);
  description.addEventListener("input", () => editor.amend({ description: description.value }));
  const include = h("input", { type: "checkbox", role: "switch", checked: true });
  let lap = fastestLap(editor.draft, mode);
  const lapRow = h("div", {}, lapChoice(lap, include));

  ownPublication(course).then((published) => {
    if (!published) return;
    if (!editor.draft.title && title.value === offered)
      title.setRangeText(published.title, 0, offered.length, "select");
    if (editor.draft.description === undefined) description.value = published.description;
    lap = fastestLap(editor.draft, mode, published);
    refill(lapRow, lapChoice(lap, include));
  });

  async function send() {
    const run_id = lap && (include.checked ? await postedId(lap) : null);
    const details = {
      description: editor.draft.description,
      mode,
      scenery,
      run_id,
      source: source ?? undefined,
    };
    const stored = await apiAsPlayer("POST", "/courses", {
      body: { course, title: title.value, ...details },
    });
    if (signal.aborted) return;
    if (title.value !== offered) editor.amend({ title: stored.title });
    showPublished(stored, coursePath({ course, mode }, { t: stored.id, scenery }));
  }
  const theme = /** @type {(typeof import("../../generated/constants.js").THEMES)[number]} */ (scenery);
  const fields = h(
    "div",
    { class: "stack" },
    h("label", {}, t("edit-publish_as"), title),
    h("label", {}, t("edit-publish_description"), description),
    lapRow,
    h(
      "p",
      { class: "credit dim" },
      t("edit-publish_opens", { mode: modeName(mode), scenery: t(`scenery-${theme}`) }),
    ),
    source && remixCredit(source, mode, false),
  );
  openForm({ heading: t("edit-publish"), confirm: t("edit-publish") }, fields, send);
  title.select();
}
