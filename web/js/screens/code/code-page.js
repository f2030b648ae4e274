// The page at /code: an editor, and beside it the lap that the driver drove. The source runs only in the
// sandbox, and only when asked. What comes back is buttons, which the page replays.

import words from "every:code-catalogue";
import { courseTitle } from "../../courses/course-name.js";
import { h, refill } from "../../dom/dom.js";
import { screenSignal, show } from "../../dom/screen.js";
import { ask } from "../../engine/engine.js";
import { hasServer } from "../../hosting/site.js";
import { back } from "../../navigation/router.js";
import { followMedals } from "../../race/medal-runners.js";
import { button, buttonRow, choice } from "../../widgets/buttons.js";
import { modeOptions } from "../../widgets/mode-switch.js";
import { topBar } from "../../widgets/page.js";
import { explain } from "../../words/fault.js";
import { addWords, t } from "../../words/i18n.js";
import { wayBackToEvent } from "../course/event-outcome.js";
import { pickCourse } from "../room/course-picker.js";
import styles from "./code.css" with { type: "text" };
import { openCupRun } from "./cup-run.js";
import { DriverDraft } from "./driver-draft.js";
import { fileButtons } from "./driver-files.js";
import { LapView } from "./lap-view.js";
import { lessonButtons, lessonCard, markLesson } from "./lessons.js";
import { failureWords, lapOutcome, medalOf } from "./outcome.js";
import { reference } from "./reference.js";
import { runDriver, warmUp } from "./sandbox.js";
import { sourceEditor } from "./source-editor.js";

addWords(words);
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

class CodePage {
  lessons = h("div", { class: "code-lessons" });
  outcome = h("div", { class: "stack tight code-outcome", role: "status" });
  medal = h("div", { class: "line words" });
  runButton = button(t("code-run"), () => this.run(), { icon: "start", primary: true, key: "run" });
  stopButton = button(t("code-stop"), () => this.stop(), { icon: "close", key: "stop" });
  /** @type {AbortController | undefined} */
  #running;
  /** @type {number | null} */
  #time_ms = null;

  /** @param {DriverDraft} draft */
  constructor(draft) {
    const signal = screenSignal();
    this.draft = draft;
    this.view = new LapView(draft.boardKey);
    this.editor = sourceEditor(draft.saved.source, (source) => draft.keep({ source }));
    refill(this.lessons, ...lessonButtons(draft));
    this.#setRunning(undefined, h("p", { class: "dim" }, t(draft.isLinked ? "code-linked" : "code-ready")));
    addEventListener("keydown", (event) => this.#hearKey(event), { signal, capture: true });
    signal.addEventListener("abort", () => this.#running?.abort());
    const shipped = ask("medals.shipped", draft.boardKey);
    // Making the medal runners takes a moment, so the page shows first.
    if (shipped) setTimeout(() => signal.aborted || this.#useMedals(shipped));
    else if (hasServer) followMedals(draft.boardKey, signal, (medals) => this.#useMedals(medals));
  }

  /** @param {KeyboardEvent} event */
  #hearKey(event) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || document.querySelector("dialog"))
      return;
    event.preventDefault();
    event.stopPropagation();
    if (document.activeElement?.closest(".code-outcome, .transport")) this.runButton.focus(); // a run replaces these
    if (!event.repeat) this.run();
  }

  /** @param {Server.MedalTimes | null} medals */
  #useMedals(medals) {
    this.view.medals = medals;
    this.view.placeGhosts();
    if (this.#time_ms !== null) refill(this.medal, ...medalOf(this.#time_ms, medals));
  }

  stop() {
    if (!this.#running) return;
    this.#running.abort();
    this.#setRunning(undefined, h("p", {}, t("code-stopped")));
  }

  /** @type {(running: AbortController | undefined, ...outcome: import("../../dom/dom.js").Child[]) => void} */
  #setRunning(running, ...outcome) {
    this.#running = running;
    this.stopButton.ariaDisabled = String(!running); // which, unlike `disabled`, lets it keep the focus
    // It keeps its height meanwhile, since a canvas that is resized has to bake its sprites again.
    this.outcome.style.minHeight = running ? `${this.outcome.offsetHeight}px` : "";
    refill(this.outcome, ...outcome);
  }

  async run() {
    const { draft } = this;
    const running = new AbortController();
    this.#running?.abort();
    this.#setRunning(running, h("p", {}, t("code-running")));
    this.editor.markError(null);
    try {
      const { source, course, mode } = draft.saved;
      const { inputs, prints, error } = await runDriver({ source, course, mode }, running.signal);
      const lap = { ...draft.boardKey, inputs };
      const { time_ms, mark } = this.view.show(lap, !error, prints, draft.lesson?.id);
      this.#time_ms = time_ms;
      this.editor.markError(error?.line);
      refill(this.medal, ...(time_ms === null ? [] : medalOf(time_ms, this.view.medals)));
      const timed = time_ms === null ? [] : lapOutcome(lap, time_ms, this.medal);
      const marked = mark && draft.lesson && markLesson(draft, draft.lesson, mark);
      this.#setRunning(undefined, error && failureWords(error), ...timed, marked);
      refill(this.lessons, ...lessonButtons(draft));
      (error ? this.outcome : this.view.picture).scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (!running.signal.aborted) this.#setRunning(undefined, h("p", { class: "trouble" }, explain(error)));
    }
  }

  #runButtons() {
    this.runButton.append(h("kbd", { "aria-hidden": true }, "Ctrl+Enter"));
    const runCup = () => {
      this.stop();
      openCupRun(this.draft);
    };
    const cup = button(t("code-cup"), runCup, { icon: "cup", key: "cup" });
    const note = h("small", { class: "by-keyboard" }, t("code-tab_note"));
    return h("div", { class: "row" }, this.runButton, this.stopButton, cup, note);
  }

  #inspector() {
    const panes = {
      tick: h("div", { class: "code-moment" }, this.view.readings, this.view.printed),
      reference: reference(),
    };
    const holder = h(
      "div",
      { class: "code-pane", tabindex: 0, role: "group", "aria-label": "road" },
      panes.tick,
    );
    /** @type {[keyof typeof panes, string][]} */
    const names = [
      ["tick", t("code-this_tick")],
      ["reference", t("code-reference")],
    ];
    const tabs = choice("road", names, "tick", (pane) => refill(holder, panes[pane]));
    return h("section", { class: "code-inspector" }, tabs, holder);
  }

  /** @param {import("../../dom/dom.js").Child} backToEvent */
  layOut(backToEvent) {
    const { draft, view } = this;
    const about = draft.lesson ? lessonCard(draft.lesson) : coursePickers(draft, backToEvent);
    const watching = [this.outcome, view.picture, view.controls, this.#inspector()];
    return h(
      "div",
      { class: "page code" },
      topBar(t("title-code"), this.lessons, ...fileButtons(draft)),
      h("div", { class: "stack code-writing" }, about, this.editor.element, this.#runButtons()),
      h("div", { class: "stack code-watching" }, ...watching),
    );
  }
}

/** @type {(draft: DriverDraft, backToEvent: import("../../dom/dom.js").Child) => HTMLElement} */
function coursePickers(draft, backToEvent) {
  const { course, mode } = draft.saved;
  const pick = button(t("room-choose_course"), () => pickCourse((chosen) => draft.move(chosen)), {
    icon: "road",
    key: "course",
  });
  pick.title = t("room-choose_course");
  pick.lastElementChild?.replaceChildren(courseTitle(course));
  const modes = choice(t("mode"), modeOptions(), mode, (chosen) => draft.move({ mode: chosen }));
  return buttonRow(pick, modes, backToEvent);
}

/** @param {import("../../navigation/router.js").Visit} visit */
export function open(visit) {
  const backToEvent = wayBackToEvent(visit.handed.event)?.();
  const draft = new DriverDraft(visit);
  show("code", () => new CodePage(draft).layOut(backToEvent), { pause: back });
  warmUp();
}
