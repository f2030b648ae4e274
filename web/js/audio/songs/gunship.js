// A gunship's song, in E Phrygian: horns over a hammering bass, with seven quavers to the bar.

const SIEGE = {
  kick: "x...x...x.x...",
  snare: "....x.......x.",
  hat: "..x...x...x...",
  growl: "0.000.000.3.0.",
};

/** @type {import("../score.js").Section} */
const ALARM = {
  chords: "Em F Em Dm Em F Dm Em",
  groove: { ...SIEGE, crash: "x" },
  voice: "horn",
  melody: [
    "E5:2 -:2 E5:2 B5:2 G5:2 F5:2 E5:2",
    "F5:4 C6:4 A5:6",
    "E5:2 -:2 E5:2 B5:2 G5:2 A5:2 B5:2",
    "A5:4 F5:4 D5:6",
    "B5:2 -:2 B5:2 E6:2 B5:2 C6:2 B5:2",
    "C6:4 F6:4 C6:6",
    "D6:2 C6:2 A5:2 F5:2 A5:2 G5:2 F5:2",
    "E5:10 -:4",
  ],
};

/** @type {import("../score.js").Section} */
const BROADSIDE = {
  chords: "Am G F Em Am C F Em",
  groove: { ...SIEGE, tom: "..3...2...0.00", pluck: "3.2.0.3.2.4.3.", pad: "c", crash: "x" },
  voice: "horn",
  melody: [
    "A5:8 C6:4 E6:2",
    "D6:8 B5:4 G5:2",
    "C6:8 A5:4 F5:2",
    "G5:1 A5:1 B5:8 -:4",
    "E6:8 C6:4 A5:2",
    "G5:4 C6:4 E6:6",
    "F6:2 E6:2 C6:2 A5:2 F5:2 A5:2 F5:2",
    "E5:2 -:2 E5:2 -:2 E6:4 -:2",
  ],
};

/** @type {import("../score.js").Song} */
export const GUNSHIP = {
  beatsPerMinute: 178,
  stepsPerBar: 14,
  fill: { snare: "....x.x.xxxxxx" },
  sections: [
    ALARM,
    BROADSIDE,
    { ...ALARM, groove: BROADSIDE.groove },
    { chords: "Em F Em F", groove: BROADSIDE.groove },
    { ...BROADSIDE, voice: "lead" },
  ],
};
