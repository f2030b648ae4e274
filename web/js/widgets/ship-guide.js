// Says which gunships a course's letters bring in, and how each is fought.

import { h } from "../dom/dom.js";
import { ask } from "../engine/engine.js";
import { SHIP_LETTERS } from "../generated/constants.js";
import { t } from "../words/i18n.js";
import { modeName } from "./mode-switch.js";
import { pieceIcon } from "./piece-icon.js";

/** @param {Game.BoardKey} boardKey */
export function shipGuide({ course, mode }) {
  const ships = ask("course.ships", { course });
  if (!ships.length) return null;
  const letters = ships.map((ship) => SHIP_LETTERS[ship]);
  const lines = ask("modes.fires", { mode })
    ? ships.map((ship, index) =>
        t("course-ship", {
          name: t(`edit-tool-${ship}`),
          letter: letters[index],
          idea: t(`edit-about-${ship}`),
        }),
      )
    : [t("course-ships_absent", { letters: letters.join(", "), mode: modeName(mode) })];
  const heading = h("strong", { class: "line facts" }, pieceIcon("gunship"), t("browse-gunships"));
  return h("div", { class: "words" }, heading, ...lines.map((line) => h("div", {}, h("small", {}, line))));
}
