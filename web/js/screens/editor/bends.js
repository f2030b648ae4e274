// The bends: a knob for each digit. Seen from above a road that runs to the right, up is a left bend.

import { h, svg } from "../../dom/dom.js";
import { t } from "../../words/i18n.js";
import { describeCursor } from "./cursor-words.js";

/**
 * Update only the knobs that changed, of up to 256.
 * @param {HTMLElement} row
 * @param {string} digits
 */
function placeKnobs(row, digits) {
  while (row.children.length > digits.length) row.lastChild?.remove();
  for (const [index, digit] of [...digits].entries()) {
    const knob = row.children[index] ?? row.appendChild(h("span", { "--at": index }));
    if (!(knob instanceof HTMLElement) || knob.dataset.digit === digit) continue;
    knob.dataset.digit = digit;
    knob.style.setProperty("--row", digit);
  }
}

/**
 * The bend all along the course, in columns and rows. It is straight beyond both ends.
 * @param {string} digits
 */
const curvePoints = (digits) => [...`5${digits}5`].map((digit, index) => `${index - 0.5},${digit}`).join(" ");

/** @param {import("./draft-editor.js").DraftEditor} editor */
export function bends(editor) {
  const curve = svg("polyline");
  const graph = svg("svg", { preserveAspectRatio: "none", "aria-hidden": true }, curve);
  const knobs = h("div", { class: "edit-knobs", "aria-hidden": true });
  const range = { "aria-orientation": "vertical", "aria-valuemin": 1, "aria-valuemax": 9 };
  const words = { "aria-label": t("edit-strip"), "aria-describedby": "edit-hint-bends" };
  const control = { role: "slider", tabindex: 0, "data-primary": true };
  const area = h("div", { class: "edit-bends", ...control, ...range, ...words }, graph, knobs);
  editor.follow(({ draft: { cursor } }) => {
    const { digits } = editor.layout;
    graph.setAttribute("viewBox", `0 0.5 ${digits.length} 9`);
    curve.setAttribute("points", curvePoints(digits));
    placeKnobs(knobs, digits);
    area.ariaValueNow = digits[cursor] ?? digits.slice(-1);
    area.ariaValueText = describeCursor(editor);
  });
  return area;
}
