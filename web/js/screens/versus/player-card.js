// One player's card before a race: their name, look, device, assists and head start.

import { h, refill } from "../../dom/dom.js";
import { screenSignal } from "../../dom/screen.js";
import { ask } from "../../engine/engine.js";
import { LOOK_CHOICES } from "../../generated/constants.js";
import { collectRewards } from "../../player/wardrobe.js";
import { assistsPanel } from "../../widgets/assists.js";
import { button, buttonRow } from "../../widgets/buttons.js";
import { askForText, openDialog } from "../../widgets/dialog.js";
import { t } from "../../words/i18n.js";
import { partChoices } from "../runner/choices.js";
import { Preview } from "../runner/preview.js";
import { changePlayer, nameOf, players } from "./match.js";

const PARTS = /** @type {(keyof typeof LOOK_CHOICES)[]} */ (Object.keys(LOOK_CHOICES));

/** Both players may wear whatever this browser's player has earned. @param {number} seat */
function chooseLook(seat) {
  const [preview, parts] = [new Preview(), h("div", { class: "stack runner-parts" })];
  const rewards = collectRewards();
  /** @param {Record<string, string>} tried */
  function render(tried = {}) {
    const { look } = players()[seat];
    preview.dress({ ...look, ...tried });
    refill(parts, ...PARTS.map((part) => partChoices(part, look[part], tried[part], rewards, choose)));
  }
  /** @param {string} part @param {string} choice @param {boolean} locked */
  function choose(part, choice, locked) {
    if (!locked) changePlayer(seat, { look: { ...players()[seat].look, [part]: choice } });
    preview.view = part === "trail" || part === "laser" ? "running" : "standing";
    render(locked ? { [part]: choice } : {});
  }
  render();
  return openDialog(nameOf(seat), h("div", { class: "versus-look" }, preview.canvas, parts));
}

/** @param {number} seat */
function chooseHeadStart(seat) {
  /** @param {number} head_start */
  function choose(head_start) {
    changePlayer(seat, { head_start });
    dialog.close();
  }
  const held = players()[seat].head_start;
  const options = ask("versus.head_starts").map((seconds) =>
    button(t("versus-seconds", { seconds }), () => choose(seconds), { pressed: seconds === held }),
  );
  const tiles = h("div", { class: "course-tiles" }, ...options);
  const dialog = openDialog(nameOf(seat), h("p", {}, t("versus-head_start_note")), tiles);
  return dialog;
}

/** @param {number} seat @param {import("./seats.js").Seats} seats */
export function playerCard(seat, seats) {
  const [preview, controls] = [new Preview(), h("div", { class: "stack" })];
  function render() {
    const { name, look, assists, head_start: seconds } = players()[seat];
    /** @type {(label: string, open: () => HTMLElement, icon: import("../../dom/icon.js").IconName) => HTMLElement} */
    const opener = (label, open, icon) =>
      button(label, () => open().addEventListener("close", render), { icon, key: `${icon} ${seat}` });
    const words = { heading: t("name-change"), label: t("versus-name"), value: name, confirm: t("save") };
    const rename = () =>
      askForText(words, (text) => changePlayer(seat, { name: ask("versus.name", { text }) }));
    const panel = () => assistsPanel(assists, (chosen) => changePlayer(seat, { assists: chosen }));
    const chosen = Number(assists.speed < 100) + Number(assists.steering) + Number(assists.fire);
    preview.dress(look);
    refill(
      controls,
      h("div", { class: "row spread", translate: "no" }, opener(nameOf(seat), rename, "edit")),
      seats.status(seat),
      buttonRow(
        opener(t("versus-look"), () => chooseLook(seat), "shirt"),
        opener(t("versus-assists", { chosen }), () => openDialog(nameOf(seat), panel()), "settings"),
      ),
      opener(t("versus-head_start", { seconds }), () => chooseHeadStart(seat), "rivals"),
    );
  }
  render();
  seats.addEventListener("change", render, { signal: screenSignal() });
  const label = t("versus-player", { number: seat + 1 });
  return h(
    "section",
    { class: `panel versus-card seat-${seat}`, "aria-label": label },
    preview.canvas,
    controls,
  );
}
