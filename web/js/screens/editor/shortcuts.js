// The keys and gamepad buttons that work all over the editor.

import { screenSignal } from "../../dom/screen.js";
import { chooseNextTool } from "./palette.js";
import { copySection, toggleSelecting } from "./sections.js";

/** @typedef {import("./draft-editor.js").DraftEditor} DraftEditor */

/** Under a Cyrillic or Greek layout, letters stay where they are on a Latin one. @param {KeyboardEvent} event */
export const letterOf = ({ key, code }) =>
  (/^[!-~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();

/** @type {(event: Event, selector: string) => boolean} */
const within = ({ target }, selector) => target instanceof Element && Boolean(target.closest(selector));

/**
 * The title field keeps its own undo, and both fields their own selection.
 * @param {DraftEditor} editor
 * @param {KeyboardEvent} event
 */
function onKey(editor, event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || within(event, "dialog, [type=text]")) return;
  /** @type {Record<string, () => void>} */
  const commands = { z: event.shiftKey ? editor.redo : editor.undo, y: editor.redo };
  if (!within(event, "textarea")) {
    commands.a = () => editor.edit("select_all");
    commands.d = () => editor.edit("repeat");
  }
  const command = commands[letterOf(event)];
  if (!command) return;
  event.preventDefault();
  command();
}

/**
 * @param {DraftEditor} editor
 * @param {ClipboardEvent} event
 */
function onCopy(editor, event) {
  if (document.activeElement?.closest("dialog, [type=text], textarea") || String(getSelection())) return;
  event.preventDefault();
  event.clipboardData?.setData("text/plain", copySection(editor));
  if (event.type === "cut") editor.edit("delete");
}

/** @param {DraftEditor} editor */
export function listenForShortcuts(editor) {
  const signal = screenSignal();
  /** @type {Record<string, () => void>} */
  const padButtons = {
    LB: () => chooseNextTool(editor, -1),
    RB: () => chooseNextTool(editor, 1),
    LT: editor.undo,
    RT: editor.redo,
    X: () => toggleSelecting(editor),
  };
  addEventListener("keydown", (event) => onKey(editor, event), { signal });
  addEventListener("copy", (event) => onCopy(editor, event), { signal });
  addEventListener("cut", (event) => onCopy(editor, event), { signal });
  addEventListener("padbutton", (event) => padButtons[/** @type {CustomEvent} */ (event).detail]?.(), {
    signal,
  });
}
