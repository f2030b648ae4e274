// Keeps this browser's player and bests in step with the server: at the start, when the network or the
// player comes back to the page, and when the player changes.

import { ask } from "../engine/engine.js";
import { api } from "../network/api.js";
import { outboxEvents, postLap, sendWaitingLaps } from "../network/outbox.js";
import { checkPlayer, currentPlayer, ensurePlayer, playerEvents } from "../network/player.js";
import { currentOwner, erase, merge, read, write } from "../saved/records.js";
import { Fault } from "../words/fault.js";
import { bestRecord, storedTimes } from "./bests.js";
import { sendWardrobe } from "./wardrobe.js";

/** The campaign in both modes. Any more follow at the next sync, or when their course is opened. */
const MOST_DOWNLOADS = 100;

let lastSync = Promise.resolve();
let lastSyncHasBegun = true;
let downloads = new AbortController();

/**
 * Syncs run one at a time. A call during a sync, whose answers may be old, queues another.
 * @returns {Promise<void>} resolves when it is done, or has found that the server cannot be asked
 */
export function syncWithServer() {
  sendWaitingLaps(); // at once, even if the last sync is waiting on a dead connection
  if (lastSyncHasBegun) lastSync = lastSync.then(sync).catch(ignoreFault);
  lastSyncHasBegun = false;
  return lastSync;
}

/** The next sync tries again. @param {unknown} error */
function ignoreFault(error) {
  if (!(error instanceof Fault)) console.error(error);
}

async function sync() {
  lastSyncHasBegun = true;
  await Promise.all([checkPlayer(), sendWaitingLaps()]);
  sendWardrobe();
  const { id, token, hidden } = await ensurePlayer();
  const answer = await api("GET", "/me/bests", { token });
  const bests = [...answer.bests, ...answer.assisted_bests];
  if (id !== currentOwner()) return;
  write("server_bests", {}, bests);
  const { resend, download, confirm } = ask("bests.compare", { here: storedTimes(), server: bests });
  for (const { course, mode, rules, assisted } of resend)
    sendAgain({ course, mode, rules, ...(assisted && { assisted }) }, id);
  for (const best of confirm) amendBest(best, { unconfirmed: false, medal: best.medal });
  // The times are known now, so nothing waits for the laps. Those of a hidden player cannot be fetched.
  if (!hidden) downloadLaps(download.slice(0, MOST_DOWNLOADS), id).catch(ignoreFault);
}

/**
 * @param {import("./bests.js").Board} board
 * @param {{unconfirmed: boolean, medal?: string | null}} change a medal is taken only if it is a better one
 */
function amendBest(board, { unconfirmed, medal }) {
  const best = read(bestRecord(board), board);
  if (!best) return;
  write(bestRecord(board), board, { ...best, unconfirmed });
  merge(bestRecord(board), board, { ...best, medal });
}

/**
 * A best that the server does not rank is not sent a third time. One that it ranks can be lost, and sent, again.
 * @param {import("./bests.js").Board} board
 * @param {string} owner
 */
function sendAgain(board, owner) {
  postLap({ ...board, inputs: read(bestRecord(board), board)?.inputs ?? [] }, ({ receipt }) => {
    const isKept = receipt && (receipt.unranked ?? null) === (board.assisted ? "assisted" : null);
    if (isKept && owner === currentOwner()) amendBest(board, { unconfirmed: false });
  });
  amendBest(board, { unconfirmed: true });
}

/**
 * @param {Server.OwnBest[]} bests
 * @param {string} owner
 */
async function downloadLaps(bests, owner) {
  downloads.abort();
  downloads = new AbortController();
  const { signal } = downloads;
  for (const best of bests) {
    const { inputs } = await api("GET", "/runs/{run_id}", { path: { run_id: best.run_id } });
    if (signal.aborted || owner !== currentOwner()) return;
    merge(bestRecord(best), best, { ...best, inputs });
  }
}

export function startSyncing() {
  let owner = currentPlayer()?.id;
  playerEvents.addEventListener("change", () => {
    if (owner !== currentOwner()) syncWithServer();
    owner = currentOwner();
  });
  // A best that a moderator has moved to the programs' board gives way to the one that the server holds.
  outboxEvents.addEventListener("program", (event) => {
    const run = /** @type {CustomEvent<Game.Run>} */ (event).detail;
    if (String(read("best", run)?.inputs) !== String(run.inputs)) return;
    erase("best", run);
    syncWithServer();
  });
  addEventListener("online", syncWithServer);
  document.addEventListener("visibilitychange", () => document.hidden || syncWithServer());
  syncWithServer();
}
