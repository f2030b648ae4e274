// A driver on its way in or out: as a .py file, as a link, and from the list of drafts.

import { h } from "../../dom/dom.js";
import { toastError } from "../../dom/toast.js";
import { ask } from "../../engine/engine.js";
import { pagePath, publicLink } from "../../navigation/links.js";
import { chooseFile, downloadFile } from "../../race/run-files.js";
import { newKey } from "../../saved/drafts.js";
import { erase } from "../../saved/records.js";
import { button } from "../../widgets/buttons.js";
import { longDate } from "../../widgets/dates.js";
import { askForText, confirmFirst, openDialog } from "../../widgets/dialog.js";
import { copyLink } from "../../widgets/share.js";
import { Fault } from "../../words/fault.js";
import { t } from "../../words/i18n.js";
import { keptDrivers } from "./driver-draft.js";

/** @typedef {import("./driver-draft.js").DriverDraft} DriverDraft */

export const MAX_SOURCE = 100_000; // characters; a browser stores about 5 million in all
const MAX_LINK = 8000; // characters; nginx and Apache refuse an address of over 8 kB unless told otherwise
const MOST_BYTES_A_CHARACTER = 4;

export const sourceTooLarge = () => new Fault({ code: "code_too_long", values: { limit: MAX_SOURCE } });

/** The source is not last, where a sentence's full stop would join it. @param {DriverDraft} draft */
function copyDriverLink({ saved: { course, source, mode, lesson } }) {
  const path = pagePath("code", { query: { course, source, mode, lesson } });
  if (publicLink(path).length <= MAX_LINK) copyLink(path);
  else toastError(new Fault({ code: "code_link_too_long", values: { limit: MAX_LINK } }));
}

/** @param {DriverDraft} draft */
function saveFile({ saved: { source, name, lesson } }) {
  downloadFile(new File([source], `${name || lesson || "driver"}.py`, { type: "text/x-python" }));
}

/** @type {(draft: DriverDraft, file: File) => Promise<void>} */
async function openFile(draft, file) {
  if (file.size > MAX_SOURCE * MOST_BYTES_A_CHARACTER) throw sourceTooLarge();
  const source = ask("code.read_file", { saved: [...new Uint8Array(await file.arrayBuffer())] });
  if (source.length > MAX_SOURCE) throw sourceTooLarge();
  draft.openCopy({ source, name: file.name.replace(/\.py$/i, "") });
}

/** @type {(draft: DriverDraft, kept: ReturnType<typeof keptDrivers>[number]) => HTMLElement} */
function draftRow(draft, { key, name, source, lesson, edited }) {
  const title = name || (source.trim().split("\n")[0] ?? "").slice(0, 60) || t("code-empty");
  const current = key === draft.key;
  const taught = ask("code.lessons").find(({ id }) => id === lesson);
  const when = current ? t("edit-open_now") : longDate(edited);
  const words = h(
    "span",
    {},
    h("strong", { dir: "auto", translate: "no" }, taught && !name ? t(`code-${taught.id}`) : title),
    h("small", {}, when),
  );
  const open = () => draft.open(lesson, key);
  const discard = () =>
    confirmFirst({ heading: t("edit-discard"), text: t("code-discard_warning", { title }) }, () => {
      erase("driver", { driver: key });
      if (current) draft.open(lesson);
      else row.remove();
    });
  const row = h(
    "li",
    {},
    h("button", { class: "button", type: "button", onclick: open }, words),
    button(t("edit-discard_named", { title }), discard, { icon: "bin", bare: true }),
  );
  return row;
}

/** @param {DriverDraft} draft */
function openDrafts(draft) {
  const { lesson, name } = draft.saved;
  const afresh = () => draft.open(lesson, newKey());
  function rename() {
    dialog.close();
    askForText({ heading: t("code-rename"), label: t("code-name"), value: name }, (typed) =>
      draft.keep({ name: typed.trim().slice(0, 60) }),
    );
  }
  const dialog = openDialog(
    t("code-files"),
    h(
      "div",
      { class: "toggles" },
      button(t(lesson ? "code-again" : "code-new"), afresh, { icon: "insert" }),
      button(t("code-rename"), rename, { icon: "edit" }),
      button(t("code-save"), () => saveFile(draft), { icon: "save" }),
      button(t("code-open"), () => chooseFile(".py", (file) => openFile(draft, file).catch(toastError)), {
        icon: "open",
      }),
    ),
    h("ul", { class: "list edit-drafts" }, ...keptDrivers().map((kept) => draftRow(draft, kept))),
    h("p", { class: "dim" }, t("code-drafts_note")),
  );
}

/** @param {DriverDraft} draft */
export const fileButtons = (draft) => [
  button(t("code-files"), () => openDrafts(draft), { icon: "open", key: "files" }),
  button(t("code-link"), () => copyDriverLink(draft), { icon: "link", bare: true }),
];
