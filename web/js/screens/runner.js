// /runner: choosing how your runner looks, beside a live preview.

import { h, refill } from "../dom/dom.js";
import { screenSignal } from "../dom/screen.js";
import { LOOK_CHOICES } from "../generated/constants.js";
import { syncWithServer } from "../player/sync.js";
import { collectRewards, sendLook, wardrobeEvents, wear } from "../player/wardrobe.js";
import { choice } from "../widgets/buttons.js";
import { showPage, topBar } from "../widgets/page.js";
import { t } from "../words/i18n.js";
import { partChoices } from "./runner/choices.js";
import { Preview } from "./runner/preview.js";

const SEND_AFTER_MS = 3000; // of no more choosing
const PARTS = /** @type {(keyof typeof LOOK_CHOICES)[]} */ (Object.keys(LOOK_CHOICES));
const VIEWS = /** @type {const} */ (["standing", "running", "ghost"]);

function build() {
  const signal = screenSignal();
  const preview = new Preview();
  const [views, parts] = [h("div"), h("div", { class: "panel runner-parts" })];
  let unsent = 0;

  function send() {
    if (unsent) sendLook();
    clearTimeout(unsent);
    unsent = 0;
  }

  /** @param {string} part @param {string} chosen @param {boolean} locked a locked one is only tried on */
  function choose(part, chosen, locked) {
    if (part === "trail" || part === "laser") preview.view = "running";
    wear(part, chosen);
    render(locked ? { [part]: chosen } : {});
    clearTimeout(unsent);
    unsent = setTimeout(send, SEND_AFTER_MS);
  }

  /** @param {Record<string, string>} tried */
  function render(tried = {}) {
    const rewards = collectRewards();
    const { wardrobe } = rewards;
    preview.dress({ ...wardrobe.look, ...tried });
    const named = VIEWS.map((view) => /** @type {[typeof view, string]} */ ([view, t(`runner-${view}`)]));
    refill(
      views,
      choice(t("runner-preview"), named, preview.view, (view) => {
        preview.view = view;
      }),
    );
    const rows = PARTS.map((part) => partChoices(part, wardrobe.look[part], tried[part], rewards, choose));
    refill(parts, ...rows, h("p", { class: "dim" }, t("runner-note")));
  }

  render();
  wardrobeEvents.addEventListener("change", () => render(), { signal });
  syncWithServer().then(() => signal.aborted || collectRewards());
  signal.addEventListener("abort", send);
  document.addEventListener("visibilitychange", send, { signal });
  addEventListener("pagehide", send, { signal });
  const stage = h("div", { class: "runner-preview" }, preview.canvas, views);
  return [topBar(t("runner")), h("div", { class: "runner-room" }, stage, parts)];
}

export function open() {
  showPage("runner", build);
}
