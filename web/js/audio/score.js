// Turns a song, as songs.js writes it, into the notes that start on each step.

import { note } from "./pitch.js";

/**
 * @typedef {keyof typeof import("./instruments.js").INSTRUMENTS} InstrumentName
 * @typedef {{instrument: InstrumentName, pitch: number, steps: number}} Note
 * @typedef {Partial<Record<InstrumentName, string>>} Groove
 * @typedef {{chords: string, groove: Groove, voice?: InstrumentName, melody?: string[]}} Section
 * @typedef {object} Song
 * @property {number} beatsPerMinute
 * @property {number} [stepsPerBar]
 * @property {number} [swing] the share of a step by which every second step is late
 * @property {Groove} fill what these instruments play in a section's last bar, if they are in its groove
 * @property {Section[]} sections
 */

const LOWEST_ROOT = note("A3"); // chords keep to the octave above, so the band stays in one register
/** Semitones from a chord's root to its middle note, by how its name ends. @type {Record<string, number>} */
const MIDDLE_NOTES = { "": 4, m: 3, sus: 5 };

/** @param {Song} song */
export const stepsPerBar = (song) => song.stepsPerBar ?? 16;

/**
 * @param {Song} song
 * @returns {Note[][]} by step
 */
export function score(song) {
  return song.sections.flatMap((section) =>
    section.chords.split(" ").flatMap((chord, bar) => {
      /** @type {Note[][]} */
      const steps = Array.from({ length: stepsPerBar(song) }, () => []);
      addGroove(steps, grooveFor(section, bar, song.fill), chordNotes(chord));
      if (section.melody) addMelody(steps, section.melody[bar], section.voice ?? "lead");
      return steps;
    }),
  );
}

/** @type {(section: Section, bar: number, fill: Groove) => Groove} */
function grooveFor({ chords, groove }, bar, fill) {
  const isLast = bar === chords.split(" ").length - 1;
  const filling = Object.entries(fill).filter(([instrument]) => isLast && instrument in groove);
  return { ...groove, ...Object.fromEntries(filling), crash: bar === 0 ? groove.crash : "" };
}

/**
 * Root, third and fifth, and the first two again an octave up.
 * @param {string} chord such as "C", "F#m" or "Dsus"
 */
function chordNotes(chord) {
  const [name, ending = ""] = chord.split(/(m|sus)/);
  const root = LOWEST_ROOT + ((note(`${name}5`) - LOWEST_ROOT) % 12);
  const third = MIDDLE_NOTES[ending];
  return [0, third, 7, 12, 12 + third].map((interval) => root + interval);
}

/**
 * A note lasts until the instrument's next one, a "-", or the end of the bar.
 * @type {(steps: Note[][], groove: Groove, chord: number[]) => void}
 */
function addGroove(steps, groove, chord) {
  for (const [name, pattern = ""] of Object.entries(groove)) {
    const instrument = /** @type {Note["instrument"]} */ (name);
    for (const { 0: held, index } of pattern.padEnd(steps.length, ".").matchAll(/[^.-]\.*/g)) {
      const pitches = held[0] === "c" ? chord.slice(0, 3) : [chord[Number(held[0]) || 0]];
      for (const pitch of pitches) steps[index].push({ instrument, pitch, steps: held.length });
    }
  }
}

/** @type {(steps: Note[][], bar: string, instrument: Note["instrument"]) => void} */
function addMelody(steps, bar, instrument) {
  let step = 0;
  for (const [name, length] of bar.split(" ").map((written) => written.split(":"))) {
    if (name !== "-") steps[step].push({ instrument, pitch: note(name), steps: Number(length) });
    step += Number(length);
  }
  if (step !== steps.length) throw new Error(`This bar has ${step} steps: ${bar}`);
}
