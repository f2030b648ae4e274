// Chooses between the modes, and makes the choice the default for whatever is started next.

import { ask } from "../engine/engine.js";
import { setDefaultMode } from "../player/default-mode.js";
import { t } from "../words/i18n.js";
import { choice, dropDown } from "./buttons.js";

/** @typedef {ReturnType<typeof modeNames>[number]} ModeName */
const modeNames = () => ask("modes.names");

/** @param {string} mode */
export const modeName = (mode) => t(`mode-${/** @type {ModeName} */ (mode)}`);

/** @returns {[mode: string, name: string][]} */
export const modeOptions = () => modeNames().map((mode) => [mode, modeName(mode)]);

/**
 * @param {string} chosen
 * @param {(mode: string) => void} choose
 */
export function modeSwitch(chosen, choose) {
  return choice(t("mode"), modeOptions(), chosen, (mode) => {
    setDefaultMode(mode);
    choose(mode);
  });
}

/**
 * The mode of one row in a list of courses.
 * @type {(number: number, chosen: string, choose: (mode: string) => void) => HTMLElement}
 */
export const modeSelect = (number, chosen, choose) =>
  dropDown(modeOptions(), chosen, choose, t("room-row_mode", { number }));
