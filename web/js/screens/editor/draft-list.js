// The list of kept drafts, to go back to one, throw one away or start another.

import { h } from "../../dom/dom.js";
import { discard, keptDrafts } from "../../saved/drafts.js";
import { button } from "../../widgets/buttons.js";
import { courseMap } from "../../widgets/course-map.js";
import { longDate } from "../../widgets/dates.js";
import { confirmFirst, openDialog } from "../../widgets/dialog.js";
import { saveFileButtons } from "../../widgets/save-file.js";
import { t } from "../../words/i18n.js";
import { DraftEditor } from "./draft-editor.js";
import { titleOf } from "./publish.js";

/** @typedef {import("../../saved/drafts.js").Draft} Draft */

/**
 * @param {Draft} draft
 * @param {boolean} current whether it is the one being edited
 * @param {() => void} choose
 */
function entry(draft, current, choose) {
  const title = titleOf(draft);
  const words = h(
    "span",
    {},
    h("strong", { dir: "auto", translate: "no" }, title),
    h("small", {}, current ? t("edit-open_now") : longDate(draft.edited)),
  );
  const open = h(
    "button",
    { class: "button", type: "button", onclick: choose },
    courseMap(draft.course),
    words,
  );
  return h("li", {}, open);
}

/**
 * @param {DraftEditor} editor
 * @param {(editor: DraftEditor) => void} work
 */
export function openDraftList(editor, work) {
  /** @param {Draft} draft */
  function askToDiscard(draft) {
    dialog.close();
    const words = { heading: t("edit-discard"), text: t("edit-discard_warning", { title: titleOf(draft) }) };
    confirmFirst(words, () => {
      discard(draft);
      if (draft.key === editor.draft.key) work(DraftEditor.fresh());
    });
  }
  const entries = keptDrafts().map((draft) => {
    const current = draft.key === editor.draft.key;
    const item = entry(draft, current, () => (current ? dialog.close() : work(new DraftEditor(draft))));
    const label = t("edit-discard_named", { title: titleOf(draft) });
    item.append(button(label, () => askToDiscard(draft), { icon: "bin", bare: true }));
    return item;
  });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    t("edit-drafts"),
    button(t("edit-new"), () => work(DraftEditor.fresh()), { icon: "insert" }),
    h("ul", { class: "list edit-drafts" }, ...entries),
    h("p", { class: "dim" }, t("edit-drafts_note")),
    saveFileButtons(() => {
      dialog.close();
      openDraftList(editor, work);
    }),
  );
}
