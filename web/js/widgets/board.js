// The leaderboard. Every row can be watched, and picked as a ghost.

import { h, refill } from "../dom.js";
import { writeTime } from "../engine.js";
import { translator } from "../i18n.js";
import { MOST_GHOSTS, STANDING_GHOSTS } from "../race/ghosts.js";
import { lapPath, playerPath } from "../race/links.js";
import { ROWS_A_PAGE } from "../race/rivalry.js";
import { changeSettings, settings } from "../settings.js";
import strings from "../strings/race.js";
import { button } from "./buttons.js";
import { nameButton } from "./name.js";
import { pager } from "./pager.js";
import { toast } from "./toast.js";

/** @typedef {import("../race/rivalry.js").Rivalry} Rivalry */

const t = translator(strings);

/**
 * @param {Rivalry} rivalry
 * @param {string} id
 */
function togglePick(rivalry, id) {
  const { picked } = rivalry.ghosts;
  if (!picked.delete(id)) {
    if (picked.size < MOST_GHOSTS) picked.add(id);
    else toast(t("ghost.too_many", { limit: MOST_GHOSTS }));
  }
  rivalry.changed();
}

/**
 * @param {Rivalry} rivalry
 * @param {import("../race/rivalry.js").Entry} entry
 */
function row(rivalry, { rank, name, player_id, time_ms, run_id }) {
  const own = run_id === rivalry.board?.own?.run_id;
  const pick = button(t("board.race", { name }), () => togglePick(rivalry, run_id), {
    icon: "ghost",
    bare: true,
    pressed: rivalry.ghosts.picked.has(run_id),
    key: `race ${run_id}`,
  });
  const watch = button(t("board.watch", { name }), lapPath(run_id), {
    icon: "start",
    bare: true,
    key: `watch ${run_id}`,
  });
  return h(
    "li",
    { "aria-current": own || null },
    h("span", { class: "rank" }, rank),
    h("a", { class: "who", href: playerPath(player_id), "data-key": player_id }, h("bdi", {}, name)),
    h("span", { class: "time" }, writeTime(time_ms)),
    watch,
    pick,
  );
}

/** @param {Rivalry} rivalry */
function rows(rivalry) {
  const { board, page } = rivalry;
  if (!board) return [h("p", { class: "dim" }, rivalry.boardTrouble || t("board.loading"))];
  if (!board.total) return [h("p", { class: "dim" }, t("board.empty"))];
  const last = board.entries.at(-1)?.rank ?? 0;
  const near = [board.above, board.own].flatMap((entry) => (entry && entry.rank > last ? [entry] : []));
  return [
    h("ol", { class: "board" }, ...[...board.entries, ...near].map((entry) => row(rivalry, entry))),
    pager(page, Math.ceil(board.total / ROWS_A_PAGE), (next) => rivalry.turnTo(next)),
  ];
}

/** @param {Rivalry} rivalry */
function standingGhosts(rivalry) {
  return STANDING_GHOSTS.map((kind) => {
    const pressed = settings.ghosts.includes(kind);
    function toggle() {
      changeSettings({
        ghosts: pressed ? settings.ghosts.filter((each) => each !== kind) : [...settings.ghosts, kind],
      });
      rivalry.changed();
    }
    return button(t(`ghost.${kind}`), toggle, { pressed, icon: "ghost" });
  });
}

/**
 * @param {Rivalry} rivalry
 * @param {AbortSignal} signal
 */
export function boardPanel(rivalry, signal) {
  const table = h("div", { class: "stack" });
  const ghosts = h("div", { class: "toggles", role: "group", "aria-label": t("ghost.heading") });
  rivalry.follow(() => {
    refill(table, ...rows(rivalry));
    refill(ghosts, ...standingGhosts(rivalry));
  }, signal);
  return h(
    "section",
    { class: "panel standings" },
    h("header", {}, h("h2", {}, t("board.heading")), nameButton(signal)),
    table,
    h("h2", {}, t("ghost.heading")),
    ghosts,
  );
}
