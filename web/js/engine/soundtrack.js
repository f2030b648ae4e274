// Ties the sound to the page: volumes to the settings, music to the screen, and a click to every button.

import { audio } from "../audio/audio.js";
import { followSettings, settings } from "../storage/settings.js";

/** The race's song runs on through restarts and results, so fifty attempts are not fifty first bars. */
const RACE_SCREENS = [
  "countdown",
  "racing",
  "paused",
  "results",
  "practised",
  "prix-result",
  "watching",
  "spectating",
];

function chooseMusic() {
  audio.setMusic(RACE_SCREENS.includes(document.body.dataset.screen ?? "") ? "harbour" : "menu");
}

export function startSoundtrack() {
  followSettings(() =>
    audio.setVolumes({ music: settings.music, effects: settings.effects, muted: settings.muted }),
  );
  chooseMusic();
  new MutationObserver(chooseMusic).observe(document.body, { attributeFilter: ["data-screen"] });
  addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest(".button") && audio.click(),
  );
}
