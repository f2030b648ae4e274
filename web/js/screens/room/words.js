// The room screens' strings, and the phrases that several of them build.

import { ask } from "../../engine.js";
import { language, translator } from "../../i18n.js";
import common from "../../strings/common.js";
import race from "../../strings/race.js";
import room from "../../strings/room.js";

export const t = translator(common, race, room);

/** Two halves are easier to read out. @param {string} code */
export const spaced = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** @param {number} place */
export function ordinal(place) {
  return t(`room.place_${new Intl.PluralRules("en", { type: "ordinal" }).select(place)}`, { place });
}

/** @param {string} course */
export function courseName(course) {
  return (
    ask("campaign.find", { course })?.name[language()] ?? t("course.untitled", { length: course.length })
  );
}
