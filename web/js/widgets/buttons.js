// The game's kinds of button.

import { h } from "../dom/dom.js";
import { icon } from "../dom/icon.js";
import { prompt } from "../input/prompts.js";
import { back } from "../navigation/router.js";
import { t } from "../words/i18n.js";

/**
 * @typedef {object} Look
 * @property {import("../dom/icon.js").IconName} [icon]
 * @property {import("../storage/settings.js").Action} [action] shows the key or gamepad button that does the same
 * @property {boolean} [primary] the screen's main choice, which starts with the focus
 * @property {boolean} [bare] show the icon alone; the label is still read out
 * @property {boolean} [pressed] makes it a toggle
 * @property {boolean} [disabled]
 * @property {string} [key] keeps the focus on it when its panel is drawn again
 */

/**
 * @param {string} label
 * @param {string | (() => unknown)} purpose an address to open, or what to do
 * @param {Look} [look]
 */
export function button(label, purpose, look = {}) {
  const attributes = {
    class: ["button", look.primary && "primary", look.bare && "bare"].filter(Boolean).join(" "),
    "data-primary": look.primary,
    "data-key": look.key ?? label,
    "aria-pressed": look.pressed,
    "aria-label": look.bare ? label : null,
    title: look.bare ? label : null,
  };
  const shortcut = look.action && prompt(look.action);
  shortcut?.setAttribute("aria-hidden", "true");
  const children = [look.icon && icon(look.icon), !look.bare && h("span", {}, label), shortcut];
  return typeof purpose === "string"
    ? h("a", { ...attributes, href: purpose }, ...children)
    : h(
        "button",
        { ...attributes, type: "button", disabled: look.disabled, onclick: () => purpose() },
        ...children,
      );
}

/**
 * A row of buttons, one of which is chosen.
 * @template {string} Value
 * @param {string} label
 * @param {[value: Value, label: string][]} options
 * @param {string} chosen
 * @param {(value: Value) => void} choose
 */
export function choice(label, options, chosen, choose) {
  const buttons = options.map(([value, text]) => {
    const option = button(
      text,
      () => {
        for (const each of buttons) each.setAttribute("aria-pressed", String(each === option));
        choose(value);
      },
      { pressed: value === chosen },
    );
    return option;
  });
  return h("div", { class: "choice", role: "group", "aria-label": label }, ...buttons);
}

/** @param {() => unknown} [leave] the previous screen, if not given */
export const backButton = (leave = back) => button(t("back"), leave, { icon: "back", bare: true });

/** Buttons that share a row's width. @param {import("../dom/dom.js").Child[]} buttons */
export const buttonRow = (...buttons) => h("div", { class: "row spread" }, ...buttons);

/**
 * A drop-down list, for where a `choice` has no room.
 * @param {[value: string | number, label: string][]} options
 * @param {string | undefined} chosen the first, if it is none of them
 * @param {(value: any) => unknown} choose
 * @param {string} [label] if no <label> is around it
 */
export function dropDown(options, chosen, choose, label) {
  const items = options.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  const named = { "aria-label": label, "data-key": label };
  return h("select", { ...named, onchange: (event) => choose(event.target.value) }, ...items);
}
