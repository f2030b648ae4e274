// A small picture of each piece. Those of the road are the marks that stand for them on every map.

import { svg } from "../dom/dom.js";
import { MAP_MARKS, SHIP_LETTERS } from "../generated/constants.js";

const DRONE = "var(--magenta)";
const PICTURES = [
  ...MAP_MARKS,
  { name: "scouts", colour: DRONE, path: "M0-.7 1.1 0 0 .7-1.1 0zM0-.2a.2.2 0 1 0 0 .4.2.2 0 0 0 0-.4" },
  { name: "weavers", colour: DRONE, path: "m-1.1-.7.7.5.4-.3.4.3.7-.5-.4 1.3-.4-.3-.3.4-.3-.4-.4.3z" },
  {
    name: "carrier",
    colour: DRONE,
    path: "M-.6-.8H.6l.5.8-.5.8H-.6l-.5-.8zM-.6-.2h.3v.4h-.3zM-.15-.2h.3v.4h-.3zM.3-.2h.3v.4H.3z",
  },
  { name: "eraser", colour: "var(--text)", path: "M.2-1 1-.2-.1.9h-.5L-1 .5V.2zM-.4-.1-.8.35-.5.7h.3L.1.4z" },
];

/**
 * @param {string} name
 * @returns {name is keyof typeof SHIP_LETTERS}
 */
export const isShip = (name) => name in SHIP_LETTERS;

/** The five gunships share a picture. @param {Game.Edits["toggle"]["tool"] | "gunship"} name */
export function pieceIcon(name) {
  const picture = PICTURES.find((each) => each.name === (isShip(name) ? "gunship" : name));
  return svg(
    "svg",
    { class: "edit-piece", "data-piece": name, viewBox: "-1.2 -1.2 2.4 2.4", "aria-hidden": true },
    svg("path", { d: picture?.path, fill: picture?.colour }),
  );
}
