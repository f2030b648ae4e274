// Ties the sound to the page: volumes to the settings, music to the screen, the race and the station,
// and a click to every button.

import { audio } from "../audio/audio.js";
import { onEveryScreen } from "../dom/screen.js";
import { toast } from "../dom/toast.js";
import { Cue, THEMES } from "../generated/constants.js";
import { changeSettings, followSettings, STATIONS, settings } from "../storage/settings.js";
import { t } from "../words/i18n.js";

/** @typedef {import("../audio/mixer.js").SongName} SongName */

/** The race's song runs on through restarts and results, so fifty attempts are not fifty first bars. */
const RACE_SCREENS = [
  "countdown",
  "racing",
  "paused",
  "results",
  "practised",
  "prix-result",
  "versus-result",
  "watching",
  "spectating",
  "projector",
];

/** The song that Python last asked for. @type {SongName | null} */
let raceSong = null;

/** @type {(theme: number, gunship: number) => SongName} from the two numbers of `Cue.SONG` */
export const songOfCue = (theme, gunship) => (gunship ? "gunship" : THEMES[theme]);

/** A chosen station plays in place of any song, so it can be heard from the menus too. */
export const stationSong = () => (settings.station === "auto" ? null : settings.station);

export const stationName = () => t("station", { name: t(`station-${settings.station}`) });

export function nextStation() {
  changeSettings({ station: STATIONS[(STATIONS.indexOf(settings.station) + 1) % STATIONS.length] });
}

/** @type {(cue: number, a: number, b: number) => void} as the painter finds them in a frame */
export function playCue(cue, a, b) {
  if (cue !== Cue.SONG) return audio.play(cue, a, b);
  raceSong = songOfCue(a, b);
  chooseMusic();
}

function chooseMusic() {
  const isRace = RACE_SCREENS.includes(document.body.dataset.screen ?? "");
  audio.setMusic(stationSong() ?? (isRace ? raceSong : "menu"));
}

export function startSoundtrack() {
  followSettings(() =>
    audio.setVolumes({ music: settings.music, effects: settings.effects, muted: settings.muted }),
  );
  followSettings(chooseMusic);
  onEveryScreen.station = () => {
    nextStation();
    toast(stationName());
  };
  new MutationObserver(chooseMusic).observe(document.body, { attributeFilter: ["data-screen"] });
  addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest(".button") && audio.click(),
  );
}
