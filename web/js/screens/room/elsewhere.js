// Keeps the player's place in a room while they are on the game's other pages, under a bar that leads back.
// A round that they are to race in takes them back, unless that would cut short a lap or some typing.

import { h, refill } from "../../dom/dom.js";
import { isDriving } from "../../dom/screen.js";
import { toast } from "../../dom/toast.js";
import { storageScope } from "../../hosting/site.js";
import { pagePath } from "../../navigation/links.js";
import { go } from "../../navigation/router.js";
import { playerEvents } from "../../network/player.js";
import { button } from "../../widgets/buttons.js";
import { confirmFirst } from "../../widgets/dialog.js";
import { t } from "../../words/i18n.js";
import { Connection } from "./connection.js";
import { spaced } from "./text.js";

/**
 * @typedef {object} Place
 * @property {string} code the room's
 * @property {number} round the `starts_at` of the latest round that the player has been shown or told of
 */

/** In sessionStorage, as the place is this tab's alone and must outlast a reload. */
const KEY = `lockline.1${storageScope}.room`;

/** @type {{place: Place, stop: AbortController} | null} */
let kept = null;

/** @param {Place | null} place */
function remember(place) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(place));
  } catch {
    // With storage blocked, the place lasts until the page closes.
  }
}

/** @returns {Place | null} */
function remembered() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

const busy = () =>
  isDriving() ||
  document.body.dataset.screen === "paused" ||
  Boolean(document.querySelector("dialog, input:focus, textarea:focus"));

/** @param {() => void} leave */
export function confirmLeaving(leave) {
  confirmFirst(
    { heading: t("room-leave"), text: t("room-leave_text"), confirm: t("room-leave_confirm") },
    leave,
  );
}

/** @param {Place} place */
export function keepPlaceInRoom(place) {
  const stop = new AbortController();
  const [path, code] = [pagePath("room", { param: place.code }), spaced(place.code)];
  const bar = h("aside", { class: "line room-bar", "aria-label": t("room-room") });
  let [you, label] = [0, ""];

  function leave() {
    connection.send({ type: "leave" });
    stopKeepingPlace();
  }
  /** @param {boolean} toRace */
  function render(toRace) {
    const words = t(toRace ? "room-back_to_race" : "room-back_to", { code });
    if (words === label) return;
    label = words;
    bar.classList.toggle("room-bar-racing", toRace);
    const leaving = button(t("room-leave"), () => confirmLeaving(leave), { icon: "close", bare: true });
    refill(bar, button(label, path, { icon: "rivals" }), leaving);
  }
  /** @param {Server.RoomState} room */
  function follow({ round }) {
    const status = round?.standings.find(({ number }) => number === you)?.status;
    const toRace = !round?.over && (status === "running" || status === "idle");
    render(toRace);
    if (!round || !toRace || round.starts_at === place.round) return;
    place.round = round.starts_at;
    remember(place);
    if (busy()) toast(t("room-starting"));
    else go(path);
  }
  const connection = new Connection(place.code, {
    received(message) {
      if (message.type === "welcome") {
        you = message.you;
        connection.send({ type: "elsewhere", on: true });
      }
      if ("room" in message) follow(message.room);
    },
    interrupted() {},
    ended(fault) {
      stopKeepingPlace();
      if (fault.code === "room_removed") toast(fault.message);
    },
  });

  playerEvents.addEventListener("change", () => connection.followPlayer(), { signal: stop.signal });
  stop.signal.addEventListener("abort", () => {
    connection.close();
    bar.remove();
  });
  kept = { place, stop };
  remember(place);
  render(false);
  document.body.prepend(bar);
}

/** The room holds a place for a few seconds more, as for any dropped connection. @returns {Place | undefined} */
export function stopKeepingPlace() {
  const place = kept?.place;
  kept?.stop.abort();
  kept = null;
  remember(null);
  return place;
}

export function keepPlaceAfterReload() {
  const place = remembered();
  if (place) keepPlaceInRoom(place);
}
