// The course as text, to type or paste. What is typed stays as typed, however wrong, with the reason under it.

import { h, setText } from "../../dom/dom.js";
import { explain, Fault } from "../../words/fault.js";
import { t } from "../../words/i18n.js";

/** @typedef {import("./draft-editor.js").DraftEditor} DraftEditor */

/** @param {DraftEditor} editor */
export function digitsField(editor) {
  const field = h("textarea", {
    id: "edit-digits",
    rows: 1,
    autocapitalize: "none",
    autocorrect: "off",
    autocomplete: "off",
    spellcheck: "false",
    translate: "no",
    placeholder: t("edit-digits_example"),
    "aria-describedby": "edit-trouble",
  });
  const trouble = h("p", { id: "edit-trouble", class: "trouble", role: "status" });
  /** One run of typing is one step to undo. A paste is another. */
  let run = {};
  field.addEventListener("focus", () => {
    run = {};
  });
  field.addEventListener("input", (event) => {
    const pasted = /** @type {InputEvent} */ (event).inputType === "insertFromPaste";
    editor.type(field.value, pasted ? null : run);
  });

  editor.follow(({ draft: { text } }) => {
    // Setting even the same value would cut an IME's composition short.
    if (field.value !== text) field.value = text;
    const fault = editor.textError;
    setText(trouble, fault ? explain(fault) : "");
    field.ariaInvalid = String(Boolean(fault));
  });
  return h("div", { class: "edit-digits" }, h("label", { for: field.id }, t("edit-digits")), field, trouble);
}

/**
 * Whether the field is a course. If not, go to it, with the character at fault selected.
 * @param {DraftEditor} editor
 */
export function checkDigits(editor) {
  const fault = editor.textError;
  if (!fault) return true;
  const field = /** @type {HTMLTextAreaElement} */ (document.getElementById("edit-digits"));
  field.focus();
  const { character, position } = fault instanceof Fault ? fault.values : {};
  const at = field.value.indexOf(String(character), Number(position) - 1);
  if (at >= 0) field.setSelectionRange(at, at + String(character).length);
  return false;
}
