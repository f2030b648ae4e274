// The three lanes under the bends: the road from above, with its pieces and drones.

import { h } from "../../dom/dom.js";
import { SHIP_LETTERS } from "../../generated/constants.js";
import { isShip, pieceIcon } from "../../widgets/piece-icon.js";
import { t } from "../../words/i18n.js";
import { describeLane } from "./cursor-words.js";

/** @typedef {import("./draft-editor.js").Tool | "automatic"} Content */
/** @typedef {{index: number, lane: number | null, contents: Content[]}} Cell */

/** The places that hold anything, each under a key that changes when it does. @param {Game.Layout} layout */
function cellsOf({ pieces, automatic_drones }) {
  /** @type {Map<string, Cell>} */
  const places = new Map();
  const drones = automatic_drones.map(([index, lane]) => /** @type {const} */ ([index, lane, "automatic"]));
  for (const [index, lane, content] of [...pieces, ...drones]) {
    const cell = places.get(`${index},${lane}`) ?? { index, lane, contents: [] };
    cell.contents.push(content);
    places.set(`${index},${lane}`, cell);
  }
  return new Map([...places].map(([place, cell]) => [`${place},${cell.contents}`, cell]));
}

/** @param {Cell} cell */
function cellElement({ index, lane, contents }) {
  const pictures = contents.map((content) => (content === "automatic" ? h("i") : pieceIcon(content)));
  const place = { "--at": index, "--lane": lane ?? 0, "data-lane": lane ?? "all" };
  const ships = contents.filter(isShip).map((ship) => SHIP_LETTERS[ship]);
  return h(
    "span",
    { ...place, "data-holds": contents.join(" "), "data-ships": ships.join("") || null },
    ...pictures,
  );
}

/** @param {import("./draft-editor.js").DraftEditor} editor */
export function lanes(editor) {
  const cells = h("div", { class: "edit-cells", "aria-hidden": true });
  const cursor = h("div", { class: "edit-lane-cursor" });
  const range = { "aria-orientation": "vertical", "aria-valuemin": -1, "aria-valuemax": 1 };
  const words = { "aria-label": t("edit-lanes"), "aria-describedby": "edit-hint-lanes" };
  const area = h(
    "div",
    { class: "edit-lanes", role: "slider", tabindex: 0, ...range, ...words },
    cells,
    cursor,
  );
  /** @type {Map<string, HTMLElement>} */
  const shown = new Map();
  /** @type {Game.Layout | undefined} */
  let drawn;

  /** Only the cells that changed are made again, of up to a thousand. @param {Game.Layout} layout */
  function draw(layout) {
    const wanted = cellsOf(layout);
    for (const [key, cell] of shown) if (!wanted.has(key) && shown.delete(key)) cell.remove();
    for (const [key, cell] of wanted)
      if (!shown.has(key)) shown.set(key, cells.appendChild(cellElement(cell)));
    drawn = layout;
  }

  editor.follow(({ draft }) => {
    if (editor.layout !== drawn) draw(editor.layout);
    cursor.style.setProperty("--at", String(draft.cursor));
    cursor.dataset.lane = area.ariaValueNow = String(editor.lane);
    area.ariaValueText = describeLane(editor);
  });
  return area;
}
