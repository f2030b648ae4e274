// The glacier's song, in G Lydian: a quick waltz for bells.

const WALTZ = { kick: "x...........", shaker: "....x.x.x.x.", sub: "0.......2...", keys: "....c.-.c.-." };

/** @type {import("../score.js").Section} */
const SKATE = {
  chords: "G A G A Bm F#m A G",
  groove: WALTZ,
  voice: "bell",
  melody: [
    "D5:2 G5:2 B5:4 D6:4",
    "C#6:6 B5:2 A5:4",
    "B5:2 A5:2 G5:4 D5:4",
    "E5:8 -:4",
    "F#5:2 B5:2 D6:4 F#6:4",
    "E6:2 C#6:6 A5:4",
    "E5:2 A5:2 C#6:4 A5:4",
    "G5:12",
  ],
};

/** @type {import("../score.js").Section} */
const AURORA = {
  chords: "Em F#m G A Bm D A G",
  groove: { ...WALTZ, snare: "........x...", keys: "0.2.3.4.3.2.", pad: "c", crash: "x" },
  voice: "bell",
  melody: [
    "E6:6 B5:6",
    "C#6:6 F#5:6",
    "G5:2 A5:2 B5:2 C#6:2 D6:4",
    "E6:8 C#6:4",
    "F#6:6 D6:6",
    "A5:6 F#6:6",
    "E6:2 D6:2 C#6:2 B5:2 A5:2 C#6:2",
    "B5:4 G5:8",
  ],
};

/** @type {import("../score.js").Song} */
export const GLACIER = {
  beatsPerMinute: 168,
  stepsPerBar: 12,
  fill: { shaker: "x.x.xxxxxxxx", snare: "....x.x.x.xx" },
  sections: [
    SKATE,
    { ...SKATE, groove: { ...WALTZ, pad: "c" } },
    AURORA,
    { chords: "G A G A", groove: AURORA.groove },
    { ...SKATE, voice: "flute", groove: AURORA.groove },
    { ...AURORA, voice: "flute" },
    AURORA,
  ],
};
