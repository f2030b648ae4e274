// The shrine's song, on the five notes of the yo scale from D: flute, plucked strings and festival drums.

const PARADE = { taiko: "x...x.x.x..x..x.", block: "..xx..x...xx.x..", sub: "0...0.2.3..2..0." };

/** @type {import("../score.js").Section} */
const LANTERNS = {
  chords: "Dsus Dsus G Asus Dsus Em Asus Dsus",
  groove: { ...PARADE, string: "3.2.0.2.3.4.3.2." },
  voice: "flute",
  melody: [
    "A5:4 A5:2 B5:2 D6:4 B5:2 A5:2",
    "G5:2 A5:4 E5:2 D5:6 -:2",
    "G5:4 G5:2 A5:2 B5:3 D6:1 B5:2 G5:2",
    "A5:12 -:4",
    "A5:4 A5:2 B5:2 D6:4 E6:2 D6:2",
    "B5:2 E6:4 B5:2 G5:6 -:2",
    "A5:3 B5:1 A5:2 G5:2 E5:4 G5:2 E5:2",
    "D5:12 -:4",
  ],
};

/** @type {import("../score.js").Section} */
const DANCE = {
  chords: "G G Em Em G Asus Asus Dsus",
  groove: { ...PARADE, taiko: "x.xxx.x.x.xxx.x.", clap: "....x.......x.x.", pad: "c", crash: "x" },
  voice: "koto",
  melody: [
    "D6:2 D6:1 B5:1 D6:2 E6:2 D6:2 B5:2 G5:4",
    "B5:1 A5:1 G5:2 B5:1 A5:1 G5:2 D5:4 -:4",
    "B5:2 B5:1 A5:1 B5:2 D6:2 B5:2 G5:2 E5:4",
    "G5:1 E5:1 D5:2 G5:1 A5:1 B5:2 E5:4 -:4",
    "D5:2 G5:2 B5:2 D6:2 G6:4 E6:2 D6:2",
    "E6:2 E6:1 D6:1 E6:2 A5:2 D6:4 A5:4",
    "E5:1 G5:1 A5:1 B5:1 D6:2 E6:2 A5:2 B5:2 A5:2 E5:2",
    "D5:2 A5:2 D6:8 -:4",
  ],
};

/** @type {import("../score.js").Song} */
export const SHRINE = {
  beatsPerMinute: 138,
  fill: { taiko: "x..x..x.x.xxxxx." },
  sections: [
    LANTERNS,
    DANCE,
    { chords: "Dsus Dsus Asus Dsus", groove: { ...DANCE.groove, string: "0123..3.4321..0." } },
    { ...LANTERNS, voice: "koto" },
    { ...DANCE, voice: "flute" },
  ],
};
