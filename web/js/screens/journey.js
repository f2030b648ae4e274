// /journey: the fixed Journey, and with `?day=today` the server's. Its map and board, its run and its results.

import { writeDay } from "../courses/course-title.js";
import { DailyCourse } from "../courses/daily-course.js";
import { h, refill } from "../dom/dom.js";
import { screenSignal, show } from "../dom/screen.js";
import { toast } from "../dom/toast.js";
import { ask } from "../engine/engine.js";
import { FULL_COUNT, LASER_RUN } from "../generated/constants.js";
import { hasServer } from "../hosting/site.js";
import { pagePath } from "../navigation/links.js";
import { back, rewriteAddress } from "../navigation/router.js";
import { api } from "../network/api.js";
import { playerEvents } from "../network/player.js";
import { keepTrying } from "../network/retry.js";
import { finishLap } from "../race/finishing.js";
import { entryResult } from "../race/lap-result.js";
import { recordKey } from "../saved/records.js";
import { onChangeElsewhere } from "../storage/storage.js";
import { backButton, button, choice } from "../widgets/buttons.js";
import { withAssists } from "../widgets/medals.js";
import { assistsButton } from "../widgets/own-assists.js";
import { explain } from "../words/fault.js";
import { t } from "../words/i18n.js";
import { drive, QUICK_COUNT } from "./driving/racing.js";
import { journeyBoard } from "./journey/board.js";
import { endingList, shownProgress } from "./journey/endings.js";
import { journeyMap, reachText } from "./journey/map.js";
import { showResults } from "./journey/results.js";

class JourneyVisit {
  fixed = ask("journey.fixed");
  /** The server's, once it has come. @type {Game.JourneyJson | undefined} */
  today;
  /** Why today's has not come, if asking has failed. */
  #trouble = "";
  #following = false;
  #result = entryResult();
  #signal;

  /** @param {import("../navigation/router.js").Visit} visit */
  constructor({ query, signal }) {
    this.#signal = signal;
    this.daily = hasServer && query.get("day") === "today";
    playerEvents.addEventListener("change", this.#refresh, { signal });
  }

  get journey() {
    return this.daily ? this.today : this.fixed;
  }

  get path() {
    return pagePath("journey", { query: { day: this.daily ? "today" : null } });
  }

  #refresh = () => {
    if (document.body.dataset.screen === "journey") this.ready();
  };

  /** A run that is under way at midnight goes on, and counts for its own day. The next is of the new day. */
  async #followDays() {
    this.#following = true;
    const signal = this.#signal;
    /** @param {unknown} error */
    const failed = (error) => {
      this.#trouble = explain(error);
      if (this.daily && !this.today) this.#refresh();
    };
    let day = await keepTrying(DailyCourse.fetch, signal, failed);
    for (; day; day = await day.next(signal)) {
      const today = await keepTrying(() => api("GET", "/journey"), signal, failed);
      if (!today) return;
      if (this.daily && this.today && this.today.id !== today.id) toast(t("journey-new_day"));
      this.today = today;
      if (this.daily) this.#refresh();
    }
  }

  /** Show the results that the player left for another page, or else the map. */
  resume() {
    const result = this.#result.get();
    if (!result?.journey) return this.ready();
    if (this.daily) this.#followDays();
    ask("journey.line_up", { journey: result.journey.journey });
    showResults(this, result, result.journey);
  }

  /** @param {number} counts @param {Game.JourneyJson} [meanwhile] to run if today's has yet to come */
  race(counts, meanwhile) {
    if (!this.journey && !meanwhile) return;
    this.#result.set(undefined);
    const lineUp = () => ask("journey.line_up", { journey: this.journey ?? meanwhile ?? this.fixed });
    /** @param {Game.Finished} lap */
    const finish = (lap) => {
      const result = finishLap(lap, { isJourney: true });
      this.#result.set(result);
      if (result.journey) showResults(this, result, result.journey);
    };
    drive({ mode: LASER_RUN, lineUp, finish, quit: this.ready }, counts);
  }

  ready = () => {
    this.#result.set(undefined);
    if (this.daily && !this.#following) this.#followDays();
    const { journey } = this;
    ask("journey.line_up", { journey: journey ?? this.fixed });
    const build = () => {
      const progress = journey && progressOf(journey);
      const board = hasServer && journey && journeyBoard(journey.id, progress?.render);
      return h("div", { class: "wings journey" }, this.#panel(progress?.holder), board);
    };
    show("journey", build, {
      start: () => this.race(FULL_COUNT),
      restart: () => this.race(QUICK_COUNT),
      pause: back,
    });
  };

  /** @param {HTMLElement | undefined} progress */
  #panel(progress) {
    const { journey, daily } = this;
    /** @type {[string, string][]} */
    const journeys = [
      ["fixed", t("journey-fixed")],
      ["today", t("journey-today")],
    ];
    const which = choice(t("journey"), journeys, daily ? "today" : "fixed", (chosen) => {
      this.daily = chosen === "today";
      rewriteAddress(this.path);
      this.ready();
    });
    const words = h(
      "div",
      { class: "words" },
      h("h1", {}, t("journey")),
      h("p", { class: "dim" }, daily && journey ? writeDay(journey.id) : t("journey-pitch")),
    );
    const start = () => this.race(FULL_COUNT);
    return h(
      "section",
      { class: "panel card" },
      h("header", {}, backButton(), words),
      hasServer && which,
      progress ?? h("p", { role: "status" }, this.#trouble || t("journey-loading")),
      button(t("start"), start, { primary: true, action: "start", disabled: !journey }),
      assistsButton(LASER_RUN),
    );
  }
}

/** The map, the endings and the best run, kept up with other tabs. @param {Game.JourneyJson} journey */
function progressOf(journey) {
  const key = { journey: journey.id };
  const holder = h("div", { class: "stack" });
  function render() {
    const progress = shownProgress(key);
    const { both, assisted_best } = progress;
    /** @type {(best: Game.Reach | null, assisted: boolean) => HTMLElement | null} */
    const line = (best, assisted) =>
      best &&
      h(
        "p",
        { class: "verdict record" },
        withAssists(t("journey-best", { reach: reachText(best) }), assisted),
      );
    const best = both.best ?? assisted_best;
    refill(
      holder,
      h("div", { class: "journey-chart" }, endingList(progress), journeyMap(journey, both, best?.ways)),
      line(both.best, false),
      line(assisted_best, true),
      !best && h("small", { class: "dim" }, t("journey-rules")),
    );
  }
  render();
  for (const record of /** @type {const} */ (["journey", "assisted_journey"]))
    onChangeElsewhere(recordKey(record, key), render, screenSignal());
  return { holder, render };
}

/** @typedef {JourneyVisit} Visit */

/** @param {import("../navigation/router.js").Visit} visit */
export function open(visit) {
  new JourneyVisit(visit).resume();
}
