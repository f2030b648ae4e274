/** The names behind the numbers in a draw list. `game_core/view/codes.py` says what each one takes. */

export const OPS = [
  "SOUND",
  "FILL",
  "LINE",
  "CIRCLE",
  "RING",
  "GLOW",
  "SLAB",
  "METER",
  "BURST",
  "STREAKS",
  "CONFETTI",
  "BACKDROP",
  "BAND",
  "DASHES",
  "RUNGS",
  "SPRITE",
  "ARCH",
  "GATE",
  "RUNNER",
  "GHOST",
  "LABEL",
  "WORD",
  "TEXT",
  "ROWS",
  "MAP",
  "BEAM",
  "THIN_BEAM",
];

export const COLOURS = [
  "INK",
  "PANEL",
  "TEXT",
  "DIM",
  "CYAN",
  "MAGENTA",
  "AMBER",
  "GREEN",
  "RED",
  "WHITE",
  "VIOLET",
  "BRONZE",
  "SILVER",
  "DUST",
  "FIRST_GHOST",
];

export const PAINTS = [
  "GROUND_LINE",
  "VERGE",
  "ROAD",
  "ROAD_BAR",
  "SPILL",
  "KERB",
  "KERB_LIGHT",
  "STRIPE",
  "RAIL",
  "GLASS",
  "WARNING",
];

export const SPRITES = [
  "LAMP",
  "SMALL_PROP",
  "TALL_PROP",
  "LANDMARK",
  "CHEVRON_1",
  "CHEVRON_2",
  "CHEVRON_3",
  "CHEVRON_4",
  "SHADOW",
  "ARROW",
  "ARROW_UP",
  "STAR",
  "MEDAL",
];

export const WORDS = ["TURBO", "GO", "FINISH", "SPEED_UNIT"];

export const THEMES = ["harbour", "dunes", "glacier", "shrine", "orbit", "foundry"];
