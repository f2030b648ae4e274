// The stage on which a prize is given: rays, confetti and a fanfare. With reduced motion it stands still.

import { audio } from "../../audio/audio.js";
import { h } from "../../dom/dom.js";
import { announce, show } from "../../dom/screen.js";
import { ask } from "../../engine/engine.js";
import { Cue } from "../../generated/constants.js";
import { back } from "../../navigation/router.js";
import { medalRank } from "../../player/bests.js";

const CONFETTI = 70;

/** Each piece's place, timing and spin are shares from 0 to 1, which the style sheet scales. */
function confetti() {
  const piece = () => h("i", { "--across": Math.random(), "--late": Math.random(), "--spin": Math.random() });
  return h("div", { class: "confetti", "aria-hidden": true }, ...Array.from({ length: CONFETTI }, piece));
}

/**
 * @param {string} name for <body data-screen>
 * @param {object} ceremony
 * @param {string | null} ceremony.medal the prize's metal; with none there is nothing to celebrate
 * @param {Element} ceremony.prize
 * @param {string} ceremony.occasion
 * @param {string} ceremony.heading
 * @param {import("../../dom/dom.js").Child[]} ceremony.details
 */
export function showCeremony(name, { medal, prize, occasion, heading, details }) {
  ask("replay.demo");
  const words = h("header", {}, h("p", { class: "occasion" }, occasion), h("h1", {}, heading));
  const build = () =>
    h(
      "div",
      { class: `page centred ceremony ${medal ?? "none"}` },
      medal && confetti(),
      h("div", { class: "stack award-stage" }, h("div", { class: "prize" }, prize), words, ...details),
    );
  show(name, build, { pause: back });
  announce(`${occasion} ${heading}`);
  if (medal) audio.play(Cue.TROPHY, medalRank(medal), 0);
}
