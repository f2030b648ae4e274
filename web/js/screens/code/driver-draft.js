// The driver that is being worked on. It is kept from its first change, under a key of its own, so that
// opening a link, a file or a lesson never harms another.

import { ask } from "../../engine/engine.js";
import { TIME_ATTACK } from "../../generated/constants.js";
import { entryValue } from "../../navigation/history-entry.js";
import { pagePath } from "../../navigation/links.js";
import { go, rewriteAddress } from "../../navigation/router.js";
import { keepDraft, newKey } from "../../saved/drafts.js";
import { read, readAll } from "../../saved/records.js";
import { t } from "../../words/i18n.js";

/** The latest to be edited first. */
export const keptDrivers = () =>
  readAll("driver")
    .map(({ parts, value }) => ({ ...value, key: parts.driver }))
    .sort((one, other) => other.edited - one.edited);

export class DriverDraft {
  #entryKey = entryValue("driver");
  #event = entryValue("event");
  /** The course and mode that were left for the lessons. */
  #ownBoard = entryValue("ownBoard");

  /** @param {import("../../navigation/router.js").Visit} visit `handed.driver` is a draft's key */
  constructor({ query, handed }) {
    const linked = query.get("source") || null;
    this.lesson = ask("code.lessons").find(({ id }) => id === query.get("lesson"));
    const lesson = this.lesson?.id ?? "";
    const latest = linked ? undefined : keptDrivers().find((kept) => kept.lesson === lesson);
    /** @type {string} */
    this.key = handed.driver ?? this.#entryKey.get() ?? latest?.key ?? newKey();
    this.#entryKey.set(this.key);
    const kept = read("driver", { driver: this.key });
    /** Whether it came in a link, and has not been changed. */
    this.isLinked = Boolean(linked) && !kept;
    this.boardKey = ask("course.board_key", {
      text: this.lesson?.course ?? (query.get("course") || kept?.course || undefined),
      mode: this.lesson?.mode ?? (query.get("mode") || (!query.get("course") && kept?.mode) || TIME_ATTACK),
    });
    const source = linked ?? `${this.lesson ? t(`code-${this.lesson.id}_source`) : t("code-starter")}\n`;
    const { course, mode } = this.boardKey;
    this.#ownBoard.set(this.lesson ? (handed.ownBoard ?? this.#ownBoard.get()) : { course, mode });
    /** @type {Game.SavedDriver} */
    this.saved = { source, name: "", edited: 0, ...kept, lesson, course, mode };
  }

  /** @param {Partial<Game.SavedDriver>} change */
  keep(change) {
    const { key, value } = keepDraft("driver", this.key, { ...this.saved, ...change });
    [this.key, this.saved] = [key, value];
    this.#entryKey.set(key);
    // The address no longer has the source that is showing.
    if (this.isLinked) rewriteAddress(pagePath("code", { query: this.#queryOf(value.lesson) }));
    this.isLinked = false;
  }

  /** @param {string} lesson */
  #queryOf(lesson) {
    return lesson ? { lesson } : (this.#ownBoard.get() ?? {});
  }

  /**
   * Show another driver, and keep the way back to an event.
   * @param {string} lesson its id, or none for a driver of the player's own
   * @param {string} [driver] a draft's key; one that is new starts afresh
   */
  open(lesson, driver, query = this.#queryOf(lesson)) {
    go(pagePath("code", { query }), { driver, event: this.#event.get(), ownBoard: this.#ownBoard.get() });
  }

  /** Take this driver to another course or mode. @param {{course?: string, mode?: string}} change */
  move({ course = this.saved.course, mode = this.saved.mode }) {
    if (this.saved.edited) this.keep({ course, mode });
    this.open("", this.key, { course, source: this.isLinked ? this.saved.source : null, mode });
  }

  /** Start another draft beside this one. @param {{source: string, name?: string}} start */
  openCopy(start) {
    const copy = { ...this.saved, name: "", lesson: "", ...start };
    this.open("", keepDraft("driver", newKey(), copy).key);
  }
}
