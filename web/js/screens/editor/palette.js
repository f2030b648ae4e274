// The pieces to choose from, by pointer, by their letters, or with a gamepad's shoulder buttons.

import { h } from "../../dom/dom.js";
import { announce } from "../../dom/screen.js";
import { EDITOR_TOOLS } from "../../generated/constants.js";
import { button } from "../../widgets/buttons.js";
import { isShip, pieceIcon } from "../../widgets/piece-icon.js";
import { t } from "../../words/i18n.js";
import { toolName } from "./cursor-words.js";

/** @typedef {import("./draft-editor.js").DraftEditor} DraftEditor */
/** @typedef {import("./draft-editor.js").Tool} Tool */

const TOOLS = Object.values(EDITOR_TOOLS);
const SHIPS = TOOLS.filter(isShip);
/** The tools of each button. The gunships share one. */
const GROUPS = [...new Set(TOOLS.map((tool) => (isShip(tool) ? SHIPS : [tool])))];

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

/**
 * One button for a group of tools. Pressed again, it goes on to the next of them.
 * @param {DraftEditor} editor
 * @param {Tool[]} group
 */
function toolButton(editor, group) {
  let shown = group[0];
  const next = () => group[(group.indexOf(shown) + 1) % group.length];
  const option = button(toolName(shown), () => editor.set({ tool: editor.tool === shown ? next() : shown }));
  const letter = h("small", { class: "by-keyboard", "aria-hidden": true });
  const pips = group.map(() => h("i"));
  option.prepend(pieceIcon(shown));
  option.append(letter, ...(group.length > 1 ? [h("b", { class: "edit-pips" }, ...pips)] : []));
  editor.follow(() => {
    if (group.includes(editor.tool)) shown = editor.tool;
    option.querySelector("span")?.replaceChildren(toolName(shown));
    option.title = aboutText(shown);
    option.setAttribute("aria-pressed", String(editor.tool === shown));
    letter.textContent = Object.keys(EDITOR_TOOLS)[TOOLS.indexOf(shown)].toUpperCase();
    for (const [index, pip] of pips.entries()) pip.classList.toggle("lit", group[index] === shown);
  });
  return option;
}

/** @param {DraftEditor} editor */
export function palette(editor) {
  const buttons = GROUPS.map((group) => toolButton(editor, group));
  return h("div", { class: "edit-palette", role: "group", "aria-label": t("edit-pieces") }, ...buttons);
}

/** @param {Tool} tool */
const aboutText = (tool) =>
  isShip(tool) ? t("edit-gunship", { idea: t(`edit-about-${tool}`) }) : t(`edit-about-${tool}`);

/**
 * What the chosen piece does.
 * @param {DraftEditor} editor
 */
export function aboutTool(editor) {
  const [name, about] = [h("strong"), h("span")];
  editor.follow(() => {
    name.textContent = toolName(editor.tool);
    about.textContent = aboutText(editor.tool);
  });
  return h("p", { class: "edit-about dim" }, name, about);
}
