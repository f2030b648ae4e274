// Modal dialogs. The browser traps the focus in one, closes it on Esc and hands the focus back.

import { h } from "../dom/dom.js";
import { toast } from "../dom/toast.js";
import { explain } from "../words/fault.js";
import { t } from "../words/i18n.js";
import { button } from "./buttons.js";

/**
 * @param {string} heading
 * @param {import("../dom/dom.js").Child[]} children
 */
export function openDialog(heading, ...children) {
  const close = button(t("close"), () => dialog.close(), { icon: "close", bare: true });
  const header = h("header", {}, h("h2", {}, heading), close);
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { class: "panel", "aria-label": heading }, header, ...children);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  // Inside another site's frame, browsers ignore the attribute.
  /** @type {HTMLElement | null} */ (dialog.querySelector("[autofocus]"))?.focus();
  return dialog;
}

/**
 * Do a form's work, unless it is at it already, and say why if that fails.
 * @param {HTMLElement} form
 * @param {HTMLElement} trouble is given the reason
 * @param {() => Promise<unknown>} work
 */
export async function submitOnce(form, trouble, work) {
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  trouble.textContent = "";
  await work().catch((error) => trouble.replaceChildren(explain(error)));
  form.ariaBusy = null;
}

/** @type {(content: HTMLElement, confirm: string, work: () => Promise<unknown>) => HTMLElement} */
export function formOf(content, confirm, work) {
  const trouble = h("p", { class: "trouble", role: "alert" });
  const send = h("button", { class: "button primary" }, confirm);
  const form = h("form", { class: "stack" }, content, trouble, send);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submitOnce(form, trouble, work);
  });
  return form;
}

/**
 * If `submit` throws, the dialog stays open with what was typed and the reason.
 * @param {{heading: string, confirm?: string}} words the button repeats the heading, unless it has its own
 * @param {HTMLElement} content
 * @param {() => unknown} submit
 */
export function openForm({ heading, confirm = heading }, content, submit) {
  const form = formOf(content, confirm, async () => {
    await submit();
    dialog.close();
  });
  const dialog = openDialog(heading, form);
  return dialog;
}

/** The field that a dialog opens on. @param {string | undefined} value */
export const firstField = (value, required = false) =>
  h("input", { type: "text", value, required, autofocus: true, autocomplete: "off", dir: "auto" });

/**
 * @param {{heading: string, label: string, value?: string, confirm?: string}} words
 * @param {(text: string) => unknown} submit
 */
export function askForText(words, submit) {
  const field = firstField(words.value);
  const dialog = openForm(words, h("label", {}, words.label, field), () => submit(field.value));
  field.select();
  return dialog;
}

/**
 * @param {{heading: string, text: string, confirm?: string}} words
 * @param {() => unknown} proceed
 */
export function confirmFirst(words, proceed) {
  openForm(words, h("p", {}, words.text), proceed);
}

/**
 * @param {string} heading
 * @param {string} label
 * @param {string} value shown selected
 */
export function showForCopying(heading, label, value) {
  const field = h("input", { type: "text", value, readonly: true, autofocus: true, translate: "no" });
  function copy() {
    field.focus();
    field.setSelectionRange(0, value.length);
    // Unlike navigator.clipboard, this works over plain HTTP too.
    toast(t(document.execCommand("copy") ? "copied" : "copy_failed"));
  }
  openDialog(heading, h("label", {}, label, field), button(t("copy"), copy, { primary: true }));
  field.select();
}
