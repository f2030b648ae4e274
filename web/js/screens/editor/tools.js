// The buttons that change the draft, the choice of scenery, and the cursor's slider.

import { h } from "../../dom/dom.js";
import { THEMES } from "../../generated/constants.js";
import { button } from "../../widgets/buttons.js";
import { t } from "../../words/i18n.js";
import { describeCursor } from "./cursor-words.js";
import { copySection, pasteSection, toggleSelecting } from "./sections.js";

/** @typedef {import("./draft-editor.js").DraftEditor} DraftEditor */

/** @param {DraftEditor} editor */
export function position(editor) {
  const slider = h("input", { type: "range", min: 0, "aria-label": t("edit-position") });
  slider.addEventListener("input", () => editor.select(slider.valueAsNumber));
  const words = h("span", { "aria-hidden": true });
  editor.follow(({ draft: { cursor } }) => {
    Object.assign(slider, { max: editor.layout.digits.length - 1, value: cursor });
    words.textContent = slider.ariaValueText = describeCursor(editor);
  });
  return h("div", { class: "line edit-position" }, words, slider);
}

/** @param {DraftEditor} editor */
export function undoButtons(editor) {
  const undo = button(t("edit-undo"), editor.undo, { icon: "undo", bare: true });
  const redo = button(t("edit-redo"), editor.redo, { icon: "redo", bare: true });
  // Not `disabled`, which would drop the focus on the last undo.
  editor.follow(() => {
    undo.ariaDisabled = String(!editor.history.undos.length);
    redo.ariaDisabled = String(!editor.history.redos.length);
  });
  return [undo, redo];
}

/** @param {DraftEditor} editor */
export function sceneryChoice(editor) {
  const options = THEMES.map((name) => h("option", { value: name }, t(`scenery-${name}`)));
  const list = h("select", { "aria-label": t("edit-scenery"), title: t("edit-scenery") }, ...options);
  list.addEventListener("change", () => editor.change({ scenery: list.value }));
  editor.follow(({ draft: { scenery } }) => {
    list.value = scenery;
  });
  return list;
}

/** @param {DraftEditor} editor */
export function tools(editor) {
  /** @param {"insert" | "delete" | "repeat" | "mirror"} name */
  const edit = (name) => button(t(`edit-${name}`), () => editor.edit(name), { icon: name });
  const select = button(t("edit-select"), () => toggleSelecting(editor), { icon: "select" });
  editor.follow(() => select.setAttribute("aria-pressed", String(editor.selecting)));
  function copy() {
    const section = copySection(editor);
    navigator.clipboard?.writeText(section).catch(() => {}); // Paste works without it
  }
  return h(
    "div",
    { class: "edit-tools", role: "group", "aria-label": t("edit-tools") },
    edit("insert"),
    edit("delete"),
    select,
    button(t("edit-copy"), copy, { icon: "copy" }),
    button(t("edit-paste"), () => pasteSection(editor), { icon: "paste" }),
    edit("repeat"),
    edit("mirror"),
  );
}
