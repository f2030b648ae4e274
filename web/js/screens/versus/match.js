// What two players have chosen, and how they stand. The players and their score are a stored record, the course
// or cup is in the address, and a cup's races are kept with the history entry. So all of it outlasts a reload.

import { campaignWords } from "../../courses/course-name.js";
import { ask } from "../../engine/engine.js";
import { entryValue } from "../../navigation/history-entry.js";
import { chooseScenery, chosenScenery, pagePath } from "../../navigation/links.js";
import { rewriteAddress } from "../../navigation/router.js";
import { pageMode } from "../../player/default-mode.js";
import { read, write } from "../../saved/records.js";
import { Fault } from "../../words/fault.js";
import { t } from "../../words/i18n.js";
import { Seats } from "./seats.js";

/** A missing record reads as two new players. */
export const players = () => /** @type {Game.Contestant[]} */ (read("versus"));

/** A name that looks like the other's is given its player's number. @param {number} seat */
export function nameOf(seat) {
  const [first, second] = players().map(({ name }, each) => name || t("versus-player", { number: each + 1 }));
  const tag = players()[seat].name && ask("names.tags", { names: { 1: first, 2: second } })[seat + 1];
  return `${seat ? second : first} ${tag ?? ""}`.trim();
}

/** @param {number} seat @param {Partial<Game.Contestant>} changed */
export function changePlayer(seat, changed) {
  write("versus", {}, players().with(seat, { ...players()[seat], ...changed }));
}

export class Match {
  #races = entryValue("races");

  /** @param {import("../../navigation/router.js").Visit} visit */
  constructor({ query, signal }) {
    const cups = ask("campaign.cups");
    const [text, cup] = [query.get("course"), query.get("cup")?.toLowerCase()];
    this.signal = signal;
    this.mode = pageMode("versus", query);
    this.single = text ? ask("course.read", { text }) : cups[0].courses[0].course;
    this.cup = cups.find(({ id }) => id === cup);
    if (cup && !this.cup) throw new Fault({ code: "no_page" });
    this.seats = new Seats(signal);
  }

  /** Both players' times, in each of the cup's races so far. @returns {(number | null)[][]} */
  get races() {
    return this.#races.get() ?? [];
  }

  get cupIsOver() {
    return this.races.length === this.cup?.courses.length;
  }

  /** The number of the cup's next race, from 0. After its last race, a cup begins again. */
  get next() {
    return this.cupIsOver ? 0 : this.races.length;
  }

  get course() {
    return this.cup?.courses[this.next].course ?? this.single;
  }

  /** Where one of the cup's races stands in it. @param {number} race from 1 */
  stage(race) {
    const { id, courses } = /** @type {Game.CampaignCup} */ (this.cup);
    return t("prix-race", { race, of: courses.length, name: campaignWords("cup", id).name });
  }

  /** @param {{course?: string, cup?: Game.CampaignCup, mode?: string, scenery?: string | null}} chosen */
  choose({ course, cup, mode = this.mode, scenery = null }) {
    if (course || cup) {
      Object.assign(this, { cup, single: course ?? this.single });
      chooseScenery(scenery);
    }
    this.mode = mode;
    this.#races.set(undefined);
    const road = this.cup ? { cup: this.cup.id } : { course: this.single };
    rewriteAddress(pagePath("versus", { query: { mode, scenery: chosenScenery(), ...road } }));
  }

  /** @param {(number | null)[]} times @returns {number | null} the seat that won */
  score(times) {
    const winner = ask("versus.winner", { races: [times] });
    if (winner !== null) changePlayer(winner, { wins: players()[winner].wins + 1 });
    if (this.cup) this.#races.set([...this.races.slice(0, this.next), times]);
    return winner;
  }
}
