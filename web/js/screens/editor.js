// /edit: the course editor. The canvas previews the draft, and everything under it changes the draft.

import { h } from "../dom/dom.js";
import { show } from "../dom/screen.js";
import { toast } from "../dom/toast.js";
import { ask } from "../engine/engine.js";
import { FULL_COUNT } from "../generated/constants.js";
import { currentPath } from "../hosting/address.js";
import { hasServer } from "../hosting/site.js";
import { releaseHeld } from "../input/move-by-keys.js";
import { entryValue } from "../navigation/history-entry.js";
import { coursePath, pagePath } from "../navigation/links.js";
import { back, beginDetour, rewriteAddress } from "../navigation/router.js";
import { keptDrafts } from "../saved/drafts.js";
import { backButton, button } from "../widgets/buttons.js";
import { copyLink } from "../widgets/share.js";
import { t } from "../words/i18n.js";
import { drive } from "./driving/racing.js";
import { showSectionResult } from "./driving/section-result.js";
import { keepTestLap, testVerdict } from "./editor/author-lap.js";
import { checkDigits } from "./editor/digits-field.js";
import { dock, testStart } from "./editor/dock.js";
import { DraftEditor } from "./editor/draft-editor.js";
import { openDraftList } from "./editor/draft-list.js";
import { liveMap } from "./editor/live-map.js";
import { linkDetails, listenForPastes } from "./editor/pasting.js";
import { publish } from "./editor/publish.js";
import { dropSection } from "./editor/sections.js";
import { listenForShortcuts } from "./editor/shortcuts.js";
import { sceneryChoice, undoButtons } from "./editor/tools.js";

/** The history entry holds the open draft's key, so Back and a reload return to that draft. */
const OPEN_DRAFT = "draft";

/** The last editor, kept so that its undo history outlasts a visit to another page. @type {DraftEditor | undefined} */
let lastEditor;

/**
 * @param {DraftEditor} editor
 * @param {number} distance
 */
function testRun(editor, distance) {
  if (!checkDigits(editor)) return;
  const boardKey = ask("course.board_key", { text: editor.draft.course, mode: editor.draft.mode });
  /** @type {import("./driving/racing.js").LapSetup} */
  const setup = {
    mode: boardKey.mode,
    lineUp: () => ask("lap.line_up", { ...boardKey, distance }),
    finish: (finish) => {
      keepTestLap(editor, finish);
      showSectionResult(setup, finish, undefined, testVerdict(finish));
    },
    quit: beginDetour(() => showEditor(editor)),
  };
  drive(setup, FULL_COUNT - 1);
}

/** @param {DraftEditor} editor */
function topBar(editor) {
  const label = { placeholder: t("edit-title"), "aria-label": t("edit-title") };
  const title = h("input", { type: "text", dir: "auto", autocomplete: "off", ...label });
  title.addEventListener("input", () => editor.amend({ title: title.value }));
  editor.follow(({ draft }) => {
    if (title.value !== draft.title) title.value = draft.title;
  });
  const share = () => copyLink(coursePath(editor.draft, { scenery: editor.draft.scenery }));
  return h(
    "header",
    { class: "line tight edit-bar" },
    backButton(),
    h("h1", { class: "unseen" }, t("edit-heading")),
    title,
    button(t("edit-drafts"), () => openDraftList(editor, switchTo), { icon: "open" }),
    button(t("link-course"), () => checkDigits(editor) && share(), { icon: "link" }),
    hasServer && button(t("edit-publish"), () => checkDigits(editor) && publish(editor), { icon: "publish" }),
  );
}

/** @param {DraftEditor} editor */
function showEditor(editor) {
  lastEditor = editor;
  const openKey = entryValue(OPEN_DRAFT);
  const test = () => testRun(editor, testStart(editor));
  function build() {
    listenForShortcuts(editor);
    listenForPastes(editor, switchToPasted);
    editor.follow(({ draft: { mode, scenery, edited, key } }) => {
      openKey.set(key);
      ask("editor.preview", { draft: editor.selection, mode, scenery });
      // A remix that has been changed is no longer the course in the address.
      if (edited && currentPath() !== pagePath("editor")) rewriteAddress(pagePath("editor"));
    });
    const corner = h(
      "div",
      { class: "line tight edit-corner" },
      ...undoButtons(editor),
      sceneryChoice(editor),
    );
    const preview = h("div", { class: "edit-preview" }, topBar(editor), corner, liveMap(editor));
    return h("div", { class: "edit" }, preview, dock(editor, test));
  }
  show("editor", build, {
    start: test,
    restart: () => testRun(editor, 0),
    pause: () => releaseHeld() || dropSection(editor) || back(),
  });
}

/** @param {DraftEditor} editor */
function switchTo(editor) {
  rewriteAddress(pagePath("editor"));
  showEditor(editor);
}

/** @param {DraftEditor} editor */
function switchToPasted(editor) {
  switchTo(editor);
  toast(t("edit-set_aside"));
}

/**
 * A draft of the course in this page's address, in the link's mode and scenery.
 * @param {string} text the course as it is written there, which the field explains if it is none
 */
function remixOf(text) {
  const editor = DraftEditor.fresh(text);
  return editor.textError ? editor : new DraftEditor({ ...editor.draft, ...linkDetails(currentPath()) });
}

/** @param {import("../navigation/router.js").Visit} visit */
export function open({ query }) {
  const drafts = keptDrafts();
  const openKey = entryValue(OPEN_DRAFT).get();
  const remix = query.get("course") || undefined;
  const draft = openKey || remix ? drafts.find(({ key }) => key === openKey) : drafts[0];
  if (!draft) showEditor(remix ? remixOf(remix) : DraftEditor.fresh());
  else if (lastEditor?.draft.key === draft.key && lastEditor.draft.edited === draft.edited)
    showEditor(lastEditor);
  else showEditor(new DraftEditor(draft));
  if (remix && !openKey && drafts.length) toast(t("edit-set_aside"));
}
