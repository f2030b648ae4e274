// Watching a round over a racer's shoulder. Left and right change the racer.

import { h } from "../../dom/dom.js";
import { screenSignal, show } from "../../dom/screen.js";
import { borrowLook } from "../../player/wardrobe.js";
import { button } from "../../widgets/buttons.js";
import { t } from "../../words/i18n.js";
import { roundCard } from "./driving.js";
import { livePart } from "./live-part.js";
import { connectionNotice } from "./notices.js";
import { standingsList, timeLeft } from "./standings.js";

/** @typedef {import("./session.js").Session} Session */

const LINGER_MS = 2000; // on a racer who has finished or stopped, before moving to one who is running

class Camera {
  #runningAt = performance.now();

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.number = this.#leader() ?? session.racers[0] ?? 0;
    this.#follow(this.number);
  }

  /** @param {number} step */
  turn(step) {
    const { racers } = this.session;
    this.#follow(racers.at((racers.indexOf(this.number) + step) % racers.length) ?? this.number);
    this.session.changed();
  }

  leaveStoppedRacer() {
    const leader = this.#leader();
    if (this.session.standing(this.number)?.status === "running") this.#runningAt = performance.now();
    else if (leader && performance.now() - this.#runningAt > LINGER_MS) this.#follow(leader);
  }

  #leader() {
    const { running, you } = this.session;
    return running?.standings.find(({ status, number }) => status === "running" && number !== you)?.number;
  }

  /** @param {number} number */
  #follow(number) {
    this.number = number;
    this.#runningAt = performance.now();
    this.session.turnCamera(number);
  }
}

/**
 * @param {Session} session
 * @param {Camera} camera
 */
function caption(session, camera) {
  return [
    h("h1", {}, session.names.element(camera.number)),
    session.me.role !== "gone" && h("p", { class: "dim" }, t(`room-watching_${session.me.role}`)),
  ];
}

/** @param {import("../room.js").RoomScreens} screens */
export function showSpectating({ session, lobby }) {
  const camera = new Camera(session);
  const [previous, next] = [() => camera.turn(-1), () => camera.turn(1)];
  function build() {
    let dressedAs = 0;
    session.follow(() => {
      camera.leaveStoppedRacer();
      if (dressedAs !== camera.number) borrowLook(session.member(camera.number)?.look, screenSignal());
      dressedAs = camera.number;
    });
    return h(
      "div",
      { class: "room-spectating" },
      h(
        "div",
        { class: "room-side" },
        livePart(session, () => [standingsList(session, camera.number), timeLeft(session)]),
      ),
      livePart(session, () => [roundCard(session)]),
      connectionNotice(session),
      h(
        "section",
        { class: "panel line room-watched" },
        button(t("room-lobby"), lobby, { icon: "back", bare: true }),
        h(
          "div",
          { class: "words" },
          livePart(session, () => caption(session, camera)),
        ),
        button(t("room-previous"), previous, { icon: "left", bare: true }),
        button(t("room-next"), next, { icon: "right", bare: true }),
      ),
    );
  }
  show("spectating", build, { pause: lobby, left: previous, right: next });
}
