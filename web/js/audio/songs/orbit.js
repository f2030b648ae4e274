// The orbit's song, in A Mixolydian: long notes over a broken beat and a running arpeggio.

const COAST = {
  kick: "x.....x...x.....",
  clap: "....x.......x..x",
  hat: "x.x.x.xxx.x.x.xx",
  sub: "0.....0...3..2..",
};

/** @type {import("../score.js").Section} */
const APOGEE = {
  chords: "A A G D A Em G A",
  groove: { ...COAST, blip: "0234023402340432" },
  voice: "beam",
  melody: [
    "E5:6 A5:6 C#6:4",
    "B5:2 C#6:2 E6:10 -:2",
    "D6:6 B5:6 G5:4",
    "A5:2 G5:2 F#5:10 -:2",
    "E5:6 A5:6 C#6:4",
    "B5:2 E6:2 G6:8 F#6:2 E6:2",
    "D6:6 G5:6 B5:4",
    "A5:14 -:2",
  ],
};

/** @type {import("../score.js").Section} */
const BURN = {
  chords: "D Em F#m G D Bm G A",
  groove: {
    ...COAST,
    kick: "x...x...x...x...",
    sub: "0-3-0-3-0-3-0-3-",
    blip: "4320432043204323",
    pad: "c",
    crash: "x",
  },
  voice: "beam",
  melody: [
    "-:2 F#5:2 A5:2 D6:4 A5:2 D6:2 E6:2",
    "-:2 G5:2 B5:2 E6:4 B5:2 G5:4",
    "-:2 A5:2 C#6:2 F#6:4 E6:2 C#6:4",
    "D6:10 B5:2 D6:2 E6:2",
    "F#6:6 E6:2 D6:2 A5:6",
    "D6:6 C#6:2 B5:2 F#5:6",
    "G5:2 B5:2 D6:2 G6:4 F#6:2 D6:4",
    "E6:4 C#6:2 A5:8 -:2",
  ],
};

/** @type {import("../score.js").Song} */
export const ORBIT = {
  beatsPerMinute: 144,
  fill: { clap: "....x..x.x.xx.xx" },
  sections: [
    APOGEE,
    BURN,
    { chords: "A G Em A", groove: { ...APOGEE.groove, pad: "c" } },
    { ...APOGEE, voice: "bell" },
    BURN,
  ],
};
