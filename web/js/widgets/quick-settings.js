// Mute and full screen, which are wanted too often to live only in the settings.

import { translator } from "../i18n.js";
import { changeSettings, settings } from "../settings.js";
import strings from "../strings/common.js";
import { button } from "./buttons.js";
import { icon } from "./icon.js";
import { toast } from "./toast.js";

const t = translator(strings);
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

function toggleFullscreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => toast(t("fullscreen.refused")));
}

export function quickSettings() {
  const fullscreen = button(t("fullscreen"), toggleFullscreen, { icon: "fullscreen", bare: true });
  return [muteButton(), document.fullscreenEnabled && fullscreen];
}
