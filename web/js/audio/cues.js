// The numbers by which Python asks for a sound. game_core/client/sounds.py says what comes with each.

export const Cue = {
  HUSH: 0,
  WIND: 1,
  TURBO: 2,
  STEP: 3,
  CATCH: 4,
  EDGE: 5,
  STUMBLE: 6,
  COUNT: 7,
  GO: 8,
  SPLIT: 9,
  FINISH: 10,
  RECORD: 11,
  MEDAL: 12,
  LOCK: 13,
  LAPSE: 14,
  FIRE: 15,
  HIT: 16,
  DESTROYED: 17,
  LANDED: 18,
};
