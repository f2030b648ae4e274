// Mute, full screen and the station, which are wanted too often to live only in the settings.

import { icon } from "../dom/icon.js";
import { screenSignal } from "../dom/screen.js";
import { toast } from "../dom/toast.js";
import { nextStation, stationName } from "../engine/soundtrack.js";
import { changeSettings, followSettings, settings } from "../storage/settings.js";
import { t } from "../words/i18n.js";
import { button } from "./buttons.js";

const soundIcon = () => (settings.muted ? "muted" : "sound");

function muteButton() {
  function toggle() {
    changeSettings({ muted: !settings.muted });
    mute.ariaPressed = String(settings.muted);
    mute.replaceChildren(icon(soundIcon()));
  }
  const mute = button(t("mute"), toggle, { icon: soundIcon(), bare: true, pressed: settings.muted });
  return mute;
}

export function stationButton() {
  const next = button(stationName(), nextStation, { icon: "station", key: "station" });
  followSettings(() => next.querySelector("span")?.replaceChildren(stationName()), screenSignal());
  return next;
}

function toggleFullscreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => toast(t("fullscreen-refused")));
}

export function quickSettings() {
  const fullscreen = button(t("fullscreen"), toggleFullscreen, { icon: "fullscreen", bare: true });
  return [muteButton(), document.fullscreenEnabled && fullscreen];
}
