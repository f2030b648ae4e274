// The Code button: the laser with the sliders' values, in one of four languages, to copy or to save.

import { h, refill } from "../../dom/dom.js";
import { screenSignal } from "../../dom/screen.js";
import { toast } from "../../dom/toast.js";
import { ask } from "../../engine/engine.js";
import { downloadFile } from "../../race/run-files.js";
import { button, choice } from "../../widgets/buttons.js";
import { openDialog } from "../../widgets/dialog.js";
import { t } from "../../words/i18n.js";
import { withSettings } from "./with-settings.js";

const LANGUAGES = {
  javascript: { name: "JavaScript", file: "laser.html" },
  csharp: { name: "C#", file: "LaserDemo.cs" },
  gdscript: { name: "GDScript", file: "laser.gd" },
  python: { name: "Python", file: "laser.py" },
};
const SCROLL_PX = 120; // for one press of a gamepad

/** @typedef {keyof typeof LANGUAGES} Language */

/** @type {Language} */
let chosen = "javascript";

export const fetchPrograms = () => import("./laser-programs.js").catch(() => null);

/** On a narrow screen, a line wraps a little further in than it began. @param {string} line */
function listed(line) {
  const comment = line.search(/\/\/ |# |$/);
  const indent = line.replaceAll("\t", "  ").search(/\S|$/);
  const parts = [line.slice(0, comment), h("span", { class: "dim" }, line.slice(comment))];
  return h("span", { "--indent": `${indent + 2}ch` }, ...parts);
}

/** @param {string} code */
function listing(code) {
  const lines = h("pre", { tabindex: 0, translate: "no" }, ...(code.match(/.*\n/g) ?? []).map(listed));
  lines.addEventListener("direction", (event) => {
    const before = lines.scrollTop;
    lines.scrollTop += /** @type {CustomEvent} */ (event).detail[1] * SCROLL_PX;
    if (lines.scrollTop !== before) event.preventDefault();
  });
  async function copy() {
    try {
      await navigator.clipboard.writeText(code);
      toast(t("lab-code_copied"));
    } catch {
      // There is no clipboard over plain HTTP.
      getSelection()?.selectAllChildren(lines);
      toast(t("lab-code_selected"));
    }
  }
  const { file } = LANGUAGES[chosen];
  const save = () => downloadFile(new File([code], file, { type: "application/octet-stream" }));
  const actions = [button(t("copy"), copy, { primary: true }), button(t("save"), save, { icon: "save" })];
  return [
    h("p", { class: "fine" }, t(`lab-code-${chosen}`, { file })),
    lines,
    h("div", { class: "row" }, ...actions),
  ];
}

/** @param {Game.LabSettings} settings */
export async function showCode(settings) {
  const signal = screenSignal();
  const fetched = await fetchPrograms();
  if (signal.aborted || document.querySelector("dialog[open]")) return;
  const body = h("div", { class: "stack tight" });
  /** @param {Language} language */
  function choose(language) {
    chosen = language;
    if (language === "python") refill(body, ...listing(ask("lab.example")));
    else if (fetched) refill(body, ...listing(withSettings(fetched.PROGRAMS[language], settings)));
    else {
      // A browser remembers that a module failed to load, until the page is loaded again.
      const reload = button(t("clip-reload"), () => location.reload());
      refill(body, h("p", { role: "alert" }, t("lab-code_not_fetched")), reload);
    }
  }
  const options = Object.entries(LANGUAGES).map(([language, { name }]) => [language, name]);
  const languages = choice(
    t("lab-code_language"),
    /** @type {[Language, string][]} */ (options),
    chosen,
    choose,
  );
  choose(chosen);
  openDialog(t("lab-code"), languages, body).classList.add("lab-code");
}
