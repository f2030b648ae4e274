// Selecting and copying a section. The copy is kept in the browser, so it can go into any draft.

import { toast } from "../../dom/toast.js";
import { ask } from "../../engine/engine.js";
import { copiedSection, keepCopiedSection } from "../../saved/drafts.js";
import { t } from "../../words/i18n.js";

/** @typedef {import("./draft-editor.js").DraftEditor} DraftEditor */

/** Begin a section at the cursor, or drop the one that is being selected. @param {DraftEditor} editor */
export function toggleSelecting(editor) {
  editor.selecting = !editor.selecting;
  editor.select(editor.draft.cursor);
}

/**
 * @param {DraftEditor} editor
 * @returns {boolean} whether there was a section
 */
export function dropSection(editor) {
  if (editor.draft.anchor === null) return false;
  editor.edit("select", { index: editor.draft.cursor });
  return true;
}

/**
 * @param {DraftEditor} editor
 * @returns {string} its spelling
 */
export function copySection(editor) {
  const section = ask("editor.section", { draft: editor.selection });
  keepCopiedSection(section);
  editor.set({ selecting: false });
  toast(t("edit-copied", { length: ask("course.length", { course: section }) }));
  return section;
}

/** @param {DraftEditor} editor */
export function pasteSection(editor) {
  const text = copiedSection();
  if (text) editor.edit("paste", { text });
  else toast(t("edit-nothing_copied"));
}
