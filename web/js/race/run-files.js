// Saving a lap to a file, and opening the replay of one from a file or just run.

import { h } from "../dom/dom.js";
import { toastError } from "../dom/toast.js";
import { ask, writeTime } from "../engine/engine.js";
import { MAX_FILE_BYTES } from "../generated/constants.js";
import { pagePath } from "../navigation/links.js";
import { go } from "../navigation/router.js";
import { Fault } from "../words/fault.js";

/** Stands in the address of a lap that no link can lead to. */
export const NO_LINK = "file";

/** @param {Game.DeclaredRun} lap */
function carryingParam({ rules, mode, course, inputs, assisted }) {
  try {
    return ask("links.lap_param", { lap: { rules, mode, course, inputs, assisted } });
  } catch (error) {
    if (error instanceof Fault) return NO_LINK; // it is too long for a link
    throw error;
  }
}

/**
 * Open the replay of a lap that is at hand, at an address that a friend could open too.
 * @param {Game.Run & {name: string, id?: string}} lap
 * @param {import("../navigation/links.js").Query} [query]
 */
export function watchLap(lap, query) {
  go(pagePath("lap", { param: lap.id ?? carryingParam(lap), query }), { lap });
}

/** @param {File} file */
export function downloadFile(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} name
 * @param {string} json
 */
export function download(name, json) {
  downloadFile(new File([json], name, { type: "application/json" }));
}

/**
 * @param {Game.Run} lap
 * @param {number} time_ms
 */
export function saveRunFile(lap, time_ms) {
  download(`lockline-${lap.mode}-${writeTime(time_ms)}.json`, ask("replay.dump_file", { lap }));
}

/** @param {File} file */
async function watchRunFile(file) {
  try {
    // Checked here as well as in Python, so that a video is refused without being read.
    if (file.size > MAX_FILE_BYTES)
      throw new Fault({ code: "run_too_large", values: { limit: MAX_FILE_BYTES } });
    const run = ask("replay.load_file", { saved: [...new Uint8Array(await file.arrayBuffer())] });
    watchLap({ ...run, name: file.name.replace(/\.json$/i, "") });
  } catch (error) {
    toastError(error);
  }
}

export const chooseRunFile = () => chooseJsonFile(watchRunFile);

/** @param {(file: File) => void} use */
export const chooseJsonFile = (use) => chooseFile(".json,application/json", use);

/** @type {(accept: string, use: (file: File) => void) => void} */
export function chooseFile(accept, use) {
  const input = h("input", { type: "file", accept });
  input.addEventListener("change", () => input.files?.[0] && use(input.files[0]));
  input.click();
}
