// The Python editor, which is CodeMirror. It stands in a shadow root, since only there does CodeMirror add its
// styles in a way that the Content Security Policy allows.

import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import * as language from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { h } from "../../dom/dom.js";
import { screenSignal } from "../../dom/screen.js";
import { toastError } from "../../dom/toast.js";
import { t } from "../../words/i18n.js";
import { MAX_SOURCE, sourceTooLarge } from "./driver-files.js";
import { roadNames } from "./reference.js";

const TAB_LEAVES_MS = 10_000; // after Esc, or until another key. Otherwise Tab indents
const COLOURS = language.HighlightStyle.define([
  { tag: tags.keyword, color: "#ff8ac6" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--amber)" },
  { tag: tags.string, color: "var(--green)" },
  { tag: tags.comment, color: "var(--dim)" },
  { tag: [tags.propertyName, tags.function(tags.variableName)], color: "var(--cyan)" },
]);
const STYLES = {
  "&": { height: "100%", minHeight: "inherit", maxHeight: "inherit" },
  "&.cm-focused": { outline: "2px solid var(--cyan)" },
  ".cm-scroller": { fontFamily: "inherit", overflow: "auto" },
  ".cm-content": { caretColor: "var(--text)" },
  ".cm-gutters": { background: "var(--panel)", color: "var(--dim)" },
  ".cm-tooltip": { background: "var(--raised)" },
  ".error-line": { background: "rgb(255 107 122 / 22%)", boxShadow: "inset 4px 0 var(--red)" },
};

/** Marks the line that starts at a position, or with null no line. */
const markAt = /** @type {import("@codemirror/state").StateEffectType<number | null>} */ (
  StateEffect.define()
);
const errorLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes }) {
    const start = effects.find((effect) => effect.is(markAt))?.value;
    if (start === undefined) return marks.map(changes);
    return Decoration.set(start === null ? [] : Decoration.line({ class: "error-line" }).range(start));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** @param {import("@codemirror/autocomplete").CompletionContext} context */
function completeRoad(context) {
  const typed = context.matchBefore(/\broad\.\w*/);
  const options = roadNames().map(({ name, about }) => ({ label: name, info: about }));
  return typed && { from: typed.from + "road.".length, options, validFor: /^\w*$/ };
}

/** @param {import("@codemirror/state").Transaction} change */
function fits({ newDoc, startState }) {
  const tooLong = newDoc.length > Math.max(MAX_SOURCE, startState.doc.length);
  if (tooLong) toastError(sourceTooLarge());
  return !tooLong;
}

/**
 * Left to type over a selection, Chromium adds inline styles, which the Content Security Policy reports.
 * @type {(event: InputEvent, view: EditorView) => boolean}
 */
function typeOver({ inputType, data }, view) {
  const wrapsSelection = /^[([{'"]$/.test(data ?? "");
  if (inputType !== "insertText" || !data || view.state.selection.main.empty || wrapsSelection) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  return true;
}

/**
 * @param {string} source
 * @param {(source: string) => void} edited
 */
export function sourceEditor(source, edited) {
  const element = h("div", { class: "code-editor", translate: "no" });
  const view = new EditorView({
    doc: source,
    parent: element.attachShadow({ mode: "open" }),
    extensions: [
      [python(), language.indentOnInput(), language.bracketMatching()],
      language.indentUnit.of(/^\t/m.test(source) ? "\t" : "    "), // Python refuses a mixture
      [language.syntaxHighlighting(COLOURS), EditorView.theme(STYLES, { dark: true }), errorLine],
      [lineNumbers(), highlightSpecialChars({ addSpecialChars: /[\u00a0\u3000]/ }), EditorView.lineWrapping],
      [history(), closeBrackets(), autocompletion({ icons: false })],
      pythonLanguage.data.of({ autocomplete: completeRoad }),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({ "aria-label": t("code-source") }),
      EditorView.domEventHandlers({ beforeinput: typeOver }),
      EditorState.changeFilter.of(fits),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && edited(state.doc.toString())),
    ],
  });
  element.addEventListener("keydown", (event) => {
    event.stopPropagation(); // these are not the game's keys
    if (event.key === "Escape") view.setTabFocusMode(TAB_LEAVES_MS); // even if it has closed the completions
  });
  screenSignal().addEventListener("abort", () => view.destroy());

  /** @param {number | null | undefined} line counted from 1 */
  function markError(line) {
    const start = line && line <= view.state.doc.lines ? view.state.doc.line(line).from : null;
    view.dispatch({
      effects: [markAt.of(start), ...(start === null ? [] : [EditorView.scrollIntoView(start)])],
    });
  }
  return { element, markError };
}
