// Keeps the canvas matched to the window, the screen's density and the player's settings.

import { element } from "../dom/dom.js";
import { onResize, screenSignal } from "../dom/screen.js";
import { followSettings, settings } from "../storage/settings.js";
import { t } from "../words/i18n.js";
import { ask, onGame, painter } from "./engine.js";

/** The most device pixels to draw at each level of detail. Filling pixels is what slow devices are slow at. */
const PIXEL_BUDGETS = [600_000, 1_600_000, Number.POSITIVE_INFINITY];
const prefersCalm = matchMedia("(prefers-reduced-motion: reduce)");
const prefersContrast = matchMedia("(prefers-contrast: more)");
let detail = PIXEL_BUDGETS.length - 1;
let fitted = "";

/** An element's left, top, width and height, before any turn of the half that it is in. @param {string} id */
function boxOf(id) {
  const { left, top, width, height } = getComputedStyle(element(id));
  return [left, top, width, height].map((length) => Number.parseFloat(length) || 0);
}

function fit() {
  const [, , width, height] = boxOf("stage");
  const [left, top, across, down] = boxOf("hud-frame");
  const insets = [top, width - left - across, height - top - down, left];
  const views = painter.surface.views.length;
  const ratio = Math.min(
    devicePixelRatio,
    Math.sqrt((PIXEL_BUDGETS[detail] ?? 0) / (width * height * views)),
  );
  if (!width || !height) return;
  // Resizing the painter makes it bake its sprites again, so it is skipped when only the insets moved.
  const wanted = String([width, height, ratio, views]);
  if (wanted !== fitted) painter.resize(width, height, ratio);
  fitted = wanted;
  document.body.style.setProperty("--hud-unit", `${ask("display.resize", { width, height, insets })}px`);
}

/** @param {HTMLCanvasElement | null} canvas for a second view of the stage's size, or null for one view again */
export function splitDisplay(canvas) {
  painter.surface.split(canvas);
  fit();
}

/** A window dragged to another screen changes density without changing size. */
function watchDensity() {
  fit();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, {
    once: true,
  });
}

function configure() {
  const calm = settings.motion === "auto" ? prefersCalm.matches : settings.motion === "reduced";
  document.body.classList.toggle("calm", calm);
  const contrast = settings.contrast === "auto" ? prefersContrast.matches : settings.contrast === "high";
  document.body.classList.toggle("high-contrast", contrast);
  painter.setContrast(contrast);
  document.body.classList.toggle("left-handed", settings.leftHanded);
  ask("display.configure", {
    reduced_motion: calm,
    detail: settings.detail === "auto" ? null : Number(settings.detail),
    large_hud: settings.largeHud,
    sound_cues: settings.soundCues,
  });
  fit();
  painter.setWords({
    TURBO: t("hud-turbo"),
    GO: t("hud-go"),
    FINISH: t("hud-finish"),
    SPEED_UNIT: t("hud-speed_unit"),
    FIRE: t("hud-fire"),
    SLOWED: t("hud-slowed"),
    STAGE: t("hud-stage"),
    GENTLER: t("journey-gentler"),
    HARDER: t("journey-harder"),
    HARBOUR: t("scenery-harbour"),
    DUNES: t("scenery-dunes"),
    GLACIER: t("scenery-glacier"),
    SHRINE: t("scenery-shrine"),
    ORBIT: t("scenery-orbit"),
    FOUNDRY: t("scenery-foundry"),
  });
}

/**
 * End the canvas above a bar along the bottom of the window, so that it hides nothing while its screen is up.
 * @param {HTMLElement} bar
 */
export function dock(bar) {
  const signal = screenSignal();
  const { style } = document.body;
  const measure = () => signal.aborted || style.setProperty("--dock", `${bar.offsetHeight}px`);
  onResize(() => requestAnimationFrame(measure), bar);
  signal.addEventListener("abort", () => style.removeProperty("--dock"));
}

/** Put the canvas inside an element of the screen, for as long as that is up. @param {HTMLElement} holder */
export function holdStage(holder) {
  const parts = [element("stage"), element("hud-frame")];
  holder.append(...parts);
  screenSignal().addEventListener("abort", () => document.body.prepend(...parts));
}

/** @param {Game.DetailChanged} change */
function setDetail({ level }) {
  detail = level;
  fit();
}

export function startDisplay() {
  followSettings(configure);
  for (const preference of [prefersCalm, prefersContrast]) preference.addEventListener("change", configure);
  watchDensity();
  new ResizeObserver(fit).observe(element("hud-frame"));
  onGame("detail", setDetail, new AbortController().signal); // on every screen
}
