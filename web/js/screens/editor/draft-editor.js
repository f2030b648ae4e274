// The draft that is being worked on. game_core makes the edits; this remembers them and tells the screen.

import { Followed } from "../../dom/followed.js";
import { toastError } from "../../dom/toast.js";
import { ask } from "../../engine/engine.js";
import { defaultMode } from "../../player/default-mode.js";
import { keep, newKey } from "../../saved/drafts.js";
import { UndoHistory } from "./undo-history.js";

/** @typedef {import("../../saved/drafts.js").Draft} Draft */
/** @typedef {import("../../saved/drafts.js").Version} Version */
/** @typedef {Game.Edits["toggle"]["tool"]} Tool */

export class DraftEditor extends Followed {
  history = new UndoHistory();
  /** What a press on a lane puts there. @type {Tool} */
  tool = "pad";
  /** The cursor's lane: -1 is left and 1 is right. */
  lane = 0;
  /** Whether moving the cursor selects a section, as it does with Shift. */
  selecting = false;
  /** @type {{of: string, layout: Game.Layout} | undefined} */
  #laidOut;

  /** @param {Draft} draft */
  constructor(draft) {
    super();
    const scenery = draft.scenery || ask("editor.usual_scenery", { course: draft.course });
    const mode = draft.mode || draft.laps[0]?.run.mode || defaultMode();
    this.draft = { ...draft, scenery, mode };
  }

  /**
   * A draft that is not kept until it is changed.
   * @param {string} [text]
   */
  static fresh(text) {
    const starter = ask("editor.starter");
    const blank = {
      ...starter,
      title: "",
      description: null,
      scenery: "",
      mode: "",
      source: null,
      laps: [],
      edited: 0,
      key: newKey(),
    };
    const editor = new DraftEditor({ ...blank, text: text ?? starter.course });
    if (editor.textError) return editor;
    const course = ask("course.read", { text: editor.draft.text });
    return new DraftEditor({ ...blank, course, text: course });
  }

  /** Whether replacing the course would lose something that the player made. */
  get holdsWork() {
    return Boolean(this.draft.edited) && this.draft.course !== ask("editor.starter").course;
  }

  /** Why the course field is not a course, if it is not. @returns {unknown} */
  get textError() {
    try {
      if (this.draft.text !== this.draft.course) ask("course.read", { text: this.draft.text });
      return null;
    } catch (error) {
      return error;
    }
  }

  /** The course's digits, pieces and drones. It is the same object until they change. */
  get layout() {
    const of = `${this.draft.mode}/${this.draft.course}`;
    if (this.#laidOut?.of !== of) {
      this.#laidOut = {
        of,
        layout: ask("editor.layout", { course: this.draft.course, mode: this.draft.mode }),
      };
    }
    return this.#laidOut.layout;
  }

  /** The draft as game_core takes it. */
  get selection() {
    const { course, cursor, anchor } = this.draft;
    return { course, cursor, anchor };
  }

  /** Change what is no part of the draft. @param {{tool?: Tool, lane?: number, selecting?: boolean}} [state] */
  set(state) {
    Object.assign(this, state);
    this.#show(this.draft);
  }

  /**
   * @template {keyof Game.Edits} Name
   * @param {Name} name a method of Python's `Draft`
   * @param {Game.Edits[Name]} [values] its arguments
   * @param {unknown} [gesture] more of the same drag or run of typing joins one step of undo
   */
  edit(name, values, gesture = null) {
    try {
      const edited = ask("editor.edit", { draft: this.selection, name, values: values ?? {} });
      this.selecting &&= name === "select";
      if (edited.course === this.draft.course) this.#show({ ...this.draft, ...edited });
      else this.change({ ...edited, text: edited.course }, gesture);
    } catch (error) {
      toastError(error);
    }
  }

  /**
   * @param {number} index
   * @param {boolean} [extend]
   */
  select(index, extend = false) {
    this.edit("select", { index, extend: extend || this.selecting });
  }

  /**
   * Text that is not a course is kept all the same, beside the last course that was.
   * @param {string} text
   * @param {unknown} gesture
   */
  type(text, gesture) {
    let typed = {};
    try {
      typed = ask("editor.edit", { draft: this.selection, name: "retype", values: { text } });
    } catch {
      // `textError` reports it.
    }
    if (text !== this.draft.text) this.change({ ...typed, text }, gesture);
  }

  /**
   * A change that can be undone.
   * @param {Partial<Version>} version
   * @param {unknown} [gesture]
   */
  change(version, gesture = null) {
    this.history.record(this.draft, gesture);
    this.amend(version);
  }

  /** A change that is kept, and is no step of undo. @param {Partial<Draft> | undefined} parts */
  amend(parts) {
    if (parts) this.#show(keep({ ...this.draft, ...parts }));
  }

  undo = () => this.amend(this.history.undo(this.draft));
  redo = () => this.amend(this.history.redo(this.draft));

  /** @param {Draft} draft */
  #show(draft) {
    this.draft = draft;
    this.selecting &&= draft.anchor !== null;
    this.changed();
  }
}
