// The dialog that saves a replay as a video. This module and the others named clip-* are fetched on first use.

import { knownCourseName } from "../../courses/course-name.js";
import { h } from "../../dom/dom.js";
import { ask, writeTime } from "../../engine/engine.js";
import { pagePath, publicLink } from "../../navigation/links.js";
import { choice } from "../../widgets/buttons.js";
import { openDialog } from "../../widgets/dialog.js";
import { modeName } from "../../widgets/mode-switch.js";
import { keepSharedLap } from "../../widgets/share.js";
import { t } from "../../words/i18n.js";
import { chooseCodecs, encodeClip } from "./clip-encoder.js";
import { ghostControls } from "./clip-ghosts.js";
import { ClipPicture } from "./clip-picture.js";
import { ClipPreview } from "./clip-preview.js";
import { ClipSaving } from "./clip-saving.js";
import { trimControls } from "./clip-trim.js";

/**
 * @typedef {object} Subject the lap that is being watched
 * @property {string} [id] the server's, if it has this lap
 * @property {string} name
 * @property {Game.Run} run
 * @property {number} time_ms
 * @property {string | null} titleId
 * @property {string} coursePage
 */
/** @typedef {import("./clip-encoder.js").Codecs} Codecs */

/**
 * @param {Subject} subject
 * @param {AbortSignal} screen aborts when the player leaves the replay
 */
export async function openClipDialog(subject, screen) {
  const codecs = await chooseCodecs();
  if (screen.aborted || document.querySelector("dialog[open]")) return;
  if (!codecs) {
    const why = isSecureContext ? t("clip-unsupported") : t("clip-insecure");
    openDialog(t("clip-heading"), h("p", { role: "alert" }, why));
    return;
  }
  const open = new AbortController();
  const dialog = openDialog(t("clip-heading"), ...clipMaker(subject, codecs, open.signal));
  dialog.classList.add("clip");
  dialog.addEventListener("close", () => open.abort());
  screen.addEventListener("abort", () => open.abort(), { signal: open.signal });
}

/**
 * @param {Subject} subject
 * @param {Codecs} codecs
 * @param {AbortSignal} signal
 */
function clipMaker(subject, codecs, signal) {
  const choices = ask("clip.begin");
  const picture = new ClipPicture();
  const preview = new ClipPreview(picture, choices.ticks_per_second, signal);
  const saving = new ClipSaving(encode, subject.coursePage, signal);
  const options = h("fieldset", { class: "stack clip-options" });
  /** @type {import("./clip-ghosts.js").Chosen} */
  let chosen = { ghosts: [], loading: false };
  signal.addEventListener("abort", () => {
    ask("clip.end");
    picture.close();
  });

  /** @type {import("./clip-saving.js").Encode} */
  async function encode(onProgress, cancel) {
    options.disabled = preview.paused = true;
    if (subject.id) keepSharedLap(subject.id); // its link may be on the clip
    const name = `lockline-${subject.run.mode}-${writeTime(subject.time_ms)}`;
    try {
      return await encodeClip(
        { picture, excerpt: preview.excerpt, codecs, onProgress, signal: cancel },
        name,
      );
    } finally {
      options.disabled = preview.paused = false;
      if (!signal.aborted) picture.setGhosts(chosen.ghosts); // one may have arrived meanwhile
    }
  }

  function changed() {
    const seconds = ((preview.excerpt.end - preview.excerpt.start) / choices.ticks_per_second).toFixed(1);
    saving.offer(t("clip-summary", { seconds }), chosen.loading);
  }

  const trim = trimControls(choices, (excerpt, moved) => {
    preview.show(excerpt, moved);
    changed();
  });
  /** @param {typeof chosen} latest */
  function setGhosts(latest) {
    chosen = latest;
    if (!preview.paused) picture.setGhosts(chosen.ghosts);
    changed();
  }
  const ghosts = ghostControls(subject, setGhosts, signal);
  options.append(shapeChoice(subject, picture, changed), trim, ghosts, soundWarning(codecs));
  return [h("div", { class: "clip-preview" }, picture.canvas), options, saving.element];
}

/** @param {Codecs} codecs */
function soundWarning({ audio }) {
  return audio === "aac" ? "" : h("small", { class: "dim" }, t(audio ? "clip-opus" : "clip-silent"));
}

/**
 * Starts with the shape of the window.
 * @param {Subject} subject
 * @param {ClipPicture} picture
 * @param {() => void} changed
 */
function shapeChoice({ id, name, run, titleId, coursePage }, picture, changed) {
  const title = `${knownCourseName(run.course, titleId).title} · ${modeName(run.mode)}`;
  const pages = [coursePage, ...(id ? [pagePath("lap", { param: id })] : []), pagePath("title")];
  /** @param {"landscape" | "portrait"} shape */
  function choose(shape) {
    picture.layOut({ shape, name, title, links: pages.map(publicLink) });
    changed();
  }
  const first = innerHeight > innerWidth ? "portrait" : "landscape";
  choose(first);
  /** @type {["landscape" | "portrait", string][]} */
  const shapes = [
    ["landscape", t("clip-landscape")],
    ["portrait", t("clip-portrait")],
  ];
  return choice(t("clip-shape"), shapes, first, choose);
}
