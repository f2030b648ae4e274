// The buttons for one part of a look. One that is still to be earned says what earns it.

import { h } from "../../dom/dom.js";
import { LOOK_CHOICES } from "../../generated/constants.js";
import { LASERS, SWATCHES } from "../../painter/art/kit.js";
import { TRAILS } from "../../painter/art/trails.js";
import { choiceName } from "../../player/wardrobe.js";
import { button } from "../../widgets/buttons.js";
import { medalBadge, medalName, withAssists } from "../../widgets/medals.js";
import { t } from "../../words/i18n.js";

/** @param {string} part @param {string} choice */
function sample(part, choice) {
  const streak = part === "trail" ? TRAILS[choice]?.colours : part === "laser" && LASERS[choice];
  const fill = streak ? `linear-gradient(90deg, ${streak})` : SWATCHES[part]?.[choice];
  if (!fill) return "";
  const patch = h("i", { class: "runner-sample" });
  patch.style.background = fill;
  return patch;
}

/** @param {Game.Lock} lock */
function price({ medal, courses, won }) {
  const badge = medalBadge(medal);
  badge.setAttribute("aria-hidden", "true");
  return h("small", { class: "line" }, badge, t("runner-locked", { medal: medalName(medal), courses, won }));
}

/**
 * @param {keyof typeof LOOK_CHOICES} part
 * @param {string | undefined} worn
 * @param {string | undefined} tried a locked choice that the preview shows
 * @param {Game.Rewards} rewards
 * @param {(part: string, choice: string, locked: boolean) => void} choose
 */
export function partChoices(part, worn, tried, { locks, assisted }, choose) {
  const bare = part in SWATCHES;
  const buttons = LOOK_CHOICES[part].map((choice) => {
    const key = `${part}/${choice}`;
    const lock = locks[key];
    const option = button(
      withAssists(choiceName(key), assisted.includes(key)),
      () => choose(part, choice, Boolean(lock)),
      {
        key,
        bare,
        pressed: choice === worn,
      },
    );
    option.prepend(sample(part, choice));
    if (lock) option.append(price(lock));
    option.classList.toggle("locked", Boolean(lock));
    return option;
  });
  const shown = choiceName(`${part}/${tried ?? worn}`);
  const label = t(`runner-${part}`);
  return h(
    "section",
    { class: `runner-part ${part}`, role: "group", "aria-label": label },
    h("h2", {}, label, h("small", { class: "dim" }, tried ? t("runner-trying", { name: shown }) : shown)),
    h("div", { class: "row tight" }, ...buttons),
  );
}
