// /c/{digits}: one visit to a course, from the ready screen through lap after lap.

import { ask, painter } from "../engine.js";
import { Heading } from "../race/heading.js";
import { coursePath, MODES } from "../race/links.js";
import { Rivalry } from "../race/rivalry.js";
import { rewriteAddress } from "../router.js";
import { drive, FULL_COUNT } from "./racing.js";
import { showReady } from "./ready.js";
import { showResults } from "./results.js";
import { showStretchResult } from "./stretch.js";

/** @typedef {import("../race/ghosts.js").Ghost} Ghost */

const FILE_GHOST = "file";

export class CourseVisit {
  /** The ghosts in the scene. @type {Ghost[]} */
  raced = [];
  /** Whether the scene is a whole lap of this course, rather than a corner or the previous page's. */
  #linedUp = false;

  /**
   * @param {import("../race/records.js").Contest} contest
   * @param {import("../router.js").Visit} visit
   */
  constructor(contest, { query, signal, handed }) {
    this.contest = contest;
    this.rivalry = new Rivalry(contest, signal);
    this.heading = new Heading(contest.course, query.get("t"), handed.title, () => this.rivalry.changed());
    /** Keeps the stored title, and older rules if the link asked for them. */
    this.path = coursePath({ ...contest, rules: query.get("rules") }, { t: query.get("t") });
    // Loading a ghost takes time, so one that arrives during a lap waits for the next.
    this.rivalry.follow(() => {
      if (this.#linedUp) this.#notePicks();
      const waiting = ["ready", "countdown"].includes(document.body.dataset.screen ?? "");
      if (this.#linedUp && waiting) this.#placeGhosts();
    }, signal);
  }

  /** Picked ghosts go in the address, so they are still there after a replay or a reload. */
  #notePicks() {
    const url = new URL(this.path, location.href);
    for (const id of this.rivalry.ghosts.picked) if (id !== FILE_GHOST) url.searchParams.append("ghost", id);
    if (url.href !== location.href) rewriteAddress(url.href);
  }

  #lineUp() {
    this.#linedUp = true;
    this.#notePicks();
    ask("lap.line_up", this.contest);
    this.#placeGhosts();
  }

  #placeGhosts() {
    this.raced = this.rivalry.ghosts.chosen();
    painter.setLabels(this.raced.map(({ name }) => name));
    ask("lap.ghosts", { laps: this.raced.map(({ run }) => run) });
  }

  ready = () => {
    this.#lineUp();
    showReady(this);
  };

  /** @param {number} counts */
  race(counts) {
    /** @param {import("./racing.js").Finish} finish */
    const finish = (finish) => showResults(this, finish);
    drive({ mode: this.contest.mode, lineUp: () => this.#lineUp(), finish, quit: this.ready }, counts);
  }

  /** Run one corner against your best lap, or the pace ghost's, starting as that lap did. @param {number} corner */
  practise = (corner) => {
    const ghost = this.rivalry.ghosts.standing("best") ?? this.rivalry.ghosts.standing("pace");
    /** @type {import("./racing.js").Stint} */
    const stint = {
      mode: this.contest.mode,
      lineUp: () => {
        this.#linedUp = false;
        painter.setLabels(ghost ? [ghost.name] : []);
        ask("lap.practise", { ...this.contest, corner, lap: ghost?.run ?? null });
      },
      finish: (finish) => showStretchResult(stint, finish, ghost?.name),
      quit: this.ready,
    };
    drive(stint, FULL_COUNT - 1);
  };
}

/** @param {import("../router.js").Visit} visit */
export function open(visit) {
  const { param, query, handed } = visit;
  const mode = query.get("mode") || MODES[0];
  const contest = ask("course.contest", { text: `/c/${param}`, mode, rules: query.get("rules") || null });

  const course = new CourseVisit(contest, visit);
  const { ghosts } = course.rivalry;
  if (handed.ghost) ghosts.add(query.get("ghost") ?? FILE_GHOST, handed.ghost);
  for (const id of [...query.getAll("ghost"), ...(handed.picked ?? [])]) ghosts.picked.add(id);
  if (handed.start) course.race(FULL_COUNT);
  else course.ready();
}
