// The title screen: a real lap plays behind it, and one key or tap starts your own.

import { campaignWords } from "../courses/course-name.js";
import { h } from "../dom/dom.js";
import { icon } from "../dom/icon.js";
import { show } from "../dom/screen.js";
import { ask } from "../engine/engine.js";
import { coursePath, pagePath } from "../navigation/links.js";
import { go } from "../navigation/router.js";
import { allBests } from "../player/bests.js";
import { defaultMode, startNewcomerWithLasers } from "../player/default-mode.js";
import { lastCourse } from "../player/last-course.js";
import { chooseRunFile } from "../race/run-files.js";
import { keptDrafts } from "../saved/drafts.js";
import { askToPersist } from "../storage/persistence.js";
import { button } from "../widgets/buttons.js";
import { ownTabButton } from "../widgets/carrying.js";
import { openDialog } from "../widgets/dialog.js";
import { isNewcomer } from "../widgets/fold.js";
import { modeSwitch } from "../widgets/mode-switch.js";
import { quickSettings } from "../widgets/quick-settings.js";
import { t } from "../words/i18n.js";

/** With More, each of these fills the menu's rows. */
const PAGES_FOR_NEWCOMERS = 3;
const PAGES_SHOWN = 5;

/** The campaign course where the player left off. */
function startingCourse() {
  const medalled = allBests().records.flatMap(({ course, medal }) => (medal ? [course] : []));
  return ask("campaign.resume", { last: lastCourse(), medalled });
}

function race() {
  const { course, scenery } = startingCourse();
  go(coursePath({ course, mode: defaultMode() }, { scenery }), { start: true });
}

/** @param {string} mode */
const pitchOf = (mode) => t(`title-${/** @type {import("../widgets/mode-switch.js").ModeName} */ (mode)}`);

function lead() {
  const pitch = h("p", { class: "pitch" }, pitchOf(defaultMode()));
  return h(
    "div",
    { class: "lead" },
    modeSwitch(defaultMode(), (mode) => pitch.replaceChildren(pitchOf(mode))),
    pitch,
    h(
      "div",
      { class: "line starts" },
      button(t("start"), race, { primary: true, action: "start" }),
      button(t("versus"), pagePath("versus"), { icon: "split" }),
    ),
    ownTabButton(),
    lastCourse() &&
      h(
        "small",
        { class: "resume" },
        t("title-resume", { name: campaignWords("course", startingCourse().id).name }),
      ),
  );
}

/** The pages that this copy of the game has, the most wanted first. */
function pageButtons() {
  return [
    button(t("title-campaign"), pagePath("campaign"), { icon: "cup" }),
    button(t("title-daily"), pagePath("daily"), { icon: "day" }),
    button(t("title-live"), pagePath("rooms"), { icon: "rivals" }),
    button(t("title-courses"), pagePath("courses"), { icon: "road" }),
    button(t("title-editor"), pagePath("editor"), { icon: "edit" }),
    button(t("event-heading"), pagePath("events"), { icon: "crown" }),
    button(t("title-lab"), pagePath("lab"), { icon: "laser" }),
  ].filter((page) => !page.hidden);
}

const journeyEntry = () =>
  h(
    "a",
    { class: "button journey-entry", href: pagePath("journey") },
    icon("fork"),
    h("span", {}, h("strong", {}, t("journey")), h("small", {}, t("journey-pitch"))),
  );

function menu() {
  const pages = pageButtons();
  const shown = pages.splice(0, isNewcomer() ? PAGES_FOR_NEWCOMERS : PAGES_SHOWN);
  const others = h(
    "nav",
    { class: "stack more-pages" },
    ...pages,
    button(t("title-code"), pagePath("code"), { icon: "code" }),
    button(t("title-player"), pagePath("me"), { icon: "player" }),
    button(t("runner"), pagePath("runner"), { icon: "shirt" }),
    button(t("title-open_file"), chooseRunFile, { icon: "open" }),
  );
  const more = button(t("more"), () => openDialog(t("more"), others), { icon: "insert" });
  return h("nav", { class: "menu" }, journeyEntry(), ...shown, more);
}

function corner() {
  const settings = button(t("settings"), pagePath("settings"), { icon: "settings", bare: true });
  return h("div", { class: "row corner" }, ...quickSettings(), settings);
}

export function open() {
  startNewcomerWithLasers();
  if (!isNewcomer() || keptDrafts().length) askToPersist();
  ask("replay.demo");
  const logo = h("h1", { class: "logo" }, "Lock", h("span", {}, "line"));
  show("title", () => h("div", { class: "title" }, logo, lead(), menu(), corner()), { start: race });
}
