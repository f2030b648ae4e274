// The music, one song to a file. A section has a chord for each bar, a melody, and a groove for the band.
//
// A bar is sixteen steps, four to a beat, unless its song says otherwise. A melody is written note:steps, with
// "-" for a rest. In a groove, "x" strikes a drum, "c" plays the bar's chord, a digit picks one of its notes
// (0 is the root, 3 the root an octave up), "." waits and "-" lets go.

import { DUNES } from "./songs/dunes.js";
import { FOUNDRY } from "./songs/foundry.js";
import { GLACIER } from "./songs/glacier.js";
import { GUNSHIP } from "./songs/gunship.js";
import { HARBOUR, MENU } from "./songs/harbour.js";
import { ORBIT } from "./songs/orbit.js";
import { SHRINE } from "./songs/shrine.js";

export const SONGS = {
  menu: MENU,
  harbour: HARBOUR,
  dunes: DUNES,
  glacier: GLACIER,
  shrine: SHRINE,
  orbit: ORBIT,
  foundry: FOUNDRY,
  gunship: GUNSHIP,
};
