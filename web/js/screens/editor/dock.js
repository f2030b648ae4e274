// Everything under the preview: the tools, the strip, the pieces, the course as text, and the test run.

import { h, refill } from "../../dom/dom.js";
import { byDevice } from "../../input/prompts.js";
import { button } from "../../widgets/buttons.js";
import { modeSwitch } from "../../widgets/mode-switch.js";
import { t } from "../../words/i18n.js";
import { digitsField } from "./digits-field.js";
import { aboutTool, palette } from "./palette.js";
import { strip } from "./strip.js";
import { position, tools } from "./tools.js";

/** @typedef {import("./draft-editor.js").DraftEditor} DraftEditor */

/**
 * Drawing and typing leave the cursor at the end, where there is nothing left to test but the whole course.
 * @param {DraftEditor} editor
 */
export function testStart({ draft: { cursor, anchor }, layout }) {
  const first = Math.min(cursor, anchor ?? cursor);
  return first < layout.digits.length - 1 ? first : 0;
}

/** @param {"bends" | "lanes"} area */
const hint = (area) =>
  h(
    "p",
    { id: `edit-hint-${area}`, class: "edit-hint dim" },
    ...byDevice((device) => t(`edit-hint-${area}-${device}`)),
  );

/**
 * @param {DraftEditor} editor
 * @param {() => void} testRun
 */
export function dock(editor, testRun) {
  const test = button("", testRun, { primary: true, action: "start" });
  const modes = h("div", { class: "stack" });
  /** @param {string} mode */
  const choose = (mode) => mode !== editor.draft.mode && editor.change({ mode });
  let shown = "";
  editor.follow(({ draft: { mode } }) => {
    // Undo and a pasted link change the mode too.
    if (mode !== shown) refill(modes, modeSwitch(mode, choose));
    shown = mode;
    test.querySelector("span")?.replaceChildren(t(testStart(editor) ? "edit-test_here" : "edit-test_all"));
  });
  return h(
    "section",
    { class: "edit-dock" },
    tools(editor),
    strip(editor),
    palette(editor),
    h("div", { class: "edit-help" }, aboutTool(editor), hint("bends"), hint("lanes")),
    position(editor),
    digitsField(editor),
    h("div", { class: "line spread edit-test" }, modes, test),
  );
}
