// /room/{code}: joins a room, follows its state, and shows the screen that fits.

import { toast } from "../dom/toast.js";
import { ask } from "../engine/engine.js";
import { chooseScenery, pagePath } from "../navigation/links.js";
import { rewriteAddress } from "../navigation/router.js";
import { playerEvents } from "../network/player.js";
import { labelGhosts, placeGhosts } from "../race/medal-runners.js";
import { settings } from "../storage/settings.js";
import { t } from "../words/i18n.js";
import { showDriving } from "./room/driving.js";
import { keepPlaceInRoom, stopKeepingPlace } from "./room/elsewhere.js";
import { Lap } from "./room/lap.js";
import { showLobby } from "./room/lobby.js";
import { showEnding, showJoining } from "./room/notices.js";
import { Session } from "./room/session.js";
import { showSpectating } from "./room/spectating.js";

const CLOCK_REFRESH_MS = 250; // for the seconds that screens count down
const SHOW_RESULT_MS = 2500; // how long a late finisher sees their result before the next round takes over

export class RoomScreens {
  /** @type {"joining" | "lobby" | "driving" | "spectating" | "ended"} */
  #view = "joining";
  /** The `starts_at` of the latest round that this page has raced or watched. */
  #round = 0;
  /** The course, mode and scenery that the scene shows, unless a round is being run in it. */
  #backdrop = "";
  #labels = "";
  /** The medal runners in the latest round's scene. @type {import("../race/ghosts.js").Ghost[]} */
  #medalRunners = [];

  /**
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.session = session;
    showJoining(session);
    session.follow(() => this.#updateOrEnd(), signal);
  }

  lobby = () => {
    this.#view = "lobby";
    this.#backdrop = this.session.lap?.finish ? this.#backdrop : "";
    showLobby(this);
    this.session.changed();
  };

  /** Race the round that is being run, if the player has a lap still to run in it, or else watch it. */
  enterRound = () => {
    const { session } = this;
    const { running, racers, you, soFar, connection } = session;
    if (!running) return;
    if (running.starts_at !== this.#round) session.lap = null;
    this.#round = running.starts_at;
    this.#medalRunners = session.medalField.runners(running);
    chooseScenery(running.scenery);
    const scene = { round: running, racers, go_at: connection.localTime(running.starts_at), so_far: soFar };
    if (session.expected && !session.lap) {
      const was_assisted = running.standings.some(({ number, assisted }) => number === you && assisted);
      ask("live.race", { ...scene, you, assists: running.assists ? settings.assists : null, was_assisted });
      placeGhosts(this.#medalRunners);
      session.lap = new Lap(session, running.starts_at);
      this.#view = "driving";
      this.#backdrop = `${running.course} ${running.mode} ${running.scenery}`;
      showDriving(this, session.lap, running.mode);
    } else {
      ask("live.watch", scene);
      ask("live.watch_ghosts", { laps: this.#medalRunners.map(({ run }) => run) });
      this.#view = "spectating";
      this.#backdrop = "";
      showSpectating(this);
    }
    if (session.nearby) ask("live.show_only", { starts_at: running.starts_at, racers: session.nearby });
    this.#labelRivals();
  };

  retire = () => {
    const { lap } = this.session;
    if (lap?.inRunningRound) toast(t("room-you_retired"));
    lap?.retire();
    this.lobby();
  };

  /** Python refuses a round under rules that are newer than this page. */
  #updateOrEnd() {
    try {
      this.#update();
    } catch (error) {
      this.session.connection.close();
      this.#end(error);
    }
  }

  #update() {
    const { session } = this;
    if (this.#view === "ended") return;
    // A connection that ends never interrupts a lap, and the lap's result is shown with the reason.
    const showingLap = this.#view === "driving" || (this.#view === "lobby" && session.lap?.finish);
    if (session.ending && !showingLap) return this.#end(session.ending);
    if (!session.joined) return;
    if (this.#view === "joining") rewriteAddress(pagePath("room", { param: session.code }));
    this.#chooseView();
    if (this.#view === "lobby") this.#showCourse();
    if (!session.running) session.lap?.updateRank();
    if (session.room.round?.starts_at === this.#round) this.#labelRivals();
  }

  #chooseView() {
    const { running, me, lap, room } = this.session;
    if (running && running.starts_at !== this.#round) {
      if (!this.#busyWithEarlierLap(running.starts_at)) this.enterRound();
    } else if (this.#view === "joining" || (this.#view === "spectating" && !running)) {
      this.lobby();
    } else if (this.#view === "driving" && !running && !lap?.beingDriven) {
      const satOut = me.role === "watcher";
      if (satOut) toast(t("room-sat_out"));
      if (satOut || room.notice) this.lobby();
    }
  }

  /**
   * A new round replaces a lap that is being driven only if that lap's round was called off.
   * @param {number} startsAt the new round's
   */
  #busyWithEarlierLap(startsAt) {
    const { lap, connection } = this.session;
    if (lap?.calledOff) return false;
    if (this.#view === "driving") return Boolean(lap?.beingDriven);
    if (!lap?.finish) return false;
    const missedStart = lap.finishedAt > connection.localTime(startsAt);
    return missedStart && performance.now() - lap.finishedAt < SHOW_RESULT_MS;
  }

  /** Behind the lobby the runner waits on the next course, or eases off from the lap just run on it. */
  #showCourse() {
    const { course, mode, rules, scenery } = this.session.room;
    if (this.#backdrop === `${course} ${mode} ${scenery}`) return;
    this.#backdrop = `${course} ${mode} ${scenery}`;
    chooseScenery(scenery);
    ask("lap.line_up", ask("course.board_key", { text: course, mode, rules }));
  }

  #labelRivals() {
    const racers = this.session.racers.map((number) => ({
      name: this.session.names.text(number),
      look: this.session.member(number)?.look,
    }));
    const labels = [...racers, ...this.#medalRunners.map(({ name, medal }) => ({ name, medal }))];
    if (JSON.stringify(labels) !== this.#labels) labelGhosts(labels);
    this.#labels = JSON.stringify(labels);
  }

  /** @param {unknown} cause */
  #end(cause) {
    this.#view = "ended";
    showEnding(cause);
  }
}

/** @param {import("../navigation/router.js").Visit} visit */
export function open({ param, signal }) {
  const placeBefore = stopKeepingPlace();
  const session = new Session(param, signal);
  const timeMatters = () =>
    session.joined && (session.running || session.room.starts_by || session.lap?.calledOff);
  const clock = setInterval(() => timeMatters() && session.changed(), CLOCK_REFRESH_MS);
  playerEvents.addEventListener("change", () => session.connection.followPlayer(), { signal });
  signal.addEventListener("abort", () => {
    clearInterval(clock);
    const place = session.joined ? session.placeToKeep : placeBefore;
    session.connection.close();
    if (place) keepPlaceInRoom(place);
  });
  new RoomScreens(session, signal);
}
