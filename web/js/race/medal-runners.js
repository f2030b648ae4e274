// The bronze, silver, gold and ace runners of a course, as ghosts. game_core/medals/runners.py makes their laps.

import { ask, painter } from "../engine/engine.js";
import { api } from "../network/api.js";
import { keepTrying, wait } from "../network/retry.js";
import { t } from "../words/i18n.js";

/** @typedef {import("./ghosts.js").Ghost} Ghost */
/** @typedef {(typeof import("../generated/constants.js").MEDALS)[number]} Medal */

const MEDAL_POLL_S = 1;
const PROVISIONAL_POLL_S = 15; // well within the time for which the server honours times that it has replaced

/** @type {WeakMap<Server.MedalTimes, Partial<Record<Medal, Game.MedalRunner>>>} */
const laps = new WeakMap();

/**
 * @param {Server.MedalTimes} medals
 * @param {Medal} medal
 * @returns {Ghost}
 */
export function medalRunner(medals, medal) {
  const made = laps.get(medals) ?? {};
  laps.set(medals, made);
  made[medal] ??= ask("medals.runner", { best: medals.run, time_ms: medals[medal] });
  return { ...made[medal], name: t(`ghost-${medal}`), medal };
}

/**
 * Ask the server for a course's medals until they are final.
 * @param {Game.BoardKey} boardKey
 * @param {AbortSignal} signal
 * @param {(medals: Server.MedalTimes) => void} arrived given any provisional ones, and then the final ones
 * @param {(error: unknown) => void} [trouble] told of each failure, and given null once the server answers
 */
export async function followMedals(boardKey, signal, arrived, trouble = () => {}) {
  for (let estimated = false; ; ) {
    const answer = await keepTrying(() => api("GET", "/medals", { query: boardKey }), signal, trouble);
    if (answer === undefined) return;
    trouble(null);
    if (answer && !answer.provisional) return arrived(answer);
    if (answer && !estimated) arrived(answer);
    estimated = Boolean(answer);
    await wait(estimated ? PROVISIONAL_POLL_S : MEDAL_POLL_S, signal);
  }
}

/** Tell a painter who the ghosts are. @param {Pick<Ghost, "name" | "medal" | "look">[]} ghosts */
export function labelGhosts(ghosts, to = painter) {
  to.setLabels(
    ghosts.map(({ name }) => name),
    ghosts.map(({ medal, look }) => (medal ? { pacer: medal } : look)),
  );
}

/** Race these laps in the present scene. @param {Ghost[]} ghosts */
export function placeGhosts(ghosts) {
  ask("lap.ghosts", { laps: ghosts.map(({ run }) => run), medals: ghosts.map(({ medal }) => medal ?? null) });
}
