// The versions of a draft that undo and redo lead to.

/** @typedef {import("../../saved/drafts.js").Version} Version */

const MOST_UNDOS = 1000;

/** @type {(draft: Version) => Version} */
const versionOf = ({ course, cursor, anchor, text, scenery, mode }) => ({
  course,
  cursor,
  anchor,
  text,
  scenery,
  mode,
});

export class UndoHistory {
  /** @type {Version[]} */
  undos = [];
  /** @type {Version[]} */
  redos = [];
  /** What made the latest change. @type {unknown} */
  #gesture = null;

  /**
   * @param {Version} before
   * @param {unknown} gesture changes by the same one are one step
   */
  record(before, gesture) {
    if (!gesture || gesture !== this.#gesture)
      this.undos = [...this.undos, versionOf(before)].slice(-MOST_UNDOS);
    this.redos = [];
    this.#gesture = gesture;
  }

  /** @param {Version} present */
  undo = (present) => this.#step(this.undos, this.redos, present);
  /** @param {Version} present */
  redo = (present) => this.#step(this.redos, this.undos, present);

  /**
   * @param {Version[]} from
   * @param {Version[]} to
   * @param {Version} present
   */
  #step(from, to, present) {
    if (from.length) to.push(versionOf(present));
    this.#gesture = null;
    return from.pop();
  }
}
