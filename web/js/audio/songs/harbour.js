// The harbour's song, in E minor over a four-beat kick, and the slow arrangement of it that plays in the menus.

/** @typedef {import("../score.js").Section} Section */

const FILL = { snare: "....x.....x.xxxx" };
const DRIVE = {
  kick: "x...x...x...x...",
  snare: "....x.......x...",
  hat: "..x...x...x...xx",
  bass: "0.03.0030.03.023",
};
const SOAR = { ...DRIVE, bass: "0.3.0.3.0.3.0.32", pluck: "0123212301232123", pad: "c", crash: "x" };
const GATHER = { ...DRIVE, kick: "x..x..x.x..x..x.", bass: "0..0..0.0..0..3.", pad: "c" };
const FLOAT = { kick: "x.........x.....", snare: "........x.......", bass: "0.........0...2.", pad: "c" };
const IDLE = { hat: "..x...x...x...x.", bass: "0.....0.....2...", pluck: "0.2.3.4.3.2.1.2.", pad: "c" };

/** @type {Section} */
const LAUNCH = { chords: "Em Em C D", groove: { ...DRIVE, pluck: "3.23.23.3.23.24.", crash: "x" } };

/** @type {Section} */
const VERSE = {
  chords: "Em Em C D Em G Am B",
  groove: { ...DRIVE, pluck: "..2...1...2..1.." },
  melody: [
    "B4:3 E5:3 F#5:2 G5:4 F#5:2 E5:2",
    "B5:6 A5:2 G5:2 A5:2 B5:4",
    "G5:3 E5:3 C5:2 E5:4 G5:2 A5:2",
    "F#5:6 E5:2 D5:4 -:4",
    "B4:3 E5:3 F#5:2 G5:4 F#5:2 E5:2",
    "B5:6 D6:2 B5:2 A5:2 G5:4",
    "A5:3 G5:3 E5:2 C5:4 E5:2 G5:2",
    "F#5:8 D#5:4 -:4",
  ],
};

/** @type {Section} */
const CLIMB = {
  chords: "Am Bm C D Am Bm C B",
  groove: GATHER,
  melody: [
    "C5:2 E5:2 A5:4 -:2 G5:2 A5:4",
    "D5:2 F#5:2 B5:4 -:2 A5:2 B5:4",
    "E5:2 G5:2 C6:4 B5:2 A5:2 G5:4",
    "A5:12 -:4",
    "C5:2 E5:2 A5:4 -:2 G5:2 A5:4",
    "D5:2 F#5:2 B5:4 -:2 A5:2 B5:4",
    "C6:3 B5:3 A5:2 G5:3 A5:3 C6:2",
    "B5:8 F#5:2 A5:2 B5:2 D#6:2",
  ],
};

/** @type {Section} */
const CHORUS = {
  chords: "C D Bm Em Am D G B",
  groove: SOAR,
  melody: [
    "E6:6 D6:2 C6:4 G5:4",
    "A5:3 B5:3 D6:2 -:2 A5:2 F#5:4",
    "D6:6 B5:2 A5:4 F#5:4",
    "G5:3 A5:3 B5:2 -:2 G5:2 E5:4",
    "C6:6 B5:2 A5:4 E5:4",
    "F#5:3 G5:3 A5:2 D6:4 C6:4",
    "B5:6 A5:2 G5:4 B5:4",
    "F#5:8 -:2 F#5:2 A5:2 B5:2",
  ],
};

/** @type {Section} */
const BREATHER = {
  chords: "C G Am Em C G F B",
  groove: { ...FLOAT, hat: "x.x.x.x.x.x.x.x.", crash: "x" },
  voice: "glass",
  melody: [
    "G5:6 E5:6 B5:4",
    "D6:12 B5:4",
    "C6:6 A5:6 E5:4",
    "G5:12 -:4",
    "G5:6 E5:6 B5:4",
    "D6:8 G6:8",
    "E6:6 C6:6 A5:4",
    "B5:8 D#6:4 F#6:4",
  ],
};

/** @type {Section} */
const SPRINT = {
  chords: "Em D C B Em D C B",
  groove: { ...DRIVE, hat: "x.xxx.xxx.xxx.xx", bass: "0030003000300323", crash: "x" },
  melody: [
    "E5:1 G5:1 B5:2 E6:2 B5:2 G5:1 A5:1 B5:2 G5:2 E5:2",
    "D5:1 F#5:1 A5:2 D6:2 A5:2 F#5:1 G5:1 A5:2 F#5:2 D5:2",
    "C5:1 E5:1 G5:2 C6:2 G5:2 B5:2 A5:2 G5:2 E5:2",
    "F#5:3 B5:3 A5:2 F#5:4 -:4",
    "E6:3 B5:3 G5:2 E6:2 D6:2 B5:4",
    "D6:3 A5:3 F#5:2 D6:2 C6:2 A5:4",
    "G5:1 A5:1 B5:1 C6:1 E6:4 C6:1 B5:1 A5:1 G5:1 E5:4",
    "D#5:2 F#5:2 B5:8 -:4",
  ],
};

/** @type {Section} */
const DUSK = {
  chords: "Em C G D Em C Am B",
  groove: IDLE,
  voice: "glass",
  melody: [
    "-:4 B4:2 E5:2 G5:6 F#5:2",
    "E5:12 -:4",
    "-:4 D5:2 G5:2 B5:6 A5:2",
    "F#5:12 -:4",
    "-:4 B4:2 E5:2 G5:4 B5:4",
    "C6:6 B5:2 G5:8",
    "A5:4 E5:4 C5:6 E5:2",
    "D#5:12 -:4",
  ],
};

/** @type {import("../score.js").Song} */
export const HARBOUR = {
  beatsPerMinute: 152,
  fill: FILL,
  sections: [LAUNCH, VERSE, CLIMB, CHORUS, BREATHER, VERSE, SPRINT, LAUNCH, CLIMB, CHORUS, CHORUS],
};

/** @type {import("../score.js").Song} */
export const MENU = {
  beatsPerMinute: 100,
  fill: FILL,
  sections: [
    DUSK,
    { ...CHORUS, voice: "glass", groove: { ...IDLE, ...FLOAT } },
    { chords: "Em C Am Bm", groove: IDLE },
    { ...BREATHER, groove: IDLE },
  ],
};
