// Saves all that the browser keeps as one file, and loads such a file.

import { h } from "../dom/dom.js";
import { toast, toastError } from "../dom/toast.js";
import { ask } from "../engine/engine.js";
import { MAX_SAVE_BYTES } from "../generated/constants.js";
import { syncWithServer } from "../player/sync.js";
import { dress } from "../player/wardrobe.js";
import { chooseJsonFile, download } from "../race/run-files.js";
import { addSaved, countSaved, makeSaveFile } from "../saved/moving.js";
import { currentOwner, UNREGISTERED } from "../saved/records.js";
import { Fault } from "../words/fault.js";
import { t } from "../words/i18n.js";
import { button } from "./buttons.js";

function saveToFile() {
  download(`lockline-${new Date().toLocaleDateString("sv")}.json`, JSON.stringify(makeSaveFile()));
}

/** @param {File} file */
async function loadFile(file) {
  if (file.size > MAX_SAVE_BYTES)
    throw new Fault({ code: "save_too_large", values: { limit: MAX_SAVE_BYTES } });
  const bytes_as_text = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  ).join("");
  const { player, of_player, of_browser } = ask("saved.read_file", { bytes_as_text });
  const own = [currentOwner(), UNREGISTERED].includes(player);
  const kept = addSaved(of_browser, [{ owner: currentOwner(), records: of_player, own }]);
  toast(kept ? t("save-loaded", countSaved(of_browser, of_player)) : t("storage-trouble"));
  dress();
  syncWithServer();
}

/** @param {() => void} onLoad shows what a file has brought */
export function saveFileButtons(onLoad) {
  /** @param {File} file */
  const load = (file) => loadFile(file).then(onLoad, toastError);
  return h(
    "div",
    { class: "toggles" },
    button(t("save-save"), saveToFile, { icon: "save" }),
    button(t("save-load"), () => chooseJsonFile(load), { icon: "open" }),
  );
}
