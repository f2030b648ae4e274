// The foot of the clip's dialog: Save, then progress and Cancel, then what became of the file.

import { h, refill } from "../../dom/dom.js";
import { downloadFile } from "../../race/run-files.js";
import { button } from "../../widgets/buttons.js";
import { copyLink } from "../../widgets/share.js";
import { explain } from "../../words/fault.js";
import { t } from "../../words/i18n.js";

/** @typedef {(onProgress: (share: number) => void, signal: AbortSignal) => Promise<File>} Encode */

export class ClipSaving {
  #message = h("p", { role: "status" });
  #controls = h("div", { class: "row spread" });
  element = h("div", { class: "stack tight fine clip-saving" }, this.#message, this.#controls);
  /** @type {AbortController | null} */
  #running = null;
  #encode;
  #coursePage;

  /**
   * @param {Encode} encode
   * @param {string} coursePage
   * @param {AbortSignal} signal cancels
   */
  constructor(encode, coursePage, signal) {
    this.#encode = encode;
    this.#coursePage = coursePage;
    signal.addEventListener("abort", () => this.#running?.abort());
  }

  /**
   * Offer to save a clip as the dialog now describes it.
   * @param {string} note
   * @param {boolean} [disabled]
   */
  offer(note, disabled) {
    if (this.#running) return;
    const look = { primary: true, key: "save", disabled };
    this.#show(
      note,
      button(t("clip-save"), () => this.#save(), { ...look, icon: "save" }),
    );
  }

  /**
   * @param {string} message
   * @param {import("../../dom/dom.js").Child[]} controls
   */
  #show(message, ...controls) {
    this.#message.textContent = message;
    refill(this.#controls, ...controls);
  }

  async #save() {
    const running = new AbortController();
    this.#running = running;
    const progress = h("progress", { value: 0, "aria-label": t("clip-working") });
    this.#show(
      t("clip-working"),
      progress,
      button(t("clip-cancel"), () => running.abort(), { key: "save" }),
    );
    try {
      const file = await this.#encode((value) => Object.assign(progress, { value }), running.signal);
      this.#running = null;
      downloadFile(file);
      this.#saved(file);
    } catch (error) {
      this.#running = null;
      this.offer(running.signal.aborted ? t("clip-cancelled") : explain(error));
    }
  }

  /** A phone's browser may drop a download that no tap began, so it is offered again. @param {File} file */
  #saved(file) {
    const shared = { files: [file] };
    const share = () => navigator.share(shared).catch(() => {}); // it fails when the player backs out
    this.#show(
      t("clip-saved", { name: file.name, megabytes: (file.size / 1e6).toFixed(1) }),
      navigator.canShare?.(shared) && button(t("clip-share"), share, { icon: "publish" }),
      button(t("clip-again"), () => downloadFile(file), { icon: "save", key: "save" }),
      button(t("link-course"), () => copyLink(this.#coursePage), { icon: "link" }),
    );
  }
}
