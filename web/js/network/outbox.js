// A finished lap is stored before it is sent, and leaves the outbox only when the server has answered
// for the lap itself. Each player has an outbox, so a lap is never posted as somebody else's.
// Sending one twice is harmless, so tabs need not take turns.

import { hasServer } from "../hosting/site.js";
import { currentOwner, erase, read, readAll, write } from "../saved/records.js";
import { Fault } from "../words/fault.js";
import { api } from "./api.js";
import { checkPlayer, ensurePlayer, isUnknownToken } from "./player.js";

/**
 * @typedef {object} Delivery
 * @property {Server.Posted} [receipt] for the lap, which a Journey's run is only if it finished
 * @property {Server.PostedJourney} [journey] the receipt for a Journey's run
 * @property {unknown} [waiting]
 * @property {Fault} [refused]
 */
/** @typedef {Game.Records["outbox"]} Waiting a lap, or a run of a Journey */
/** @typedef {Delivery & {waitedMs: number}} Sent the `detail` of a "sent" event */

const FIRST_RETRY_S = 3;
const LONGEST_RETRY_S = 60;
const REFUSALS = [400, 413, 422];
const BOXES = /** @type {const} */ (["outbox", "flagged_outbox"]);

/** Fires "sent" when a lap has reached the server, and before that "program", with the run, if it was taken for a program's. */
export const outboxEvents = new EventTarget();
/**
 * This tab's laps, by id. One that another tab sent meanwhile is sent again, for the sake of its receipt.
 * @type {Map<string, {owner: string, run: Waiting, watch: (delivery: Delivery) => void}>}
 */
const watchers = new Map();
/** @type {Promise<void> | null} */
let sending = null;
let retryIn = FIRST_RETRY_S;
let timer = 0;

/**
 * @param {Waiting} run
 * @param {(delivery: Delivery) => void} [watch] told how each attempt went
 */
export function postLap(run, watch) {
  if (!hasServer) return;
  const id = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
  write(run.assisted || run.program ? "flagged_outbox" : "outbox", { lap: id }, run);
  if (watch) watchers.set(id, { owner: currentOwner(), run, watch });
  sendWaitingLaps();
}

/** A lap that somebody is waiting on goes first, and then the oldest. */
const nextLap = () =>
  [...watchers.keys()][0] ?? BOXES.flatMap((box) => readAll(box).map(({ parts }) => parts.lap)).sort()[0];

/** @type {(waiting: Waiting, token: string) => Promise<Delivery>} */
async function post({ journey: id, ...body }, token) {
  if (id === undefined) return { receipt: await api("POST", "/runs", { body, token }) };
  const journey = await api("POST", "/journey/runs", { body: { ...body, journey: id }, token });
  return { journey, receipt: journey.lap ?? undefined };
}

/**
 * @param {string} id
 * @param {import("./player.js").Player} player
 * @returns {Promise<Delivery>}
 */
async function deliver(id, player) {
  const watcher = watchers.get(id);
  const stored = BOXES.map((box) => read(box, { lap: id, player: player.id })).find(Boolean);
  const body = stored ?? (watcher?.owner === player.id ? watcher.run : null);
  if (!body) return { refused: new Fault({ code: "player_changed" }) };
  try {
    const delivery = await post(body, player.token);
    if (delivery.receipt?.program && !body.program && player.id === currentOwner())
      outboxEvents.dispatchEvent(new CustomEvent("program", { detail: body }));
    return delivery;
  } catch (error) {
    if (error instanceof Fault && error.code !== "unreachable" && REFUSALS.includes(error.status))
      return { refused: error };
    if (!isUnknownToken(error)) throw error;
    if (!(await checkPlayer())) return { refused: new Fault({ code: "player_deleted" }) };
    const successor = await ensurePlayer();
    if (successor.id === player.id) throw error;
    return deliver(id, successor);
  }
}

/** @param {string} id */
async function send(id) {
  const player = await ensurePlayer();
  const delivery = await deliver(id, player);
  for (const box of BOXES) {
    erase(box, { lap: id });
    // A player who signed out meanwhile keeps their lap until they come back.
    if (delivery.refused?.code !== "player_changed") erase(box, { lap: id, player: player.id });
  }
  watchers.get(id)?.watch(delivery);
  watchers.delete(id);
  const detail = { ...delivery, waitedMs: Date.now() - Number.parseInt(id, 10) };
  outboxEvents.dispatchEvent(new CustomEvent("sent", { detail }));
}

/** Resolves when the outbox is empty, or when sending has failed and will be tried again. */
export function sendWaitingLaps() {
  if (!hasServer) return Promise.resolve();
  sending ??= sendAll();
  return sending;
}

async function sendAll() {
  clearTimeout(timer);
  try {
    await ensurePlayer();
    for (let id = nextLap(); id; id = nextLap()) await send(id);
    retryIn = FIRST_RETRY_S;
  } catch (error) {
    for (const { watch } of watchers.values()) watch({ waiting: error });
    const seconds = (error instanceof Fault && error.retryAfter) || retryIn;
    retryIn = Math.min(retryIn * 2, LONGEST_RETRY_S);
    timer = window.setTimeout(sendWaitingLaps, seconds * 1000);
  } finally {
    sending = null;
  }
}
