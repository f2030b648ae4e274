// The table in which every control can be rebound, for the keyboard and the gamepad.

import { h, refill } from "../dom/dom.js";
import { captureNextPress } from "../input/capture.js";
import { controlName } from "../input/prompts.js";
import { changeSettings, DEFAULTS, DRIVING_ACTIONS, settings } from "../storage/settings.js";
import { t } from "../words/i18n.js";
import { button } from "./buttons.js";
import { openDialog } from "./dialog.js";

/** @typedef {import("../storage/settings.js").Action} Action */
/** @typedef {"keys" | "pad" | "leftKeys" | "rightKeys"} Table */

/** Two players' halves of one keyboard, which can share no key. @type {Table[]} */
export const HALVES = ["leftKeys", "rightKeys"];
/** With one of these down, the other player's keys would be the browser's shortcuts, such as Ctrl+W. */
const MODIFIER = /^(Control|Alt|Meta)/;
/** Start is wanted only in menus, so it can share a control with these. @type {Action[]} */
const SHARE_WITH_START = [...DRIVING_ACTIONS, "pause"];
/** Many keyboards lack this key, so it is not enough on its own. */
const SPARE_KEY = "NumpadEnter";

const bindingsOf = (/** @type {Table} */ table) => /** @type {Record<Action, string[]>} */ (settings[table]);
const actionsIn = (/** @type {Table} */ table) => /** @type {Action[]} */ (Object.keys(DEFAULTS[table]));

/** @type {(one: Action, other: Action) => boolean} */
const canShare = (one, other) =>
  [one, other].includes("start") && [one, other].some((action) => SHARE_WITH_START.includes(action));

/**
 * Bind a control. An action that this would leave with none gets the rebound action's old ones.
 * @param {Table} table
 * @param {Action} action
 * @param {string} control
 */
function bind(table, action, control) {
  const freed = bindingsOf(table)[action].filter((each) => each !== control);
  for (const changing of HALVES.includes(table) ? HALVES : [table]) {
    const after = { ...bindingsOf(changing) };
    for (const other of actionsIn(changing)) {
      if (canShare(action, other) || !after[other].includes(control)) continue;
      const left = after[other].filter((each) => each !== control);
      after[other] = left.some((each) => each !== SPARE_KEY) ? left : [...freed, ...left];
    }
    if (changing === table) after[action] = [control];
    changeSettings({ [changing]: after });
  }
}

/**
 * @param {Table} table
 * @param {Action} action
 * @param {() => void} done
 */
function rebind(table, action, done) {
  const kind = table === "keys" || table === "pad" ? table : "half";
  const dialog = openDialog(t(`action-${action}`), h("p", {}, t(`bindings-press_${kind}`)));
  const wait = new AbortController();
  dialog.addEventListener("close", () => wait.abort());
  captureNextPress((device, control) => {
    const cancelled =
      (device === "gamepad") !== (kind === "pad") ||
      (kind === "half" && MODIFIER.test(control)) ||
      (control === "Escape" && action !== "pause");
    if (!cancelled) bind(table, action, control);
    dialog.close();
    done();
  }, wait.signal);
}

/** @param {Table[]} tables a column for each */
export function bindingsPanel(tables = ["keys", "pad"]) {
  const body = h("tbody");
  /** @type {(table: Table, action: Action) => HTMLElement} */
  const cell = (table, action) => {
    const label = bindingsOf(table)[action].map(controlName).join(" / ");
    return h(
      "td",
      {},
      button(label, () => rebind(table, action, render), { key: `${table} ${action}` }),
    );
  };
  function render() {
    const rows = actionsIn(tables[0]).map((action) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, t(`action-${action}`)),
        ...tables.map((table) => cell(table, action)),
      ),
    );
    refill(body, ...rows);
  }
  function reset() {
    for (const table of tables) changeSettings({ [table]: DEFAULTS[table] });
    render();
  }
  render();
  const columns = /** @type {const} */ (["action", ...tables]).map((name) =>
    h("th", { scope: "col" }, t(`bindings-${name}`)),
  );
  return h(
    "section",
    { class: "panel" },
    h(
      "header",
      {},
      h("h2", {}, t("bindings-heading")),
      button(t("bindings-reset"), reset, { icon: "restart" }),
    ),
    h("table", { class: "bindings" }, h("thead", {}, h("tr", {}, ...columns)), body),
  );
}
