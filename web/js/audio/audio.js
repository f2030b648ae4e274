// The game's sound, as the rest of the page sees it. It may be called at any time and never makes anyone wait.
//
// Browsers allow sound only after a gesture, so the game starts silent and sound joins at the first one.
// While the tab is hidden or the game is muted, the audio clock stands still and costs nothing.

import { Mixer } from "./mixer.js";

const MUSIC_TIMER_MS = 120;
const MUSIC_AHEAD_SECONDS = 0.4;
const GESTURES = ["keydown", "pointerdown", "pointerup"]; // a mouse counts when pressed, a finger when lifted

/** @type {import("./mixer.js").Volumes} */
let volumes = { music: 0.8, effects: 0.8, muted: false };
/** @type {import("./mixer.js").SongName | null} */
let song = null;
/** @type {{context: AudioContext, mixer: Mixer} | null} */
let output = null;

export const audio = {
  /** @type {(cue: number, a: number, b: number) => void} */
  play(cue, a, b) {
    sounding()?.play(cue, a, b);
  },

  click() {
    onGesture(); // a gamepad sends no events, but some browsers count its buttons as a gesture
    sounding()?.click();
  },

  /** @param {import("./mixer.js").Volumes} wanted */
  setVolumes(wanted) {
    volumes = wanted;
    output?.mixer.setVolumes(volumes);
    update();
  },

  /** @param {import("./mixer.js").SongName | null} name asking for the song that is playing changes nothing */
  setMusic(name) {
    song = name;
    update();
  },
};

/** Sounds given to a stopped clock would pile up, and all go off when it started. */
function sounding() {
  return output?.context.state === "running" ? output.mixer : null;
}

function update() {
  if (!output) return;
  output.mixer.setMusic(volumes.music > 0 ? song : null);
  // A browser may refuse for now, during a phone call for one. The next gesture asks again.
  (document.hidden || volumes.muted ? output.context.suspend() : output.context.resume()).catch(() => {});
}

function onGesture() {
  if (sounding() || navigator.userActivation?.hasBeenActive === false) return;
  output ??= join();
  update();
}

function join() {
  if (!globalThis.AudioContext) return null;
  const context = new AudioContext();
  const mixer = new Mixer(context);
  mixer.setVolumes(volumes);
  setInterval(() => sounding()?.scheduleMusic(MUSIC_AHEAD_SECONDS), MUSIC_TIMER_MS);
  return { context, mixer };
}

for (const gesture of GESTURES) addEventListener(gesture, onGesture, { capture: true });
document.addEventListener("visibilitychange", update);
