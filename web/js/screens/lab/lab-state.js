// The page's copy of the Lab's settings, which game_core checks and the address keeps.

import { Followed } from "../../dom/followed.js";
import { ask } from "../../engine/engine.js";
import { pagePath } from "../../navigation/links.js";
import { rewriteAddress } from "../../navigation/router.js";

const ADDRESS_MS = 250; // browsers refuse an address that changes with every step of a drag

export class LabState extends Followed {
  #timer = 0;
  #signal;

  /** @param {import("../../navigation/router.js").Visit} visit */
  constructor({ query, signal }) {
    super();
    const written = Object.fromEntries([...query].map((pair) => pair.map((text) => text.normalize("NFKC"))));
    const begun = ask("lab.begin", { query: written });
    this.settings = begun.settings;
    this.ranges = begun.ranges;
    /** The link's settings that were out of range or not numbers. */
    this.refusals = begun.refusals;
    this.#signal = signal;
  }

  /** With every setting, so that it opens the same whatever the defaults become. */
  get path() {
    return pagePath("lab", { query: this.settings });
  }

  /** @param {Partial<Game.LabSettings>} values */
  change(values) {
    this.adopt(ask("lab.change", { values }));
  }

  /** @param {Game.LabSettings} settings as a request that changed them answered */
  adopt(settings) {
    this.settings = settings;
    this.refusals = [];
    this.changed();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#signal.aborted || rewriteAddress(this.path), ADDRESS_MS);
  }
}
