// Choosing a clip's ghosts: the player's best, the game's own runners, and the rows of the course's board.

import { h, refill } from "../../dom/dom.js";
import { toast } from "../../dom/toast.js";
import { MOST_GHOSTS } from "../../generated/constants.js";
import { DEFAULT_GHOSTS } from "../../race/ghosts.js";
import { TimesToBeat } from "../../race/times-to-beat.js";
import { button } from "../../widgets/buttons.js";
import { t } from "../../words/i18n.js";

/** @typedef {{ghosts: import("../../race/ghosts.js").Ghost[], loading: boolean}} Chosen those that have arrived */
/** @typedef {{key: string, name: string, load: () => import("../../race/ghosts.js").Loading}} Offer */

/**
 * Every lap that is known of, but for the clip's own. A row's lap is fetched only once it is chosen.
 * @param {TimesToBeat} toBeat
 * @param {import("./clip-dialog.js").Subject} subject
 * @returns {Offer[]}
 */
function offers({ ghosts, board }, { id, run }) {
  const defaults = DEFAULT_GHOSTS.filter((kind) => kind !== "record" && kind !== "above").flatMap((kind) => {
    const ghost = ghosts.ofKind(kind)?.ghost;
    if (!ghost || String(ghost.run.inputs) === String(run.inputs)) return [];
    return [{ key: kind, name: ghost.name, load: () => ({ ghost }) }];
  });
  const names = ghosts.names();
  const rows = [...new Map(board.entries.map((entry) => [entry.run_id, entry])).values()]
    .filter(({ run_id }) => run_id !== id && run_id !== board.own?.run_id)
    .map((entry) => ({ key: entry.run_id, name: names.text(entry), load: () => ghosts.load(entry.run_id) }));
  return [...defaults, ...rows];
}

/**
 * @param {import("./clip-dialog.js").Subject} subject
 * @param {(chosen: Chosen) => void} changed
 * @param {AbortSignal} signal
 */
export function ghostControls(subject, changed, signal) {
  const { course, mode, rules } = subject.run;
  const toBeat = new TimesToBeat({ course, mode, rules }, signal);
  const holder = h("div", { class: "row tight clip-ghosts", role: "group", "aria-label": t("clip-ghosts") });
  /** In the order chosen. @type {Map<string, Offer>} */
  const chosen = new Map();
  let reported = "";

  /** @param {Offer} offer */
  function toggle(offer) {
    if (chosen.has(offer.key)) chosen.delete(offer.key);
    else if (chosen.size < MOST_GHOSTS) chosen.set(offer.key, offer);
    else toast(t("ghost-too_many", { limit: MOST_GHOSTS }));
    render();
  }

  function render() {
    const laps = [...chosen.values()].map(({ name, load }) => ({ name, ...load() }));
    const cause = laps.find(({ trouble }) => trouble)?.trouble;
    const listed = new Map([...offers(toBeat, subject).map(entryOf), ...chosen]);
    const toggles = [...listed.values()].map((offer) =>
      button(offer.name, () => toggle(offer), {
        pressed: chosen.has(offer.key),
        icon: "ghost",
        key: offer.key,
      }),
    );
    refill(holder, ...toggles, cause && h("small", { class: "trouble" }, t("ghost-not_raced", { cause })));
    const ghosts = laps.flatMap(({ ghost, name }) => (ghost ? [{ ...ghost, name }] : []));
    const loading = laps.some(({ ghost, trouble }) => !ghost && !trouble);
    const state = JSON.stringify([ghosts.map(({ name }) => name), loading]);
    if (state !== reported) changed({ ghosts, loading });
    reported = state;
  }

  toBeat.follow(render, signal);
  return holder;
}

/** @type {(offer: Offer) => [string, Offer]} */
const entryOf = (offer) => [offer.key, offer];
