// Renders a clip's effects and music away from the speakers, with the game's own mixer.

import { Mixer } from "../../audio/mixer.js";
import { ask } from "../../engine/engine.js";
import { songOfCue, stationSong } from "../../engine/soundtrack.js";
import { Cue } from "../../generated/constants.js";

export const SOUND = { numberOfChannels: 2, sampleRate: 48_000 };
/** Not the player's: someone who plays muted still posts a clip with sound. */
const VOLUMES = { music: 0.9, effects: 1, muted: false };
const AHEAD_SECONDS = 0.1;
const FADE_SECONDS = 0.25;

/**
 * @param {Game.Excerpt} excerpt
 * @param {number} seconds its length
 * @param {AbortSignal} signal the rest is then left silent, which is quick
 */
export async function renderSound(excerpt, seconds, signal) {
  const context = new OfflineAudioContext({ ...SOUND, length: Math.round(seconds * SOUND.sampleRate) });
  const mixer = new Mixer(context);
  mixer.setVolumes(VOLUMES);
  const cues = ask("clip.sounds", excerpt);
  /** @type {(from: number, length: number) => void} */
  function schedule(from, length) {
    for (const { cue, a, b, seconds: at } of cues) {
      if (at < from || at >= from + length) continue;
      if (cue === Cue.SONG) mixer.setMusic(stationSong() ?? songOfCue(a, b), at);
      else mixer.play(cue, a, b, at);
    }
    mixer.scheduleMusic(length + AHEAD_SECONDS);
  }
  // A sound costs time from when it is scheduled until it ends, so they are scheduled a second at a time
  // in browsers that can pause the rendering.
  const batch = typeof context.suspend === "function" ? 1 : seconds;
  schedule(0, batch);
  for (let from = batch; from < seconds; from += batch) {
    context.suspend(from - AHEAD_SECONDS / 2).then(() => {
      if (!signal.aborted) schedule(from, batch);
      context.resume();
    });
  }
  return fadeOut(await context.startRendering());
}

/** @param {AudioBuffer} sound */
function fadeOut(sound) {
  const fading = FADE_SECONDS * sound.sampleRate;
  for (let channel = 0; channel < sound.numberOfChannels; channel++) {
    const tail = sound.getChannelData(channel).subarray(-fading);
    for (let i = 0; i < tail.length; i++) tail[i] *= 1 - i / tail.length;
  }
  return sound;
}
