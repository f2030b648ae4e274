// Inside another site's frame, keys reach the game only while it has the focus, and a key or a turn of the
// wheel that the game leaves unused scrolls that site.

import { isDriving } from "../dom/screen.js";
import { isFramed } from "../hosting/site.js";

/** How far each key scrolls, in heights of what it scrolls. @type {Record<string, number>} */
const SCROLLS = {
  ArrowLeft: 0,
  ArrowRight: 0,
  ArrowUp: -0.1,
  ArrowDown: 0.1,
  PageUp: -0.9,
  PageDown: 0.9,
  Space: 0.9,
  Home: -1000,
  End: 1000,
};

/** @param {Element} box */
const canScroll = (box) =>
  box.scrollHeight > box.clientHeight && getComputedStyle(box).overflowY.match(/auto|scroll/);

/** The innermost box that scrolls around the focus, or else the screen's first. @param {Element} focused */
function boxToScroll(focused) {
  const root = focused.closest("dialog") ?? document.body;
  const boxes = [root, ...root.querySelectorAll("*")].filter(canScroll);
  return boxes.findLast((box) => box.contains(focused)) ?? boxes[0];
}

/** The browser would go on to scroll the site around the frame, so the game scrolls. @param {KeyboardEvent} event */
function scrollByKey(event) {
  const { code, target } = event;
  if (event.defaultPrevented || event.altKey || !(code in SCROLLS) || !(target instanceof Element)) return;
  if (target.matches("input, select, textarea") || (code === "Space" && target.matches("button, summary")))
    return;
  event.preventDefault();
  const box = isDriving() ? undefined : boxToScroll(target);
  box?.scrollBy(0, SCROLLS[code] * box.clientHeight * (code === "Space" && event.shiftKey ? -1 : 1));
}

/** Call this after the game's own keys are listened to, since those skip an event that was cancelled. */
export function holdKeysInFrame() {
  if (!isFramed) return;
  // The touch controls cancel the press that would have moved the focus.
  addEventListener("pointerdown", () => document.hasFocus() || window.focus(), { capture: true });
  addEventListener("keydown", scrollByKey);
  addEventListener("wheel", (event) => isDriving() && event.preventDefault(), { passive: false });
}
