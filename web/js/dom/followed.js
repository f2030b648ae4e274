// The base of anything that parts of a screen keep up to date with.

import { screenSignal } from "./screen.js";

export class Followed {
  #changes = new EventTarget();

  /** @param {(latest: this) => void} render called now, and after every change */
  follow(render, signal = screenSignal()) {
    render(this);
    this.#changes.addEventListener("change", () => render(this), { signal });
  }

  changed() {
    this.#changes.dispatchEvent(new Event("change"));
  }
}
