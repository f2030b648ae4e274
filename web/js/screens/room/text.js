// The phrases that several of a room's screens build.

import { namesAmong } from "../../race/player-names.js";
import { language, t } from "../../words/i18n.js";

/** A room code in two halves, which are easier to read out. @param {string} code */
export const spaced = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/**
 * @param {Server.RoundState} round
 * @param {Server.RoomState} room
 */
export function roundName({ warm_up, number }, { rounds }) {
  return warm_up ? t("room-warm_up_lap") : t("room-round", { number, rounds });
}

/**
 * Members' names by their numbers, with look-alikes told apart. A hidden player is named by their number.
 * @param {{number: number, player_id: string | null, name: string | null}[]} members
 */
export function memberNames(members) {
  /** @param {number} number */
  function named(number) {
    const { player_id, name } = members.find((member) => member.number === number) ?? {};
    return { player_id: player_id ?? number, name: name ?? t("room-unnamed", { number }) };
  }
  const names = namesAmong(members.map(({ number }) => named(number)));
  return {
    text: (/** @type {number} */ number) => names.text(named(number)),
    element: (/** @type {number} */ number) => names.element(named(number)),
  };
}

/**
 * Empty until a match is decided.
 * @param {number[]} winners
 * @param {ReturnType<typeof memberNames>} names
 */
export function winnersText(winners, names) {
  const listed = new Intl.ListFormat(language()).format(winners.map(names.text));
  return winners.length ? t("room-wins", { count: winners.length, names: listed }) : "";
}
