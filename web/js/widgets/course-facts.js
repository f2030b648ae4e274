// What a published course is like, at a glance: its difficulty and its pieces. And the star that keeps it.

import { h } from "../dom/dom.js";
import { toastError } from "../dom/toast.js";
import { DIFFICULTIES } from "../generated/constants.js";
import { t } from "../words/i18n.js";
import { button } from "./buttons.js";
import { pieceIcon } from "./piece-icon.js";

/** @typedef {(typeof import("../generated/constants.js").PIECE_FILTERS)[number]} PieceFilter */

/** @param {PieceFilter} name */
export const pieceName = (name) =>
  name === "drones" || name === "gunships" || name === "plain" ? t(`browse-${name}`) : t(`edit-tool-${name}`);

/** @param {PieceFilter} name */
export const piecePicture = (name) =>
  name !== "plain" && pieceIcon(name === "drones" ? "scouts" : name === "gunships" ? "gunship" : name);

/** Its name, after as many bars as its level. @param {string} name */
function difficultyMark(name) {
  const level = DIFFICULTIES.indexOf(/** @type {(typeof DIFFICULTIES)[number]} */ (name));
  const bars = DIFFICULTIES.map((_, bar) => h("i", { class: bar <= level && "lit" }));
  return h("span", { class: `difficulty ${name}` }, ...bars, t(`difficulty-${DIFFICULTIES[level]}`));
}

/**
 * @param {Server.StoredTitle} stored
 * @param {import("../dom/dom.js").Child[]} more
 */
export function courseFacts({ difficulty, pieces }, ...more) {
  const pictures = /** @type {PieceFilter[]} */ (pieces).map((name) =>
    h("span", { role: "img", "aria-label": pieceName(name), title: pieceName(name) }, piecePicture(name)),
  );
  return h("span", { class: "row facts" }, difficultyMark(difficulty), ...pictures, ...more);
}

/**
 * @param {import("../player/favourites.js").Favourites} favourites
 * @param {string} course
 * @param {string} label
 */
export function starButton(favourites, course, label) {
  const toggle = () => favourites.toggle(course).catch(toastError);
  const star = button(label, toggle, { icon: "star", bare: true, key: `star ${course}` });
  star.classList.add("star");
  favourites.follow(() => star.setAttribute("aria-pressed", String(favourites.has(course))));
  return star;
}
