// The medal runners that a host can fill a room with. Each page makes the same four laps, so the room sends
// nothing for them, and they take no seats and no points.

import { h } from "../../dom/dom.js";
import { ask, writeTime } from "../../engine/engine.js";
import { MEDALS } from "../../generated/constants.js";
import { followMedals, medalRunner } from "../../race/medal-runners.js";
import { medalBadge } from "../../widgets/medals.js";
import { t } from "../../words/i18n.js";

export class MedalField {
  /** By board; undefined while they are on their way. @type {Map<string, Server.MedalTimes | undefined>} */
  #medals = new Map();
  #changed;
  #signal;

  /**
   * @param {() => void} changed called when a course's medals arrive
   * @param {AbortSignal} signal
   */
  constructor(changed, signal) {
    this.#changed = changed;
    this.#signal = signal;
  }

  /**
   * The runners of a round, or of a room's next one: none until its course has medals.
   * @param {Game.BoardKey & {medal_runners: boolean}} race
   */
  runners({ course, mode, rules, medal_runners }) {
    if (!medal_runners) return [];
    const key = `${course} ${mode} ${rules}`;
    if (!this.#medals.has(key)) this.#load(key, { course, mode, rules });
    const medals = this.#medals.get(key);
    return medals ? MEDALS.map((medal) => medalRunner(medals, medal)) : [];
  }

  /**
   * @param {string} key
   * @param {Game.BoardKey} boardKey
   */
  #load(key, boardKey) {
    this.#medals.set(key, ask("medals.shipped", boardKey) ?? undefined);
    if (this.#medals.get(key)) return;
    followMedals(boardKey, this.#signal, (medals) => {
      this.#medals.set(key, medals);
      this.#changed();
    });
  }
}

/**
 * The next round's runners and their times, for the lobby.
 * @param {{room: Server.RoomState, medalField: MedalField}} session
 */
export function medalFieldList({ room, medalField }) {
  if (!room.medal_runners) return null;
  const runners = medalField.runners(room);
  if (!runners.length) return h("p", { class: "dim" }, t("medal-working"));
  const rows = runners.map(({ medal, name, time_ms }) =>
    h(
      "li",
      {},
      medalBadge(medal),
      h("span", { class: "words" }, name),
      h("span", { class: "time" }, writeTime(time_ms)),
    ),
  );
  return h("ul", { class: "list board medal-field" }, ...rows.reverse());
}
