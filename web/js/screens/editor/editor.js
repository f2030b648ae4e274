// /edit: the course editor. The canvas previews the draft, and everything under it changes the draft.

import { h, loadStyles } from "../../dom.js";
import { ask } from "../../engine.js";
import { translator } from "../../i18n.js";
import { putDown } from "../../input/nudging.js";
import { byDevice } from "../../input/prompts.js";
import { coursePath } from "../../race/links.js";
import { back, rewriteAddress } from "../../router.js";
import { show } from "../../screen.js";
import { settings } from "../../settings.js";
import common from "../../strings/common.js";
import strings from "../../strings/editor.js";
import { button } from "../../widgets/buttons.js";
import { modeSwitch } from "../../widgets/mode-switch.js";
import { copyLink } from "../../widgets/share.js";
import { toast } from "../../widgets/toast.js";
import { drive, FULL_COUNT } from "../racing.js";
import { showStretchResult } from "../stretch.js";
import { Bench } from "./bench.js";
import { checkDigits, digitsField } from "./digits-field.js";
import { keptDrafts } from "./drafts.js";
import { liveMap } from "./live-map.js";
import { publish } from "./publish.js";
import { openShelf } from "./shelf.js";
import { strip } from "./strip.js";
import { listenForShortcuts, tools } from "./tools.js";

const t = translator(common, strings);
await Promise.all(["editor.css", "editor-strip.css"].map(loadStyles));

/** The bench that was last worked at, whose undo history outlasts a visit to another page. @type {Bench | undefined} */
let lastBench;

/**
 * Drawing and typing leave the cursor at the end, where there is nothing left to test but the whole course.
 * @param {Bench} bench
 */
const testStart = ({ draft }) => (draft.cursor < draft.digits.length - 1 ? draft.cursor : 0);

/**
 * @param {Bench} bench
 * @param {number} distance
 */
function testRun(bench, distance) {
  if (!checkDigits(bench)) return;
  const contest = ask("course.contest", { text: bench.draft.digits, mode: settings.mode });
  /** @type {import("../racing.js").Stint} */
  const stint = {
    mode: contest.mode,
    lineUp: () => ask("lap.line_up", { ...contest, distance }),
    finish: (finish) => showStretchResult(stint, finish),
    quit: () => showEditor(bench),
  };
  drive(stint, FULL_COUNT - 1);
}

/**
 * @param {Bench} bench
 * @param {AbortSignal} signal
 */
function topBar(bench, signal) {
  const title = h("input", { type: "text", dir: "auto", autocomplete: "off", placeholder: t("edit.title") });
  title.ariaLabel = t("edit.title");
  title.addEventListener("input", () => bench.retitle(title.value));
  bench.follow((draft) => {
    if (title.value !== draft.title) title.value = draft.title;
  }, signal);
  const share = () => copyLink(coursePath({ course: bench.draft.digits, mode: settings.mode }));
  /** @param {Bench} other */
  function switchTo(other) {
    if (other !== bench) rewriteAddress("/edit");
    showEditor(other);
  }
  return h(
    "header",
    { class: "edit-bar" },
    button(t("back"), back, { icon: "back", bare: true }),
    h("h1", { class: "unseen" }, t("edit.heading")),
    title,
    button(t("edit.drafts"), () => openShelf(bench, switchTo), { icon: "open" }),
    button(t("link.course"), () => checkDigits(bench) && share(), { icon: "link" }),
    button(t("edit.publish"), () => checkDigits(bench) && publish(bench, signal), { icon: "publish" }),
  );
}

/**
 * @param {Bench} bench
 * @param {AbortSignal} signal
 */
function dock(bench, signal) {
  const hints = byDevice((device) => t(`edit.hint.${device}`));
  const test = button("", () => testRun(bench, testStart(bench)), { primary: true, action: "start" });
  bench.follow(() => {
    test.querySelector("span")?.replaceChildren(t(testStart(bench) ? "edit.test_here" : "edit.test_all"));
  }, signal);
  return h(
    "section",
    { class: "edit-dock" },
    tools(bench, signal),
    strip(bench, signal),
    h("p", { id: "edit-hint", class: "dim" }, ...hints),
    digitsField(bench, signal),
    h(
      "div",
      { class: "edit-test" },
      modeSwitch(settings.mode, () => {}),
      test,
    ),
  );
}

/** @param {Bench} bench */
function showEditor(bench) {
  lastBench = bench;
  /** @param {AbortSignal} signal */
  function build(signal) {
    listenForShortcuts(bench, signal);
    bench.follow(({ digits, cursor, edited }) => {
      ask("editor.preview", { digits, cursor, scenery_of: bench.openedWith });
      // A remix that has been changed is a draft, and a reload must find it rather than begin again.
      if (edited && location.search) rewriteAddress("/edit");
    }, signal);
    const preview = h("div", { class: "edit-preview" }, topBar(bench, signal), liveMap(bench, signal));
    return h("div", { class: "edit" }, preview, dock(bench, signal));
  }
  show("editor", build, {
    start: () => testRun(bench, testStart(bench)),
    restart: () => testRun(bench, 0),
    pause: () => putDown() || back(),
  });
}

/** @param {import("../../router.js").Visit} visit */
export function open({ query }) {
  const [latest] = keptDrafts();
  const remix = query.get("course");
  if (remix && remix !== latest?.text) {
    showEditor(Bench.fresh(remix));
    if (latest) toast(t("edit.set_aside"));
  } else if (!latest) showEditor(Bench.fresh());
  else if (lastBench?.draft.key === latest.key && lastBench.draft.edited === latest.edited)
    showEditor(lastBench);
  else showEditor(new Bench(latest));
}
