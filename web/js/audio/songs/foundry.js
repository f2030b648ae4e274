// The foundry's song, in D Dorian: swung funk for an organ, a slapped bass and an anvil.

const SHIFT = {
  kick: "x..x...x..x.....",
  snare: "....x.......x...",
  hat: "x.xxx.xxx.xxx.xx",
  anvil: "......x......x..",
  slap: "0.-03-.0-.0-23-2",
};

/** @type {import("../score.js").Section} */
const HAMMER = {
  chords: "Dm Dm G G Dm F G Dm",
  groove: SHIFT,
  voice: "organ",
  melody: [
    "D5:2 -:1 D5:1 F5:2 G5:1 A5:3 -:2 C6:2 A5:2",
    "-:2 A5:1 G5:1 F5:2 D5:1 F5:3 D5:2 -:4",
    "G5:2 -:1 G5:1 B5:2 C6:1 D6:3 -:2 B5:2 G5:2",
    "-:2 B5:1 A5:1 G5:2 F5:1 G5:5 -:4",
    "D5:2 -:1 D5:1 F5:2 G5:1 A5:3 -:2 C6:2 D6:2",
    "C6:3 A5:3 F5:2 -:1 G5:1 A5:2 C6:4",
    "B5:3 G5:3 D5:2 -:1 E5:1 F5:2 E5:2 C5:2",
    "D5:8 -:8",
  ],
};

/** @type {import("../score.js").Section} */
const POUR = {
  chords: "F G Am Am F G Em Dm",
  groove: { ...SHIFT, anvil: "..x...x...x..x.x", keys: "c.-c-.c.-..c.-..", crash: "x" },
  voice: "organ",
  melody: [
    "A5:7 C6:5 A5:2 C6:2",
    "B5:7 D6:5 B5:2 D6:2",
    "E6:3 D6:1 C6:2 A5:1 E6:5 -:4",
    "-:2 G5:1 A5:1 C6:2 A5:1 E5:3 G5:2 E5:4",
    "F5:3 A5:4 C6:3 F6:4 E6:2",
    "D6:3 B5:4 G5:3 B5:4 D6:2",
    "E6:2 -:1 B5:1 G5:2 A5:1 B5:3 G5:2 E5:4",
    "F5:2 E5:1 D5:9 -:4",
  ],
};

/** @type {import("../score.js").Song} */
export const FOUNDRY = {
  beatsPerMinute: 116,
  swing: 0.3,
  fill: { anvil: "........x.xx.xxx" },
  sections: [HAMMER, POUR, { chords: "Dm Dm G G", groove: POUR.groove }, { ...HAMMER, voice: "horn" }, POUR],
};
