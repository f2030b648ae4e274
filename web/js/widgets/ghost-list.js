// The ghosts of the next lap: the default choices, and each chosen lap with its time and a way to drop it.

import { h } from "../dom/dom.js";
import { writeTime } from "../engine/engine.js";
import { hasServer } from "../hosting/site.js";
import { DEFAULT_GHOSTS } from "../race/ghosts.js";
import { settings } from "../storage/settings.js";
import { t } from "../words/i18n.js";
import { button } from "./buttons.js";

/** @typedef {import("../race/ghosts.js").GhostPicks} GhostPicks */
/** @typedef {import("../race/ghosts.js").Choice} Choice */

/** @param {Choice} choice */
function whyNotRaced({ ghost, trouble, final }) {
  if (!trouble) return !ghost && h("small", { class: "dim" }, t("ghost-loading"));
  return h(
    "small",
    { class: "trouble" },
    t(ghost || final ? "ghost-left_out" : "ghost-retrying", { cause: trouble }),
  );
}

/**
 * @param {GhostPicks} ghosts
 * @param {Choice} choice
 * @param {boolean} setsGap
 * @param {ReturnType<GhostPicks["names"]>} names
 */
function row(ghosts, choice, setsGap, names) {
  const { ghost, key } = choice;
  const kind = DEFAULT_GHOSTS.find((each) => each === key) ?? "picked";
  const name = ghost ? names.text(ghost) : t(`ghost-${kind}`);
  const look = { icon: /** @type {const} */ ("close"), bare: true, key: `drop ${key}` };
  return h(
    "li",
    {},
    h("div", { class: "words" }, h("div", {}, ghost ? names.element(ghost) : name), whyNotRaced(choice)),
    setsGap && h("small", { class: "gap-mark", title: t("ghost-sets_gap") }, t("ghost-gap")),
    ghost && h("span", { class: "time" }, writeTime(ghost.time_ms)),
    button(t("ghost-drop", { name }), () => ghosts.drop(choice), look),
  );
}

/** @param {GhostPicks} ghosts */
export function ghostToggles(ghosts) {
  const kinds = DEFAULT_GHOSTS.filter((kind) =>
    hasServer ? kind !== "author" || ghosts.authorLap : ghosts.ofKind(kind) || kind === "best",
  );
  const toggles = kinds.map((kind) =>
    button(t(`ghost-${kind}`), () => ghosts.toggleDefault(kind), {
      pressed: settings.standingGhosts.includes(kind),
      icon: "ghost",
    }),
  );
  const field = button(t("ghost-field"), () => ghosts.toggleField(), {
    pressed: settings.field,
    icon: "rivals",
  });
  return h("div", { class: "toggles", role: "group", "aria-label": t("ghost-heading") }, field, ...toggles);
}

/** @param {GhostPicks} ghosts */
export function ghostList(ghosts) {
  const choices = ghosts.choices();
  const names = ghosts.names();
  const first = choices.find(({ ghost }) => ghost);
  return h(
    "ul",
    { class: "list ghosts" },
    ...choices.map((choice) => row(ghosts, choice, choice === first, names)),
  );
}
