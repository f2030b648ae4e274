// Who is playing. A newcomer becomes a guest with a generated name, so nothing stands before their first lap.
// The server is the truth: `checkPlayer` takes in a rename, a merge or a deletion that happened elsewhere.
// It also keeps the token in a cookie, which brings the player back after the browser has cleared its storage.

import { forgetPlayerData, movePlayerData } from "../saved/moving.js";
import { read, readAll, recordKey, UNREGISTERED, write } from "../saved/records.js";
import { loadText, onChangeElsewhere } from "../storage/storage.js";
import { Fault } from "../words/fault.js";
import { language } from "../words/i18n.js";
import { api, sendUnchecked } from "./api.js";

/** @typedef {Game.SavedPlayer} Player */

/**
 * Fires "change" when the player or their name does, "deleted" when they turn out to have been deleted on
 * another device, "lost" when the server no longer knows a player who had laps or a recovery code, and
 * "newcomer" when a browser that never had a player has been given a guest.
 */
export const playerEvents = new EventTarget();
/** @param {"change" | "deleted" | "lost" | "newcomer"} type */
const fire = (type) => playerEvents.dispatchEvent(new Event(type));
onChangeElsewhere(recordKey("player"), () => fire("change"));

/** @type {Promise<Player> | null} */
let registering = null;

/** Null until the server has been reached once. */
export const currentPlayer = () => read("player");

/** @param {Player | null} player */
const isCurrent = (player) => JSON.stringify(player) === JSON.stringify(currentPlayer());

/** @param {Server.SignedIn} signedIn @returns {Player} */
const asPlayer = ({ id, token, name }) => ({
  id,
  token,
  name,
  has_code: false,
  hidden: false,
  leaving: false,
});

/** @param {Player | null} player */
function storePlayer(player) {
  if (isCurrent(player)) return;
  write("player", {}, player);
  keepInCookie();
  fire("change");
}

/** One request at a time, so that the last token is the one that stays. Resolves to the token in the cookie. */
let cookie = Promise.resolve("");

function keepInCookie() {
  cookie = cookie.then(async (kept) => {
    const token = currentPlayer()?.token;
    if (!token || token === kept) return kept;
    // After a failure, the next `checkPlayer` tries again.
    return api("PUT", "/session", { token }).then(
      () => token,
      () => "",
    );
  });
}

/** Signing out stores null, so the cookie does not undo it even if the server could not be told. */
const neverHadPlayer = () => !currentPlayer() && loadText(recordKey("player")) !== "null";

/** @param {unknown} error @returns {error is Fault} */
export const isUnknownToken = (error) => error instanceof Fault && error.code === "token_unknown";

/** @param {string} [name] */
async function resumeOrMake(name) {
  const empty = neverHadPlayer();
  const resumed = empty && (await api("POST", "/session"));
  if (resumed) return resumed;
  const guest = await api("POST", "/players", { body: { name, language: language() } });
  if (empty) fire("newcomer");
  return guest;
}

/** @param {Player | null} lost whom the server no longer knows; the new player takes their name and laps */
function register(lost) {
  registering ??= resumeOrMake(lost?.name)
    .then(asPlayer)
    .then((player) => {
      // Another tab may have registered meanwhile.
      if (currentPlayer()?.token !== lost?.token) return currentPlayer() ?? player;
      movePlayerData(lost?.id ?? UNREGISTERED, player.id);
      storePlayer(player);
      if (lost && (lost.has_code || readAll("best").length || readAll("assisted_best").length)) fire("lost");
      return player;
    })
    .finally(() => {
      registering = null;
    });
  return registering;
}

export async function ensurePlayer() {
  return currentPlayer() ?? register(null);
}

/**
 * Ask the server which player this browser's token belongs to now, and store that player.
 * @returns {Promise<boolean>} false if the player was deleted or has left, and a fresh guest has taken their place
 */
export async function checkPlayer() {
  const player = await ensurePlayer();
  try {
    const account = await api("GET", "/me", { token: player.token });
    if (!isCurrent(player)) return true; // the answer is older than what is stored
    movePlayerData(player.id, account.id);
    storePlayer({ ...player, ...account });
    keepInCookie();
    return true;
  } catch (error) {
    if (!isUnknownToken(error)) throw error;
    const gone = Boolean(error.values.deleted || player.leaving);
    if (gone) forgetPlayerData(player.id);
    if (currentPlayer()?.token === player.token) await (gone ? startAfresh(player) : register(player));
    return !gone;
  }
}

/** @param {Player} gone */
function startAfresh(gone) {
  storePlayer(null);
  if (!gone.leaving) fire("deleted");
  return ensurePlayer();
}

/**
 * A player who is being handed to another page loses their token when it takes them in, which is then no loss.
 * @param {boolean} leaving
 */
export function setLeaving(leaving) {
  const player = currentPlayer();
  if (player) storePlayer({ ...player, leaving });
}

/**
 * Call the API as the player. If the server no longer knows the token, register again and retry.
 */
export const apiAsPlayer = /** @type {typeof api} */ (sendAsPlayer);

/** @type {typeof sendUnchecked} */
async function sendAsPlayer(method, route, call) {
  const send = async () => sendUnchecked(method, route, { ...call, token: (await ensurePlayer()).token });
  try {
    return await send();
  } catch (error) {
    if (!isUnknownToken(error)) throw error;
    if (!(await checkPlayer()) || error.values.deleted) throw new Fault({ code: "player_deleted" });
    return send();
  }
}

/** @param {string} name */
export async function rename(name) {
  const renamed = await apiAsPlayer("PATCH", "/me", { body: { name } });
  const player = currentPlayer();
  if (player && player.id === renamed.id) storePlayer({ ...player, ...renamed });
  else await checkPlayer();
}

/** @returns {Promise<string>} */
export async function makeRecoveryCode() {
  const { code } = await apiAsPlayer("POST", "/me/recovery-code");
  const player = currentPlayer();
  if (player) storePlayer({ ...player, has_code: true });
  return code;
}

/**
 * Sign in with a recovery code. If the reply is lost, `checkPlayer` or a second try finishes the job.
 * @param {string} code
 * @returns {Promise<Player>}
 */
export async function recover(code) {
  const { merged, ...signedIn } = await apiAsPlayer("POST", "/recover", { body: { code } });
  const player = { ...asPlayer(signedIn), has_code: true };
  const previous = currentPlayer();
  if (previous && merged) movePlayerData(previous.id, player.id);
  replacePlayer(player);
  return player;
}

/** The player's bests and unsent laps stay, unseen, until they come back with their code. */
export const signOut = () => replacePlayer(null);

/**
 * The old token is dropped here before the server is told, or a lost reply would look like a lost player.
 * @param {Player | null} next
 */
function replacePlayer(next) {
  const token = currentPlayer()?.token;
  storePlayer(next);
  // With no network the token stays valid on the server, but no browser has it any more.
  if (token) api("DELETE", "/me/token", { token }).catch(() => {});
}

export async function deletePlayer() {
  const player = currentPlayer();
  if (player)
    await api("DELETE", "/me", { token: player.token }).catch((error) => {
      if (!isUnknownToken(error)) throw error;
    });
  forgetPlayerData(player?.id ?? UNREGISTERED);
  storePlayer(null);
}
