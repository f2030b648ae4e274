// Notes, counted in semitones as MIDI counts them. The effects' tunes keep to E minor's pentatonic scale, and
// every song's mode has those five notes, so a lock or a fanfare is in tune with whatever is playing.

const SEMITONES = "C D EF G A B";
const PENTATONIC = [0, 3, 5, 7, 10]; // E G A B D, above E

/** @param {string} name such as "E4" or "F#5" */
export function note(name) {
  return SEMITONES.indexOf(name[0]) + (name[1] === "#" ? 1 : 0) + 12 * (Number(name.at(-1)) + 1);
}

/** @param {number} pitch a note */
export function hertz(pitch) {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/**
 * The note that is `degree` steps up the pentatonic scale from an E.
 * @param {string} root
 * @param {number} degree
 */
export function scaleNote(root, degree) {
  return note(root) + PENTATONIC[degree % 5] + 12 * Math.floor(degree / 5);
}
