// /r/{id}: watching a lap, with a scrub bar, and one press to race it or make a clip of it.

import { courseTitle } from "../courses/course-name.js";
import { asWritten, h } from "../dom/dom.js";
import { screenSignal, show } from "../dom/screen.js";
import { dock } from "../engine/display.js";
import { ask, writeTime } from "../engine/engine.js";
import { entryValue } from "../navigation/history-entry.js";
import { chosenScenery, coursePath } from "../navigation/links.js";
import { back, go } from "../navigation/router.js";
import { api } from "../network/api.js";
import { borrowLook } from "../player/wardrobe.js";
import { NO_LINK, saveRunFile } from "../race/run-files.js";
import { backButton, button } from "../widgets/buttons.js";
import { postedDate } from "../widgets/dates.js";
import { openDialog } from "../widgets/dialog.js";
import { withAssists } from "../widgets/medals.js";
import { modeName } from "../widgets/mode-switch.js";
import { reportButton } from "../widgets/report.js";
import { copyLapLink } from "../widgets/share.js";
import { Fault } from "../words/fault.js";
import { t } from "../words/i18n.js";
import { closeUp, transport } from "./lap/transport.js";

/** @typedef {Game.DeclaredRun & {id?: string, name: string, player_id?: string, look?: Record<string, string>, posted_at?: string, program?: boolean}} Lap */

/**
 * The clip's code is large and seldom needed, so it is fetched only now.
 * @param {import("./lap/clip-dialog.js").Subject} subject
 */
async function makeClip(subject) {
  const signal = screenSignal();
  const code = await import("./lap/clip-dialog.js").catch(() => null);
  if (signal.aborted || document.querySelector("dialog[open]")) return;
  if (code) return code.openClipDialog(subject, signal);
  // A browser remembers that a module failed to load, until the page is loaded again.
  const reload = button(t("clip-reload"), () => location.reload(), { primary: true });
  openDialog(t("clip-heading"), h("p", { role: "alert" }, t("clip-not_fetched")), reload);
}

/**
 * @param {Lap} lap
 * @param {string | null} titleId
 */
function showWatch(lap, titleId) {
  const { id, player_id, look, posted_at, program, course, mode, rules, inputs, assisted } = lap;
  const name = withAssists(lap.name, assisted); // on its ghost and its clip too
  const run = { rules, mode, course, inputs, assisted };
  const { ticks, time_ms } = ask("replay.watch", { lap: run });
  const older = rules !== ask("course.board_key", { mode }).rules;
  const path = coursePath(
    { course, mode, rules: older ? rules : null },
    { t: titleId, ghost: id, scenery: chosenScenery() },
  );
  const coursePage = coursePath({ course, mode, rules: older ? rules : null });
  const subject = { id, name, run, time_ms, titleId, coursePage };
  const race = () => go(path, { start: true, ghost: { name, player_id, look, time_ms, run } });
  function build() {
    borrowLook(look, screenSignal());
    const caption = h("small", { class: "dim" }, `${writeTime(time_ms)} · ${modeName(mode)}`);
    const kind = program && `${t("board-by_program")} · `;
    const posted = posted_at && h("small", { class: "dim" }, kind, postedDate(posted_at));
    const bar = h(
      "section",
      { class: "row watch" },
      closeUp(),
      h(
        "div",
        { class: "row" },
        backButton(),
        h(
          "div",
          { class: "words" },
          h("h1", {}, asWritten(name)),
          caption,
          posted,
          courseTitle(course, titleId),
        ),
      ),
      transport(ticks),
      h(
        "div",
        { class: "row" },
        id && reportButton("run", id),
        button(t("link-lap"), () => copyLapLink(run, id), { icon: "link", bare: true }),
        button(t("results-save"), () => saveRunFile(run, time_ms), { icon: "save", bare: true }),
        button(t("clip-heading"), () => makeClip(subject), { icon: "clip", bare: true, key: "clip" }),
        button(t("watch-race"), race, { primary: true, action: "start" }),
      ),
    );
    dock(bar);
    return bar;
  }
  show("watching", build, { start: race, restart: () => ask("replay.seek", { tick: 0 }), pause: back });
}

/** The lap that a link carries, or else the stored one that it names. @param {string} param */
function linkedLap(param) {
  const carried = ask("links.carried_lap", { param });
  if (carried) return { ...carried, name: t("watch-linked") };
  return api("GET", "/runs/{run_id}", { path: { run_id: param }, query: { keep: true } });
}

/** @param {import("../navigation/router.js").Visit} visit */
export async function open({ param, query, handed, signal }) {
  // A lap that was handed over stays with its history entry, so Back and a reload find it with no network.
  const kept = entryValue("lap");
  if (handed.lap) kept.set(handed.lap);
  const lap = handed.lap ?? kept.get() ?? (param === NO_LINK ? null : await linkedLap(param));
  if (!lap) throw new Fault({ code: "file_closed" });
  if (!signal.aborted) showWatch(lap, query.get("t"));
}
