// The five endings, from the gentlest route's to the hardest's. Each has a name, a few lines and a picture.

import { h, svg } from "../../dom/dom.js";
import { ask } from "../../engine/engine.js";
import { read } from "../../saved/records.js";
import { assistedMark } from "../../widgets/ranked-row.js";
import { t } from "../../words/i18n.js";

/** Pictures are 120 by 48, with their subject in the middle. Each is outlines, and then what shines. */
const ENDINGS = /** @type {const} */ ([
  {
    name: "home",
    emoji: "🏠",
    lines:
      "M2 44h116M44 44V24M76 44V24M39 27 60 9l21 18M69 16V9h5v11M24 44V33M24 18l-7 15h14zM86 44v-8M94 44v-8M102 44v-8M83 39h22",
    light: "M49 44V30h9v14M64 29h8v7h-8zM103 5a7 7 0 1 0 6 11 8 8 0 0 1-6-11M72 5q3-4 8-2",
  },
  {
    name: "campfire",
    emoji: "🔥",
    lines:
      "M2 44h116M6 44l16-24 16 24M22 32l-5 12M22 32l5 12M50 43l20-5M50 38l20 5M84 44l3-7h-6M87 37l1-9M87 21a3 3 0 1 0 .1 0M101 44l3-7h-6M104 37l1-9M104 21a3 3 0 1 0 .1 0",
    light: "M60 35c-13-3-7-13-3-16q0 5 3 4 2-4 0-11c12 8 12 21 0 23M52 10v1M68 6v1M59 3v1M32 7v1M96 8v1",
  },
  {
    name: "train",
    emoji: "🚂",
    lines:
      "M2 44h116M42 37V14h14v9h20v14zM39 14h20M68 23v-8h5v8M76 31l7 9h-7M49 36a4 4 0 1 0 .1 0M67 36a4 4 0 1 0 .1 0M4 19h33v18H4zM37 34h5M11 38a3 3 0 1 0 .1 0M30 38a3 3 0 1 0 .1 0",
    light: "M46 18h6v6h-6zM9 24h6v5H9zM25 24h6v5h-6zM81 25l34-7M81 28l34 4M70 11q-3-8-11-5T42 5",
  },
  {
    name: "festival",
    emoji: "🎆",
    lines: "M2 44h10V34h10v10h6V29l7-5 7 5v15h36V32h12v12h6V36l6-5 6 5v8h10M60 44V33",
    light:
      "M60 12V3M60 20v8M56 16h-9M64 16h9M57 13l-7-7M63 13l7-7M57 19l-7 7M63 19l7 7M20 9V4M20 15v5M17 12h-5M23 12h5M100 11V6M100 17v5M97 14h-5M103 14h5",
  },
  {
    name: "stars",
    emoji: "🌟",
    lines: "M4 47Q46 44 54 27M62 47q4-9 2-19M34 46l8-2M49 41l4-3M100 9a7 7 0 1 0 .1 0M93 16q-10 8 7 3t7-7",
    light:
      "m60 2 2.8 6.9 7.2.8-5.5 4.5 1.6 7.3-6.1-4.1-6.1 4.1 1.6-7.3L50 9.7l7.2-.8zM24 10v6M21 13h6M82 32v4M80 34h4M38 24v1M10 28v1M110 38v1M78 6v1",
  },
]);

/** @param {number} column */
export const endingName = (column) => t(`journey-ending-${ENDINGS[column].name}`);

/** @param {number} column */
export const endingEmoji = (column) => ENDINGS[column].emoji;

/** @type {(column: number, viewBox: string) => SVGElement} */
const picture = (column, viewBox) =>
  svg(
    "svg",
    { viewBox, "aria-hidden": true },
    svg("path", { d: ENDINGS[column].lines }),
    svg("path", { class: "light", d: ENDINGS[column].light }),
  );

/** @param {number} column */
export const endingStory = (column) =>
  h(
    "div",
    { class: "stack tight journey-ending" },
    picture(column, "0 0 120 48"),
    h("p", {}, t(`journey-story-${ENDINGS[column].name}`)),
  );

/** What the player has seen and won, with assists and without. @param {{journey: string}} key */
export const shownProgress = (key) =>
  ask("journey.shown", { unassisted: read("journey", key), assisted: read("assisted_journey", key) });

/** One over each of the map's last stages. @param {Game.ShownProgress} progress */
export function endingList({ both, assisted_endings }) {
  const items = ENDINGS.map((_, column) => {
    const won = both.endings.includes(column);
    const assisted = assisted_endings.includes(column);
    const name = won ? endingName(column) : t("journey-unwon", { number: column + 1 });
    return h(
      "li",
      { class: won && "won" },
      picture(column, "36 0 48 48"),
      h("small", {}, name, assistedMark(assisted)),
    );
  });
  return h("ol", { class: "fives journey-endings", "aria-label": t("journey-endings") }, ...items);
}
