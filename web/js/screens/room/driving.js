// The countdown and the lap of a live round. There is no pause and no restart: the others are not waiting.

import { courseTitle } from "../../courses/course-name.js";
import { h } from "../../dom/dom.js";
import { announce, show } from "../../dom/screen.js";
import { toast } from "../../dom/toast.js";
import { onGame } from "../../engine/engine.js";
import { button } from "../../widgets/buttons.js";
import { modeName } from "../../widgets/mode-switch.js";
import { t } from "../../words/i18n.js";
import { hintLine } from "../driving/hints.js";
import { placeAmongGhosts, placeLine } from "../driving/place.js";
import { prepareToDrive } from "../driving/racing.js";
import { livePart } from "./live-part.js";
import { assistsNote, connectionNotice, matchNotice } from "./notices.js";
import { standingsList, timeLeft } from "./standings.js";
import { roundName } from "./text.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("../room.js").RoomScreens} RoomScreens */
/** @typedef {import("./lap.js").Lap} Lap */

const CONFIRM_MS = 3000;
const COUNTS_SECONDS = 2; // the canvas counts the last of the wait down itself

/** Which round this is, until the counts begin. @param {Session} session */
export function roundCard(session) {
  const { running, room } = session;
  if (!running || session.secondsUntil(running.starts_at) <= COUNTS_SECONDS) return null;
  return h(
    "div",
    { class: "room-round" },
    h("strong", {}, roundName(running, room)),
    h("span", {}, courseTitle(running.course), ` · ${modeName(running.mode)}`),
    assistsNote(running),
    running.through &&
      h(
        "span",
        { class: "room-clock" },
        running.through > 1 ? t("room-through", { through: running.through }) : t("room-for_the_match"),
      ),
  );
}

/** For a lap that has outlasted its round: what it still counts for, and what comes next. @param {Session} session */
function overtime(session) {
  const { running, room } = session;
  const startsAt = running?.starts_at ?? room.starts_by;
  const seconds = startsAt && session.secondsUntil(startsAt);
  const next = seconds ? t("room-next_in", { seconds }) : t("room-next_started");
  return h(
    "div",
    { class: "room-overtime" },
    matchNotice(session),
    h("p", {}, t("room-finish_anyway")),
    startsAt && h("p", { class: "room-clock" }, next),
    running && session.expected && h("p", {}, t("room-retire_to_join")),
  );
}

/**
 * @param {Session} session
 * @param {boolean} started
 */
function progress(session, started) {
  const { you, racers } = session;
  const place = started && racers.length > 1 && session.standing(you)?.place;
  return [place && placeLine({ place, of: racers.length }), standingsList(session, you), timeLeft(session)];
}

/** It takes two presses, since the same key is a harmless pause in a solo lap. @param {RoomScreens} screens */
function retireOnSecondPress(screens) {
  let askedAt = Number.NEGATIVE_INFINITY;
  return () => {
    if (performance.now() - askedAt < CONFIRM_MS) return screens.retire();
    askedAt = performance.now();
    toast(t("room-confirm_retire"));
  };
}

/**
 * @param {RoomScreens} screens
 * @param {Lap} lap
 * @param {string} mode
 */
export function showDriving(screens, lap, mode) {
  const { session } = screens;
  const retire = retireOnSecondPress(screens);
  /** @param {Game.Finished} finish */
  function finished(finish) {
    lap.complete(finish);
    screens.lobby();
  }
  /** @param {"countdown" | "racing"} phase */
  function enter(phase) {
    function build() {
      onGame("racing", () => enter("racing"));
      onGame("inputs", (inputs) => lap.send(inputs));
      onGame("finished", finished);
      onGame("timed_out", screens.retire);
      return h(
        "div",
        { class: "driving" },
        h("div", { class: "tools" }, button(t("room-retire"), retire, { icon: "close", bare: true })),
        h(
          "div",
          { class: "room-side" },
          // Medal runners take no places from people, but one who races only them has a place among them.
          session.racers.length === 1 && placeAmongGhosts(),
          livePart(session, () => (lap.inRunningRound ? progress(session, phase === "racing") : [])),
        ),
        livePart(session, () => [lap.inRunningRound ? roundCard(session) : overtime(session)]),
        hintLine(),
        connectionNotice(session),
      );
    }
    show(phase, build, { pause: retire });
  }
  prepareToDrive(mode);
  enter("countdown");
  announce(t("room-starting"));
}
