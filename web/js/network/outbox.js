// A finished lap is stored before it is sent, and leaves the outbox only when the server has answered
// for the lap itself. Sending one twice is harmless, so tabs need not take turns.

import { Fault } from "../fault.js";
import { keysStartingWith, load, remove, save } from "../storage.js";
import { apiAsPlayer, ensurePlayer } from "./player.js";

/** @typedef {{id: string, time_ms: number, best_ms: number | null, rank: number | null, total: number, unranked: string | null}} Receipt */
/** @typedef {{receipt?: Receipt, waiting?: unknown, refused?: Fault}} Delivery */

const FIRST_RETRY_S = 3;
const LONGEST_RETRY_S = 60;
const REFUSALS = [400, 413, 422];

/** Fires "sent" when a lap has reached the server. */
export const outboxEvents = new EventTarget();
/**
 * This tab's laps. One that another tab sent meanwhile is sent again, for the sake of its receipt.
 * @type {Map<string, {run: unknown, watch: (delivery: Delivery) => void}>}
 */
const watchers = new Map();
let sending = false;
let retryIn = FIRST_RETRY_S;
let timer = 0;

/**
 * @param {import("../race/records.js").Run} run
 * @param {(delivery: Delivery) => void} watch told how each attempt went
 */
export function postLap(run, watch) {
  const key = `outbox/${Date.now()}-${Math.random().toString(36).slice(2)}`;
  save(key, run);
  watchers.set(key, { run, watch });
  sendWaitingLaps();
}

const oldestLap = () => keysStartingWith("outbox/")[0] ?? [...watchers.keys()][0];

/** @param {string} key */
async function send(key) {
  /** @type {Delivery} */
  const delivery = await apiAsPlayer("POST", "/runs", { body: watchers.get(key)?.run ?? load(key) }).then(
    (receipt) => ({ receipt }),
    (error) => {
      if (error instanceof Fault && error.code !== "unreachable" && REFUSALS.includes(error.status)) {
        return { refused: error };
      }
      throw error;
    },
  );
  remove(key);
  watchers.get(key)?.watch(delivery);
  watchers.delete(key);
  outboxEvents.dispatchEvent(new Event("sent"));
}

export async function sendWaitingLaps() {
  if (sending) return;
  sending = true;
  clearTimeout(timer);
  try {
    await ensurePlayer();
    for (let key = oldestLap(); key; key = oldestLap()) await send(key);
    retryIn = FIRST_RETRY_S;
  } catch (error) {
    for (const { watch } of watchers.values()) watch({ waiting: error });
    const seconds = (error instanceof Fault && error.retryAfter) || retryIn;
    retryIn = Math.min(retryIn * 2, LONGEST_RETRY_S);
    timer = window.setTimeout(sendWaitingLaps, seconds * 1000);
  } finally {
    sending = false;
  }
}

export function forgetWaitingLaps() {
  watchers.clear();
  for (const key of keysStartingWith("outbox/")) remove(key);
}

export function startOutbox() {
  addEventListener("online", sendWaitingLaps);
  sendWaitingLaps();
}
