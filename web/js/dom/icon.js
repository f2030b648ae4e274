// Our icons: strokes on a 24-unit square, in the colour of the text around them.

import { svg } from "./dom.js";

const PATHS = {
  left: "M15 4 7 12l8 8",
  right: "m9 4 8 8-8 8",
  accelerate: "m5 12 7-7 7 7M5 19l7-7 7 7",
  lift: "m5 8 7 7 7-7M5 19h14",
  fire: "M12 2v5M12 17v5M2 12h5M17 12h5M12 6l6 6-6 6-6-6z",
  start: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  station: "M9 18V6l11-2v12M9 18a3 3 0 1 1-3-3h3M20 16a3 3 0 1 1-3-3h3",
  restart: "M4 4v6h6M4.5 10A8 8 0 1 1 5 16",
  back: "M20 12H4m7-7-7 7 7 7",
  close: "M5 5l14 14M19 5 5 19",
  link: "M9 15l6-6M11 6l2-2a5 5 0 0 1 7 7l-2 2M13 18l-2 2a5 5 0 0 1-7-7l2-2",
  clip: "M2 6h14v12H2zM16 10l6-3v10l-6-3",
  split: "M2 5h20v14H2zM12 5v14M7 10v4M17 10v4",
  ghost: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1M14.5 10v1",
  save: "M12 3v12m-5-5 5 5 5-5M4 20h16",
  open: "M3 19V5h6l2 3h10v11z",
  edit: "m4 20 1-5L16 4l4 4L9 19z",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8",
  day: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",
  road: "M6 21c0-9 12-7 12-13 0-3-3-5-7-5M11 3H6",
  fork: "M12 22v-8L4 4m8 10 8-10M4 10V4h6M14 4h6v6",
  rivals: "M5 21V4h14l-3 4.5 3 4.5H5",
  laser: "M3 21C3 8 9 4 19 5M3 21c8 1 15-4 16-16M17 5h4M19 3v4",
  player: "M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21a8 7 0 0 1 16 0",
  shirt: "M8 4 2 8l3 4 2-1v9h10v-9l2 1 3-4-6-4q-4 4-8 0z",
  settings: "M3 7h18M3 17h18M8 4v6M16 14v6",
  assists: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 8v8M8 12h8",
  fullscreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  sound: "M3 9h4l5-5v16l-5-5H3zM16 9q2 3 0 6M19 6q4 6 0 12",
  muted: "M3 9h4l5-5v16l-5-5H3zM16 9l6 6M22 9l-6 6",
  tick: "m4 13 5 5L20 6",
  star: "m12 3 2.8 5.9 6.2.8-4.5 4.5 1.1 6.3-5.6-3.1-5.6 3.1 1.1-6.3L3 9.7l6.2-.8z",
  crown: "M4 18 3 7l5 4 4-6 4 6 5-4-1 11z",
  eye: "M2 12q10-13 20 0-10 13-20 0M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  report: "M12 3 2 20h20zM12 10v4M12 17v.1",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  redo: "m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4",
  insert: "M12 5v14M5 12h14",
  delete: "M5 12h14",
  mirror: "M3 12h18M7 8l5-5 5 5zM7 16l5 5 5-5z",
  select: "M8 4H4v16h4M16 4h4v16h-4M9 12h6",
  copy: "M9 9h12v12H9zM5 15H3V3h12v2",
  paste: "M8 5H5v16h14V5h-3M8 3h8v4H8z",
  repeat: "m17 2 4 4-4 4M3 12V6h18M7 22l-4-4 4-4M21 12v6H3",
  publish: "M12 16V4M7 9l5-5 5 5M4 20h16",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  step: "M5 5v14l10-7zM19 5v14",
  code: "m8 6-6 6 6 6M16 6l6 6-6 6",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
}
