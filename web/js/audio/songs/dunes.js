// The dunes' song, in B Phrygian: a reed and a plucked string over hand drums that count 3 + 3 + 2.

const TREK = {
  tom: "0..0..2.0..0.32.",
  shaker: "x.xxx.xxx.xxx.xx",
  clap: "......x.......x.",
  bass: "0..0..2-0..0..3-",
};

/** @type {import("../score.js").Section} */
const CARAVAN = {
  chords: "Bm Bm C Bm Am Am C Bm",
  groove: { ...TREK, string: "..2..3....2..3.2" },
  voice: "reed",
  melody: [
    "F#5:6 G5:1 F#5:1 E5:2 F#5:2 B4:4",
    "-:2 B4:1 C5:1 D5:2 F#5:4 E5:2 D5:2 F#5:2",
    "G5:6 A5:1 G5:1 F#5:2 G5:2 E5:4",
    "F#5:3 D5:3 C5:2 B4:6 -:2",
    "A5:6 B5:1 A5:1 G5:2 A5:2 E5:4",
    "-:2 E5:1 F#5:1 A5:2 C6:4 B5:2 A5:2 E5:2",
    "G5:3 E5:3 C5:2 E5:2 D5:1 E5:1 D5:2 C5:2",
    "B4:12 -:4",
  ],
};

/** @type {import("../score.js").Section} */
const MIRAGE = {
  chords: "Em G Am Bm Em G C Bm",
  groove: { ...TREK, kick: "x.......x.......", string: "0230230202302342", pad: "c", crash: "x" },
  voice: "reed",
  melody: [
    "B5:3 B5:3 C6:2 B5:3 G5:3 E5:2",
    "D6:6 C6:1 B5:1 G5:8",
    "A5:3 A5:3 B5:2 C6:3 A5:3 E5:2",
    "F#5:2 G5:1 A5:1 B5:8 -:4",
    "B5:3 B5:3 C6:2 B5:3 E6:3 B5:2",
    "D6:6 E6:1 D6:1 B5:4 G5:4",
    "C6:3 G5:3 E5:2 G5:1 A5:1 G5:2 E5:2 C5:2",
    "D5:2 C5:2 B4:8 -:4",
  ],
};

/** @type {import("../score.js").Song} */
export const DUNES = {
  beatsPerMinute: 126,
  fill: { tom: "0..0..2.33221100" },
  sections: [
    CARAVAN,
    MIRAGE,
    { chords: "Bm C Am Bm", groove: { ...TREK, string: "3.23.20.3.24.32." } },
    { ...CARAVAN, voice: "flute" },
    MIRAGE,
  ],
};
