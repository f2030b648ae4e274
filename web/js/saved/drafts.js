// The drafts that this browser keeps. Each has a key of its own, so starting another never harms one.

import { erase, read, readAll, write } from "./records.js";

/** @typedef {Omit<Game.SavedDraft, "digits"> & {key: string, course: string}} Draft */
/** @typedef {Pick<Draft, "course" | "cursor" | "anchor" | "text" | "scenery" | "mode">} Version what Undo brings back */

const MOST_TEXT = 10_000; // characters; a whole book, pasted by mistake, must not crowd laps out of storage

export const newKey = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @returns {Draft[]} the latest to be edited first */
export function keptDrafts() {
  return readAll("draft")
    .map(({ parts, value: { digits, ...draft } }) => ({ ...draft, course: digits, key: parts.draft }))
    .sort((one, other) => other.edited - one.edited);
}

/**
 * @template {"draft" | "driver"} Name
 * @param {Name} name of the record
 * @param {string} key
 * @param {Game.Records[Name]} draft with the `edited` of when it was loaded or last kept
 * @returns as kept: under a new key if another tab has changed it meanwhile, so that both survive
 */
export function keepDraft(name, key, draft) {
  const later = readAll(name).map(({ value }) => value.edited + 1); // even if the clock was set back
  const value = { ...draft, edited: Math.max(Date.now(), ...later) };
  const home = (read(name, { [name]: key }) ?? draft).edited === draft.edited ? key : newKey();
  write(name, { [name]: home }, value);
  return { key: home, value };
}

/** @type {(draft: Draft) => Draft} */
export function keep({ key, course, ...draft }) {
  const kept = keepDraft("draft", key, { ...draft, digits: course, text: draft.text.slice(0, MOST_TEXT) });
  return { ...draft, course, edited: kept.value.edited, key: kept.key };
}

/** @param {Draft} draft */
export const discard = (draft) => erase("draft", { draft: draft.key });

/** The section that was copied last, in any draft or tab. */
export const copiedSection = () => read("copied_section");

/** @param {string} section */
export const keepCopiedSection = (section) => write("copied_section", {}, section);
