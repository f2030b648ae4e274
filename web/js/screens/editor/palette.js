// The pieces to choose from, by pointer, by their letters, or with a gamepad's shoulder buttons.

import { h } from "../../dom/dom.js";
import { announce } from "../../dom/screen.js";
import { EDITOR_TOOLS } from "../../generated/constants.js";
import { button } from "../../widgets/buttons.js";
import { pieceIcon } from "../../widgets/piece-icon.js";
import { t } from "../../words/i18n.js";
import { toolName } from "./cursor-words.js";

/** @typedef {import("./draft-editor.js").DraftEditor} DraftEditor */

const TOOLS = Object.values(EDITOR_TOOLS);

/** @param {string} letter */
export const toolFor = (letter) => Object.entries(EDITOR_TOOLS).find(([key]) => key === letter)?.[1];

/**
 * @param {DraftEditor} editor
 * @param {number} step
 */
export function chooseNextTool(editor, step) {
  editor.set({ tool: TOOLS[(TOOLS.indexOf(editor.tool) + step + TOOLS.length) % TOOLS.length] });
  announce(toolName(editor.tool));
}

/** @param {DraftEditor} editor */
export function palette(editor) {
  const buttons = Object.entries(EDITOR_TOOLS).map(([letter, tool]) => {
    const option = button(toolName(tool), () => editor.set({ tool }));
    option.prepend(pieceIcon(tool));
    option.append(h("small", { class: "by-keyboard", "aria-hidden": true }, letter.toUpperCase()));
    option.title = t(`edit-about-${tool}`);
    editor.follow(() => option.setAttribute("aria-pressed", String(editor.tool === tool)));
    return option;
  });
  return h("div", { class: "edit-palette", role: "group", "aria-label": t("edit-pieces") }, ...buttons);
}

/**
 * What the chosen piece does.
 * @param {DraftEditor} editor
 */
export function aboutTool(editor) {
  const [name, about] = [h("strong"), h("span")];
  editor.follow(() => {
    name.textContent = toolName(editor.tool);
    about.textContent = t(`edit-about-${editor.tool}`);
  });
  return h("p", { class: "edit-about dim" }, name, about);
}
