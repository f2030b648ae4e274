// A finished lap and what came of it. It outlasts its screen, so Back from practice or a replay finds it again.

import { entryValue } from "../navigation/history-entry.js";
import { currentPlayer } from "../network/player.js";
import { loadBest } from "../player/bests.js";
import { currentOwner } from "../saved/records.js";

/** @typedef {Game.Finished & {run: Game.DeclaredRun}} Lap */

export class LapResult extends EventTarget {
  /** How posting has gone so far; "delivery" fires when it changes. @type {import("../network/outbox.js").Delivery | null} */
  delivery = null;
  /** Whether the sound for its new medal has played. */
  celebrated = false;
  /** Whether the player has gone on to the review and the board. */
  detailed = false;
  /** The player that the server stored it for. @type {string | undefined} */
  playerId;
  /** Whether the player whose bests it was compared with has since been deleted or signed out. */
  disowned = false;
  /** Whether it beat an earlier best. */
  newBest = false;
  /** Whether the player had a best once this lap was over. */
  hadBest;
  /** How far it got, if it was a run of a Journey. @type {Game.JourneyResult | undefined} */
  journey;
  #owner = currentOwner();

  /**
   * @param {Lap} lap
   * @param {Game.Best | null} before the best until this lap
   * @param {import("./ghosts.js").Ghost[]} raced
   */
  constructor(lap, before, raced) {
    super();
    this.lap = lap;
    this.before = before;
    // A best that went while the lap was run is not compared with.
    this.raced = raced.filter((ghost) => before || !ghost.ownBest);
    this.hadBest = Boolean(before);
  }

  /** @param {import("../network/outbox.js").Delivery} delivery */
  noteDelivery(delivery) {
    this.delivery = delivery;
    if (delivery.receipt ?? delivery.journey) this.playerId = currentPlayer()?.id;
    this.dispatchEvent(new Event("delivery"));
  }

  /**
   * Forget the comparisons with the player's own laps once those are gone, as when deleted on another device.
   * @returns {boolean} whether it has just done so
   */
  checkOwner() {
    if (this.disowned || !this.hadBest || loadBest(this.lap.run)) return false;
    this.disowned = true;
    this.before = null;
    this.raced = this.raced.filter(({ ownBest, player_id }) => !ownBest && player_id !== this.#owner);
    return true;
  }
}

/** Results stay in memory, where a late receipt reaches them, and history entries hold keys. @type {Map<number, LapResult>} */
const results = new Map();

/** The result that the present history entry is showing, if any. */
export function entryResult() {
  const key = entryValue("result");
  return {
    get() {
      const result = results.get(key.get());
      const someoneElses = result?.playerId && result.playerId !== currentPlayer()?.id;
      return someoneElses ? undefined : result;
    },
    /** @param {LapResult | undefined} result */
    set(result) {
      results.delete(key.get());
      key.set(result && Math.random());
      if (result) results.set(key.get(), result);
    },
  };
}
