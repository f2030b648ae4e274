// The strip: the course laid out from left to right, as a ruler, the bends and the lanes, which scroll together.

import { h } from "../../dom/dom.js";
import { onResize } from "../../dom/screen.js";
import { MAX_DIGITS } from "../../generated/constants.js";
import { t } from "../../words/i18n.js";
import { bends } from "./bends.js";
import { lanes } from "./lanes.js";
import { listenToKeys } from "./strip-keys.js";
import { listenToPointers } from "./strip-pointers.js";

const SPARE_COLUMNS = 8; // past the finish, to draw on into
const MARGIN_COLUMNS = 2; // kept in view on each side of the cursor

/**
 * @param {HTMLElement} scroller
 * @param {HTMLElement} cursor
 */
function reveal(scroller, cursor) {
  const margin = cursor.offsetWidth * MARGIN_COLUMNS;
  const least = cursor.offsetLeft + cursor.offsetWidth + margin - scroller.clientWidth;
  scroller.scrollLeft = Math.min(cursor.offsetLeft - margin, Math.max(least, scroller.scrollLeft));
}

/**
 * Number every digit.
 * @param {HTMLElement} ruler
 * @param {number} length
 */
function number(ruler, length) {
  while (ruler.children.length > length) ruler.lastChild?.remove();
  while (ruler.children.length < length) ruler.append(h("span", {}, ruler.children.length + 1));
}

function sideLabels() {
  const sides = /** @type {const} */ (["left", "right"]).map((side) => h("span", {}, t(`edit-${side}`)));
  const lanesLabel = h("div", {}, t("edit-lanes"));
  return h("div", { class: "edit-sides", "aria-hidden": true }, h("div"), h("div", {}, ...sides), lanesLabel);
}

/** @param {import("./draft-editor.js").DraftEditor} editor */
export function strip(editor) {
  const ruler = h("div", { class: "edit-ruler", "aria-hidden": true });
  const areas = { ruler, bends: bends(editor), lanes: lanes(editor) };
  const [cursor, section] = [h("div", { class: "edit-cursor" }), h("div", { class: "edit-section" })];
  const track = h("div", { class: "edit-track" }, ...Object.values(areas), section, cursor);
  const scroller = h("div", { class: "edit-scroller" }, track);

  listenToKeys(editor, areas);
  const dragging = listenToPointers(editor, scroller, cursor, areas);
  const keepInView = () => dragging() || reveal(scroller, cursor);
  editor.follow(({ draft }) => {
    const { length } = editor.layout.digits;
    track.style.setProperty("--columns", String(Math.min(MAX_DIGITS, length + SPARE_COLUMNS)));
    track.style.setProperty("--length", String(length));
    track.classList.toggle("full", length === MAX_DIGITS);
    number(ruler, length);
    cursor.style.setProperty("--at", String(draft.cursor));
    const anchor = draft.anchor ?? draft.cursor;
    section.hidden = draft.anchor === null;
    section.style.setProperty("--at", String(Math.min(anchor, draft.cursor)));
    section.style.setProperty("--span", String(Math.abs(anchor - draft.cursor) + 1));
    keepInView();
  });
  onResize(keepInView, scroller);
  return h("div", { class: "edit-strip" }, sideLabels(), scroller);
}
