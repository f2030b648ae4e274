// The frame that menu pages share: a way back, a heading, and the demo lap running dimly behind.

import { h } from "../dom/dom.js";
import { show } from "../dom/screen.js";
import { ask } from "../engine/engine.js";
import { pagePath } from "../navigation/links.js";
import { back, go } from "../navigation/router.js";
import { backButton } from "./buttons.js";

/**
 * @param {import("../dom/dom.js").Child} heading
 * @param {import("../dom/dom.js").Child[]} tools shown at the far end
 */
export function topBar(heading, ...tools) {
  return h(
    "header",
    { class: "top-bar" },
    backButton(),
    h("h1", {}, heading),
    h("div", { class: "row" }, ...tools),
  );
}

/**
 * @param {string} name for <body data-screen>
 * @param {() => import("../dom/dom.js").Child[]} build a `topBar`, then the content
 * @param {import("../dom/screen.js").Handlers} [actions]
 */
export function showPage(name, build, actions) {
  ask("replay.demo");
  show(name, () => h("div", { class: "page" }, h("div", { class: "stack sheet" }, ...build())), {
    pause: back,
    ...actions,
  });
}

/**
 * A page of one panel.
 * @param {string} name for <body data-screen>
 * @param {() => import("../dom/dom.js").Child[]} build
 * @param {() => void} [leave] to the title, if not given
 */
export function showNotice(name, build, leave = () => go(pagePath("title"))) {
  ask("replay.demo");
  const panel = () => h("section", { class: "panel" }, ...build());
  show(name, () => h("div", { class: "page centred" }, panel()), { pause: leave });
}
