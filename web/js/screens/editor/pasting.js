// A whole course that is pasted becomes a draft of its own, so the open draft is never written over.

import { screenSignal } from "../../dom/screen.js";
import { toastError } from "../../dom/toast.js";
import { ask } from "../../engine/engine.js";
import { copiedSection, keep } from "../../saved/drafts.js";
import { courseChoices, isUnclearLink } from "../../widgets/course-choices.js";
import { openDialog } from "../../widgets/dialog.js";
import { t } from "../../words/i18n.js";
import { DraftEditor } from "./draft-editor.js";

/** @param {HTMLTextAreaElement} field */
const allSelected = ({ value, selectionStart, selectionEnd }) =>
  !(value.slice(0, selectionStart) + value.slice(selectionEnd)).trim();

const NO_LINK = { mode: "", scenery: "", source: null };

/**
 * What a link brings besides its course.
 * @param {string} text which holds a course
 */
export function linkDetails(text) {
  try {
    const { mode, scenery, source } = ask("links.pasted_course", { text });
    return { mode: mode ?? "", scenery, source };
  } catch (error) {
    toastError(error); // a mode that does not exist is no reason to lose the course
    return NO_LINK;
  }
}

/**
 * @param {DraftEditor} editor
 * @param {string} text
 * @returns {DraftEditor} the one that now holds the text
 */
function takeWhole(editor, text) {
  const pasted = DraftEditor.fresh(text);
  const { scenery, source, ...linked } = pasted.textError ? NO_LINK : linkDetails(text);
  const mode = linked.mode || editor.draft.mode;
  const same = !pasted.textError && pasted.draft.course === editor.draft.course;
  if (editor.holdsWork && !same) {
    if (!editor.draft.text.trim()) editor.type(editor.draft.course, null); // it was cleared to make room
    return new DraftEditor(
      keep({ ...pasted.draft, text, source, mode, scenery: scenery || pasted.draft.scenery }),
    );
  }
  const gesture = {};
  editor.type(text, gesture);
  if (scenery) editor.change({ scenery }, gesture);
  if (mode !== editor.draft.mode) editor.change({ mode }, gesture);
  if (!same) editor.amend({ source });
  return editor;
}

/**
 * A pasted link is a whole course. So are digits, unless they are pasted among others in the field, or are the
 * section that was copied last. That holds for text with a slip in it too, as mending the slip would write
 * over the open draft.
 * @param {DraftEditor} editor
 * @param {(editor: DraftEditor) => void} switchTo
 */
export function listenForPastes(editor, switchTo) {
  const signal = screenSignal();
  /**
   * @param {Event} event
   * @param {string} text
   */
  function take(event, text) {
    event.preventDefault();
    const fault = DraftEditor.fresh(text).textError;
    if (isUnclearLink(fault)) {
      const choices = courseChoices(fault, (link) => {
        dialog.close();
        take(event, link);
      });
      const dialog = openDialog(t("link-which_course"), choices);
      return;
    }
    const taker = takeWhole(editor, text);
    if (taker !== editor) switchTo(taker);
  }

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const { target, clipboardData } = event;
    const text = clipboardData?.getData("text");
    if (!text || (target instanceof Element && target.closest("dialog, [type=text]"))) return;
    if (target instanceof HTMLTextAreaElement) {
      // The field takes any text, and gives the reason under it.
      if (allSelected(target) || ask("links.has_link", { text })) take(event, text);
    } else if (text === copiedSection()) editor.edit("paste", { text });
    else {
      const fault = DraftEditor.fresh(text).textError;
      if (fault && !isUnclearLink(fault)) toastError(fault);
      else take(event, text);
    }
  }

  /** A drop, or a phone keyboard's own clipboard, brings a link with no paste event. @param {InputEvent} event */
  function onInsert(event) {
    const text = event.data ?? event.dataTransfer?.getData("text");
    const inField = event.target instanceof HTMLTextAreaElement;
    if (text && event.cancelable && inField && ask("links.has_link", { text })) take(event, text);
  }
  addEventListener("paste", onPaste, { signal });
  addEventListener("beforeinput", onInsert, { signal });
}
