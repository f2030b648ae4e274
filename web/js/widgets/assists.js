// The panel in which a player chooses their assists.

import { h } from "../dom/dom.js";
import { GAME_SPEEDS } from "../storage/settings.js";
import { t } from "../words/i18n.js";
import { choice } from "./buttons.js";

/**
 * @param {Game.Assists} value
 * @param {(value: Game.Assists) => void} onChange
 */
export function assistsPanel(value, onChange) {
  /** @param {Partial<Game.Assists>} changed */
  function change(changed) {
    value = { ...value, ...changed };
    onChange(value);
  }
  const speeds = choice(
    t("assists-speed"),
    GAME_SPEEDS.map((speed) => [String(speed), `${speed}%`]),
    String(value.speed),
    (speed) => change({ speed: Number(speed) }),
  );
  const toggles = /** @type {const} */ (["steering", "fire"]).map((name) => {
    const input = h("input", { type: "checkbox", checked: value[name] });
    input.addEventListener("change", () => change({ [name]: input.checked }));
    return h("label", { class: "setting toggle" }, h("span", {}, t(`assists-${name}`)), input);
  });
  const speed = h("div", { class: "setting" }, h("span", {}, t("assists-speed")), speeds);
  return h("div", { class: "stack assists" }, speed, ...toggles);
}
