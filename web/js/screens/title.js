// The title screen: a real lap plays behind it, and one key or tap starts your own.

import { campaignWords } from "../courses/course-name.js";
import { h } from "../dom/dom.js";
import { show } from "../dom/screen.js";
import { ask } from "../engine/engine.js";
import { coursePath, pagePath } from "../navigation/links.js";
import { go } from "../navigation/router.js";
import { allBests } from "../player/bests.js";
import { defaultMode, startNewcomerWithLasers } from "../player/default-mode.js";
import { lastCourse } from "../player/last-course.js";
import { chooseRunFile } from "../race/run-files.js";
import { keptDrafts } from "../storage/drafts.js";
import { askToPersist } from "../storage/persistence.js";
import { button } from "../widgets/buttons.js";
import { ownTabButton } from "../widgets/carrying.js";
import { modeSwitch } from "../widgets/mode-switch.js";
import { nameButton } from "../widgets/name.js";
import { quickSettings } from "../widgets/quick-settings.js";
import { t } from "../words/i18n.js";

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
    button(t("start"), race, { primary: true, action: "start" }),
    ownTabButton(),
    lastCourse() &&
      h(
        "small",
        { class: "resume" },
        t("title-resume", { name: campaignWords("course", startingCourse().id).name }),
      ),
  );
}

function menu() {
  return h(
    "nav",
    { class: "menu" },
    button(t("title-campaign"), pagePath("campaign"), { icon: "cup" }),
    button(t("title-daily"), pagePath("daily"), { icon: "day" }),
    button(t("title-courses"), pagePath("courses"), { icon: "road" }),
    button(t("title-editor"), pagePath("editor"), { icon: "edit" }),
    button(t("title-live"), pagePath("rooms"), { icon: "rivals" }),
    button(t("title-lab"), pagePath("lab"), { icon: "laser" }),
    button(t("event-heading"), pagePath("events"), { icon: "crown" }),
  );
}

/** @param {AbortSignal} signal */
function corner(signal) {
  return h(
    "div",
    { class: "row corner" },
    nameButton(signal),
    button(t("title-player"), pagePath("me"), { icon: "player", bare: true }),
    button(t("runner"), pagePath("runner"), { icon: "shirt", bare: true }),
    button(t("title-open_file"), chooseRunFile, { icon: "open", bare: true }),
    ...quickSettings(),
    button(t("settings"), pagePath("settings"), { icon: "settings", bare: true }),
  );
}

export function open() {
  startNewcomerWithLasers();
  if (allBests().records.length || keptDrafts().length) askToPersist();
  ask("replay.demo");
  const logo = h("h1", { class: "logo" }, "Lock", h("span", {}, "line"));
  show("title", (signal) => h("div", { class: "title" }, logo, lead(), menu(), corner(signal)), {
    start: race,
  });
}
