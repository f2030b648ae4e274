// The player's look and what they have earned for it: stored here, worn on the road, and kept in step with the
// server. game_core/formats/look.py decides what it is.

import { toast } from "../dom/toast.js";
import { ask, painter } from "../engine/engine.js";
import { apiAsPlayer, playerEvents } from "../network/player.js";
import { currentOwner, read, recordKey, write } from "../saved/records.js";
import { lookUp, t } from "../words/i18n.js";
import { allBests } from "./bests.js";

/** @typedef {import("../painter/art/kit.js").Worn} Worn */

/** Fires "change" when the player's wardrobe may have. */
export const wardrobeEvents = new EventTarget();
/** Someone else's look, while the camera follows them. @type {{look: Worn} | null} */
let borrowed = null;

/** A missing wardrobe reads as a new one. */
const stored = () => /** @type {Game.Wardrobe} */ (read("wardrobe"));
export const ownLook = () => stored().look;
/** @type {(one: Game.Wardrobe, other: Game.Wardrobe) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export function dress() {
  painter.setLook(borrowed ? borrowed.look : ownLook());
  wardrobeEvents.dispatchEvent(new Event("change"));
}

/** @param {Game.Wardrobe} wardrobe */
function keep(wardrobe) {
  if (same(wardrobe, stored())) return;
  write("wardrobe", {}, wardrobe);
  dress();
}

/** @param {string} part @param {string} choice */
export function wear(part, choice) {
  keep(ask("wardrobe.wearing", { held: stored(), part, choice, now: Date.now() }));
}

/** Show another's look on the runner until `signal` aborts. @param {Worn} look @param {AbortSignal} signal */
export function borrowLook(look, signal) {
  const loan = { look };
  borrowed = loan;
  dress();
  signal.addEventListener("abort", () => {
    if (borrowed === loan) borrowed = null;
    dress();
  });
}

/** @param {string} item such as "trail/ember" */
export function choiceName(item) {
  const [part = "", choice] = item.split("/");
  const kind = ["top", "shorts", "trim", "hair_colour"].includes(part) ? "colour" : part;
  return lookUp(`look-${kind}-${choice}`) ?? item;
}

/** Add what the player's medals have earned. */
export function collectRewards() {
  const { records, unassisted } = allBests();
  const rewards = ask("wardrobe.rewards", { held: stored(), bests: records, unassisted });
  keep(rewards.wardrobe);
  return rewards;
}

async function syncWardrobe() {
  const owner = currentOwner();
  const theirs = await apiAsPlayer("GET", "/me/wardrobe");
  if (owner !== currentOwner()) return;
  const merged = ask("wardrobe.merged", { held: theirs, other: stored() });
  keep(merged);
  if (!same(merged, theirs)) await apiAsPlayer("PUT", "/me/wardrobe", { body: merged });
}

/** In one request, which outlasts the page. With no network, the next sync sends it. */
export function sendLook() {
  apiAsPlayer("PUT", "/me/wardrobe", { body: stored(), keepalive: true }).catch(() => {});
}

/** With no network, the next sync sends it. */
export const sendWardrobe = () => syncWardrobe().catch(() => {});

/** "Ember" alone would not say what has been won. @param {string} item */
const rewardName = (item) =>
  `${choiceName(item)} (${t(item.startsWith("trail/") ? "runner-trail" : "runner-laser")})`;

export function announceRewards() {
  const earned = collectRewards().new;
  if (!earned.length) return;
  toast(t("runner-earned", { names: earned.map(rewardName).join(" · ") }));
  sendLook();
}

export function startWardrobe() {
  dress();
  playerEvents.addEventListener("change", dress);
  addEventListener("storage", ({ key }) => key?.endsWith(recordKey("wardrobe")) && dress());
  addEventListener("pageshow", dress);
}
