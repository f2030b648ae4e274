import assert from "node:assert/strict";
import { test } from "node:test";
import { note } from "../../web/js/audio/pitch.js";
import { score, stepsPerBar } from "../../web/js/audio/score.js";
import { SONGS } from "../../web/js/audio/songs.js";
import { THEMES } from "../../web/js/generated/constants.js";

const MODES = {
  harbour: "E F# G A B C D D# F", // it borrows a major dominant, and one chord of F
  dunes: "B C D E F# G A",
  glacier: "G A B C# D E F#",
  shrine: "D E G A B",
  orbit: "A B C# D E F# G",
  foundry: "D E F G A B C",
  gunship: "E F G A B C D",
};
const RACE_SONGS = [...THEMES, "gunship"];

test("each song uses all the notes of its mode and no others, and so has the effects' five", () => {
  const classes = (names) => new Set(names.split(" ").map((name) => note(`${name}4`) % 12));
  for (const name of RACE_SONGS) {
    const used = new Set(score(SONGS[name]).flatMap((notes) => notes.map(({ pitch }) => pitch % 12)));
    assert.deepEqual(used, classes(MODES[name]), name);
    for (const pitch of classes("E G A B D")) assert.ok(used.has(pitch), name);
  }
});

test("each song has two tunes or more, grooves that fit its bar, and outlasts a lap", () => {
  for (const [name, song] of Object.entries(SONGS)) {
    assert.ok(new Set(song.sections.map(({ melody }) => melody).filter(Boolean)).size >= 2, name);
    const patterns = [song.fill, ...song.sections.map(({ groove }) => groove)].flatMap(Object.values);
    for (const pattern of patterns) assert.ok([1, stepsPerBar(song)].includes(pattern.length), pattern);
    assert.ok((score(song).length / 4 / song.beatsPerMinute) * 60 > 40, name);
  }
});

test("no two songs share a tempo, a leading voice or a bar of melody", () => {
  const parts = RACE_SONGS.map((name) => SONGS[name]).flatMap(({ beatsPerMinute, sections }) => [
    beatsPerMinute,
    sections.find(({ melody }) => melody).voice ?? "lead",
    ...new Set(sections.flatMap(({ melody }) => melody ?? []).filter((bar) => bar.split(" ").length > 2)),
  ]);
  assert.equal(new Set(parts).size, parts.length);
});
