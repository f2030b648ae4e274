// What `road` holds, for the reference and for the editor's completions. docs/bots.md has it at length.

import { h } from "../../dom/dom.js";
import { t } from "../../words/i18n.js";

/** Each line of the message is `name(arguments): what it is`. */
export function roadNames() {
  return t("code-road")
    .split("\n")
    .map((line) => {
      const [, name, call = "", about] = line.match(/^(\w+)(\(.*?\))?: (.*)/) ?? [];
      return { name, call, about };
    });
}

/** Text in which `backticks` mark code. @param {string} text */
export const withCode = (text) =>
  text.split("`").map((part, index) => (index % 2 ? h("code", { translate: "no" }, part) : part));

export function reference() {
  const rows = roadNames().flatMap(({ name, call, about }) => [
    h("dt", {}, h("code", { translate: "no" }, `road.${name}${call}`)),
    h("dd", {}, ...withCode(about)),
  ]);
  return h(
    "div",
    { class: "code-reference" },
    h("p", {}, ...withCode(t("code-basics"))),
    h("dl", {}, ...rows),
  );
}
