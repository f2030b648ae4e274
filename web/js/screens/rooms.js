// /room: make a room, or find one by its code.

import { h } from "../dom/dom.js";
import { icon } from "../dom/icon.js";
import { screenSignal } from "../dom/screen.js";
import { pagePath } from "../navigation/links.js";
import { go } from "../navigation/router.js";
import { api } from "../network/api.js";
import { apiAsPlayer } from "../network/player.js";
import { defaultMode } from "../player/default-mode.js";
import { button } from "../widgets/buttons.js";
import { submitOnce } from "../widgets/dialog.js";
import { nameButton } from "../widgets/name.js";
import { showPage, topBar } from "../widgets/page.js";
import { t } from "../words/i18n.js";

const STEPS = /** @type {const} */ (["invite", "race", "score"]);

const LONGEST_CODE = 500; // characters of a pasted invitation

/**
 * Go to the room that `find` gives, or say why not.
 * @param {() => Promise<{code: string}>} find
 * @param {HTMLElement} errorText
 */
function enter(find, errorText) {
  const signal = screenSignal();
  submitOnce(errorText, errorText, async () => {
    const { code } = await find();
    if (!signal.aborted) await go(pagePath("room", { param: code }));
  });
}

function makePanel() {
  const errorText = h("p", { class: "trouble", role: "alert" });
  const make = () => apiAsPlayer("POST", "/rooms", { body: { mode: defaultMode() } });
  return h(
    "section",
    { class: "panel room-option" },
    h("header", {}, h("h2", {}, t("room-host_heading")), icon("rivals")),
    h("p", {}, t("room-pitch")),
    button(t("room-make"), () => enter(make, errorText), { primary: true }),
    errorText,
  );
}

function joinPanel() {
  const errorText = h("p", { class: "trouble", role: "alert", id: "room-code-error" });
  const field = h("input", {
    type: "text",
    class: "room-code",
    translate: "no",
    placeholder: "··· ···",
    maxlength: LONGEST_CODE,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
    "aria-describedby": errorText.id,
  });
  /** @param {SubmitEvent} event */
  function join(event) {
    event.preventDefault();
    enter(() => api("GET", "/rooms", { query: { code: field.value } }), errorText);
  }
  return h(
    "form",
    { class: "panel room-option", onsubmit: join },
    h("header", {}, h("h2", {}, t("room-join_heading")), icon("link")),
    h("label", {}, t("room-code_label"), field),
    h("button", { class: "button" }, t("room-join")),
    errorText,
  );
}

export function open() {
  showPage("rooms", () => [
    topBar(t("room-heading"), nameButton()),
    h("div", { class: "columns" }, makePanel(), joinPanel()),
    h(
      "ol",
      { class: "steps" },
      ...STEPS.map((step) =>
        h(
          "li",
          {},
          h("strong", {}, t(`room-step_${step}`)),
          h("p", { class: "dim" }, t(`room-step_${step}_how`)),
        ),
      ),
    ),
  ]);
}
