// /c/{digits}: one visit to a course, from the ready screen through lap after lap.

import { fetchCourseName, knownCourseName } from "../courses/course-name.js";
import { DailyCourse } from "../courses/daily-course.js";
import { ask } from "../engine/engine.js";
import { FULL_COUNT, TIME_ATTACK } from "../generated/constants.js";
import { currentPath } from "../hosting/address.js";
import { rootUrl } from "../hosting/site.js";
import { entryValue } from "../navigation/history-entry.js";
import { chosenScenery, coursePath } from "../navigation/links.js";
import { beginDetour, rewriteAddress } from "../navigation/router.js";
import { keepTrying } from "../network/retry.js";
import { noteCourse } from "../player/last-course.js";
import { Field } from "../race/field.js";
import { finishLap } from "../race/finishing.js";
import { entryResult } from "../race/lap-result.js";
import { labelGhosts, placeGhosts } from "../race/medal-runners.js";
import { TimesToBeat } from "../race/times-to-beat.js";
import { eventOpener } from "./course/event-outcome.js";
import { showReady } from "./course/ready.js";
import { showResults } from "./course/results.js";
import { drive } from "./driving/racing.js";
import { showSectionResult } from "./driving/section-result.js";

/** @typedef {import("../race/ghosts.js").Ghost} Ghost */

/**
 * @typedef {object} Opener what the page that led to a course, such as an event's, adds to its results
 * @property {(result: import("../race/lap-result.js").LapResult) => {line?: Node | string, onward?: HTMLElement}} results
 *   called whenever the results are drawn; `onward` takes the place of "Next course"
 */

const FILE_GHOST = "file";
const FIELD_PAUSE_MS = 400; // before each lap of the field is made, so that the screen shows first and stays usable

export class CourseVisit {
  /** The server's day, once this is the daily course of an earlier one. @type {DailyCourse | undefined} */
  laterDay;
  /** The ghosts in the scene, but for the field. @type {Ghost[]} */
  #raced = [];
  /** Whether the scene is a whole lap of this course, rather than a corner or the previous page's. */
  #linedUp = false;
  #field;
  #fieldTimer = 0;
  #result = entryResult();
  /** A run file's ghost has no id to go in the address. */
  #fileGhost = entryValue("fileGhost");

  /**
   * @param {Game.BoardKey} boardKey
   * @param {import("../navigation/router.js").Visit} visit
   */
  constructor(boardKey, visit) {
    const { query, signal } = visit;
    this.boardKey = boardKey;
    this.toBeat = new TimesToBeat(boardKey, signal);
    this.#field = new Field(this.toBeat);
    signal.addEventListener("abort", () => clearTimeout(this.#fieldTimer));
    this.titleId = query.get("t");
    this.name = knownCourseName(boardKey.course, this.titleId);
    /** Keeps the stored title and the scenery, and older rules if the link asked for them. */
    this.path = coursePath(
      { ...boardKey, rules: query.get("rules") },
      { t: this.titleId, scenery: chosenScenery() },
    );
    /** @type {Opener | undefined} */
    this.opener = eventOpener(visit.handed.event);
    this.campaignId = ask("campaign.find", { course: boardKey.course })?.id;
    if (this.campaignId && !this.opener) noteCourse(this.campaignId);
    this.#pickGhosts(visit);
    this.#followName(signal);
    // Loading a ghost takes time, so one that arrives during a lap waits for the next.
    this.toBeat.follow(() => {
      if (this.#linedUp) this.#notePicks();
      this.#prepareField();
      const { screen } = document.body.dataset;
      if (this.#linedUp && (screen === "ready" || screen === "countdown"))
        this.#placeGhosts(screen === "countdown");
    }, signal);
  }

  /** @param {import("../navigation/router.js").Visit} visit */
  #pickGhosts({ query, handed }) {
    const { ghosts } = this.toBeat;
    const linked = query.getAll("ghost").filter(Boolean);
    if (handed.ghost && linked[0]) ghosts.pick(linked[0], handed.ghost);
    else if (handed.ghost) this.#fileGhost.set(handed.ghost);
    if (this.#fileGhost.get()) ghosts.pick(FILE_GHOST, this.#fileGhost.get());
    for (const id of [...linked, ...(handed.picked ?? [])]) ghosts.pick(id);
  }

  /** Get the course's name and, for a daily course, note when its day ends. @param {AbortSignal} signal */
  async #followName(signal) {
    const name = await keepTrying(() => fetchCourseName(this.boardKey.course, this.titleId), signal);
    this.name = name ?? this.name;
    this.toBeat.ghosts.followTitle(this.name.stored);
    this.toBeat.changed();
    if (!name?.date) return;
    let today = await keepTrying(DailyCourse.fetch, signal);
    if (today?.date === name.date) today = await today.next(signal);
    this.laterDay = today;
    this.toBeat.changed();
    await today?.streakEnd(name.date, signal);
    this.toBeat.changed();
  }

  /** Picked ghosts go in the address, so they are still there after a replay or a reload. */
  #notePicks() {
    const { picked } = this.toBeat.ghosts;
    const url = new URL(this.path, rootUrl);
    for (const id of picked) if (id !== FILE_GHOST) url.searchParams.append("ghost", id);
    const path = url.pathname + url.search;
    if (path !== currentPath()) rewriteAddress(path);
    if (!picked.has(FILE_GHOST)) this.#fileGhost.set(undefined);
  }

  /** @param {boolean} starting */
  #lineUp(starting) {
    this.#linedUp = true;
    this.#notePicks();
    ask("lap.line_up", this.boardKey);
    this.#placeGhosts(starting);
  }

  /** Make the next lap's field while the player reads a screen, so that Start seldom has to. */
  #prepareField() {
    clearTimeout(this.#fieldTimer);
    this.#fieldTimer = setTimeout(() => {
      const reading = ["ready", "results"].includes(document.body.dataset.screen ?? "");
      if (reading && this.#field.prepare()) this.#prepareField();
    }, FIELD_PAUSE_MS);
  }

  /** The field takes time to make, so the ready screen goes without it. @param {boolean} starting */
  #placeGhosts(starting) {
    this.#raced = this.toBeat.ghosts.active();
    const ghosts = [...this.#raced, ...(starting ? this.#field.ghosts() : [])];
    labelGhosts(ghosts);
    placeGhosts(ghosts);
  }

  ready = () => {
    this.#result.set(undefined);
    this.resume();
  };

  /** Show the results that the player left for practice or another page, or else the ready screen. */
  resume = () => {
    this.#lineUp(false);
    const result = this.#result.get();
    if (result) showResults(this, result);
    else showReady(this);
  };

  /** @param {number} counts */
  race(counts) {
    this.#result.set(undefined);
    /** @param {Game.Finished} finish */
    const finish = (finish) => {
      const result = finishLap(finish, { medals: this.toBeat.medals, raced: this.#raced });
      this.#result.set(result);
      showResults(this, result);
    };
    drive({ mode: this.boardKey.mode, lineUp: () => this.#lineUp(true), finish, quit: this.ready }, counts);
  }

  /** Run one corner against your best lap, or the pace ghost's, starting as that lap did. @param {number} corner */
  practise = (corner) => {
    const { ghosts } = this.toBeat;
    const ghost = (ghosts.ofKind("best") ?? ghosts.ofKind("pace"))?.ghost;
    /** @type {import("./driving/racing.js").LapSetup} */
    const setup = {
      mode: this.boardKey.mode,
      lineUp: () => {
        this.#linedUp = false;
        labelGhosts(ghost ? [ghost] : []);
        ask("lap.practise", { ...this.boardKey, corner, lap: ghost?.run ?? null });
      },
      finish: (finish) => showSectionResult(setup, finish, ghost?.name),
      quit: beginDetour(this.resume),
    };
    drive(setup, FULL_COUNT - 1);
  };
}

/** @param {import("../navigation/router.js").Visit} visit */
export function open(visit) {
  const { param, query, handed } = visit;
  const mode = query.get("mode") || TIME_ATTACK;
  const boardKey = ask("course.board_key", { text: param, mode, rules: query.get("rules") || null });

  const course = new CourseVisit(boardKey, visit);
  if (handed.start) course.race(FULL_COUNT);
  else course.resume();
}
