// Written by `npm run generate`. Change the Python, and run it again.

export const OPS = /** @type {const} */ ({
  "SOUND": 3,
  "FILL": 2,
  "LINE": 7,
  "CIRCLE": 5,
  "RING": 7,
  "GLOW": 6,
  "SLAB": 6,
  "METER": 7,
  "BURST": 6,
  "STREAKS": 5,
  "CONFETTI": 3,
  "BACKDROP": 7,
  "BAND": 8,
  "BAND_PAIR": 8,
  "DASHES": 7,
  "GRAIN": 5,
  "SPRITE": 5,
  "PROPS": null,
  "TUNNEL": null,
  "GATE": 6,
  "RUNNER": 10,
  "GHOST": 7,
  "LABEL": 5,
  "WORD": 8,
  "CLIP": 4,
  "UNCLIP": 0,
  "TEXT": null,
  "ROWS": null,
  "WIDTHS": null,
  "PATCHES": null,
  "MARKERS": null,
  "MAP": null,
  "BEAM": null,
  "THIN_BEAM": null,
  "STRETCHED": 6,
  "RAY": 8,
  "OVAL": 8,
  "SHIP": null,
  "NEXT_VIEW": 0
});

export const END = Infinity;

export const Cue = /** @type {const} */ ({
  "SONG": 100,
  "HUSH": 0,
  "WIND": 1,
  "TURBO": 2,
  "STEP": 3,
  "CATCH": 4,
  "EDGE": 5,
  "STUMBLE": 6,
  "COUNT": 7,
  "GO": 8,
  "SPLIT": 9,
  "FINISH": 10,
  "RECORD": 11,
  "MEDAL": 12,
  "LOCK": 13,
  "LAPSE": 14,
  "FIRE": 15,
  "HIT": 16,
  "DESTROYED": 17,
  "LANDED": 18,
  "PAD": 19,
  "CRASH": 20,
  "SHATTER": 21,
  "TAKE_OFF": 22,
  "TOUCH_DOWN": 23,
  "SAND_STEP": 24,
  "ICE_STEP": 25,
  "NARROWS": 26,
  "PASS": 27,
  "TROPHY": 28,
  "SHIP_COMES": 29,
  "MARK": 30,
  "STRIKE": 31,
  "STRUCK": 32,
  "HATCHES": 33,
  "HATCH_COUNT": 34,
  "SHIELDED": 35,
  "SHUT_OUT": 36,
  "SHIP_DESTROYED": 37,
  "BEND_AHEAD": 38,
  "BARRIER_AHEAD": 39,
  "SAND_AHEAD": 40,
  "STRIKE_AHEAD": 41,
  "ICE_AHEAD": 42,
  "NARROW_AHEAD": 43
});

export const COLOURS = /** @type {const} */ ([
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
  "TRAIL",
  "INNER_LASER",
  "MIDDLE_LASER",
  "OUTER_LASER",
  "FIRST_GHOST"
]);

export const PAINTS = /** @type {const} */ ([
  "GROUND_BAR",
  "VERGE",
  "ROAD",
  "ROAD_BAR",
  "KERB",
  "KERB_LIGHT",
  "STRIPE",
  "RAIL",
  "SHADE",
  "WARNING",
  "GUIDE",
  "MARK",
  "GRAIN",
  "LANE",
  "LANE_EDGE",
  "DANGER",
  "DANGER_EDGE",
  "SHELTER"
]);

export const PATCHES = /** @type {const} */ ([
  "ICE",
  "SAND",
  "PAD",
  "RAMP",
  "WARNING"
]);

export const Move = /** @type {const} */ ({
  "NONE": 0,
  "CROUCH": 1,
  "CHEER": 2,
  "DASH": 3,
  "TRIP": 4,
  "VAULT": 5,
  "WADE": 6,
  "SKID": 7,
  "BALANCE": 8
});

export const MAP_MARKS = /** @type {const} */ ([
  {
    "name": "gunship",
    "colour": "#ff8a2a",
    "path": "M0 -0.9L0.35 -0.3L0.9 -0.2L1.2 -0.6L1.2 0.7L0.5 0.35L0 0.8L-0.5 0.35L-1.2 0.7L-1.2 -0.6L-0.9 -0.2L-0.35 -0.3Z"
  },
  {
    "name": "ramp",
    "colour": "#ffe14a",
    "path": "M0 -1L1.1 0.8L-1.1 0.8Z"
  },
  {
    "name": "barrier",
    "colour": "#ff4a4a",
    "path": "M0 -0.4L0.6 -1L1 -0.6L0.4 0L1 0.6L0.6 1L0 0.4L-0.6 1L-1 0.6L-0.4 0L-1 -0.6L-0.6 -1Z"
  },
  {
    "name": "pad",
    "colour": "#4dff88",
    "path": "M0 -1L1 0L1 0.9L0 0L-1 0.9L-1 0Z"
  },
  {
    "name": "ice",
    "colour": "#c8f4ff",
    "path": "M0 -1.2L0.35 -0.35L1.2 0L0.35 0.35L0 1.2L-0.35 0.35L-1.2 0L-0.35 -0.35Z"
  },
  {
    "name": "sand",
    "colour": "#e0a060",
    "path": "M0 -0.6L0.55 -0.45L0.95 0L1.1 0.6L-1.1 0.6L-0.95 0L-0.55 -0.45Z"
  },
  {
    "name": "narrow",
    "colour": "#b995ff",
    "path": "M0.9 -0.9L0.25 0L0.9 0.9L-0.9 0.9L-0.25 0L-0.9 -0.9Z"
  }
]);

export const MARK_RADIUS = 0.045;

export const SPRITES = /** @type {const} */ ([
  "CHEVRON_1",
  "CHEVRON_2",
  "CHEVRON_3",
  "CHEVRON_4",
  "SHADOW",
  "ARROW",
  "ARROW_UP",
  "STAR",
  "BRONZE",
  "SILVER",
  "GOLD",
  "ACE",
  "MAP_DOT",
  "GAUGE",
  "SCOUT",
  "WEAVER",
  "CARRIER",
  "OPEN_SCOUT",
  "OPEN_WEAVER",
  "OPEN_CARRIER",
  "LOCKED_SCOUT",
  "LOCKED_WEAVER",
  "LOCKED_CARRIER",
  "LOCK_GAUGE",
  "SIGHT",
  "SIGHT_FULL",
  "LOCK",
  "WARNING",
  "PIP",
  "EMPTY_PIP",
  "BOOST",
  "DUST",
  "SIGHT_ON",
  "PAD",
  "BARRIER",
  "RAMP",
  "SAND",
  "ICE",
  "NARROW",
  "PLANK",
  "SAND_SPRAY",
  "ICE_SPRAY",
  "OPEN_BARRIER",
  "POINT",
  "HATCH",
  "SCAR",
  "FLAME",
  "FIREBALL",
  "SMOKE",
  "DEBRIS",
  "SHIELD",
  "SHELTER",
  "CROSS",
  "DODGE",
  "DRAG",
  "BLOCKED",
  "POINT_LOCK"
]);

export const HULLS = /** @type {const} */ ([
  "PICKET",
  "BULWARK",
  "SKIMMER",
  "SHUTTER",
  "FLAGSHIP"
]);

export const WORDS = /** @type {const} */ ([
  "TURBO",
  "GO",
  "FINISH",
  "SPEED_UNIT",
  "FIRE",
  "SLOWED",
  "STAGE",
  "GENTLER",
  "HARDER",
  "HARBOUR",
  "DUNES",
  "GLACIER",
  "SHRINE",
  "ORBIT",
  "FOUNDRY"
]);

export const SKIES = /** @type {const} */ ({
  "harbour": [
    "#070a2a",
    "#35197a",
    "#f0569b"
  ],
  "dunes": [
    "#0f3a9a",
    "#2a78cc",
    "#e8cfa0"
  ],
  "glacier": [
    "#0a2470",
    "#1f62b8",
    "#a8d0ea"
  ],
  "shrine": [
    "#231c66",
    "#8a4a9e",
    "#ffb89a"
  ],
  "orbit": [
    "#02030f",
    "#070a26",
    "#27388c"
  ],
  "foundry": [
    "#0d0612",
    "#4d1024",
    "#ff5e2e"
  ]
});

export const THEMES = /** @type {const} */ ([
  "harbour",
  "dunes",
  "glacier",
  "shrine",
  "orbit",
  "foundry"
]);

export const BUTTON_BITS = /** @type {const} */ ({
  "left": 1,
  "right": 2,
  "accelerate": 4,
  "fire": 8
});

export const MODES = /** @type {const} */ ([
  "time-attack",
  "laser-run"
]);

export const TIME_ATTACK = "time-attack";

export const LASER_RUN = "laser-run";

export const DIFFICULTIES = /** @type {const} */ ([
  "easy",
  "medium",
  "hard",
  "expert"
]);

export const PIECE_FILTERS = /** @type {const} */ ([
  "pad",
  "barrier",
  "ramp",
  "sand",
  "ice",
  "narrow",
  "drones",
  "gunships",
  "plain"
]);

export const MEDALS = /** @type {const} */ ([
  "bronze",
  "silver",
  "gold",
  "ace"
]);

export const PRIX_PLAYER = "player";

export const LOOK_CHOICES = /** @type {const} */ ({
  "build": [
    "lean",
    "slight",
    "curved",
    "broad"
  ],
  "skin": [
    "porcelain",
    "sand",
    "honey",
    "copper",
    "chestnut",
    "ebony"
  ],
  "hair": [
    "ponytail",
    "short",
    "curls",
    "bob",
    "bun",
    "braids",
    "shaved"
  ],
  "hair_colour": [
    "black",
    "brown",
    "auburn",
    "blond",
    "silver",
    "pink",
    "cyan"
  ],
  "top": [
    "white",
    "black",
    "red",
    "orange",
    "yellow",
    "green",
    "cyan",
    "blue",
    "violet",
    "pink"
  ],
  "shorts": [
    "white",
    "black",
    "red",
    "orange",
    "yellow",
    "green",
    "cyan",
    "blue",
    "violet",
    "pink"
  ],
  "trim": [
    "white",
    "black",
    "red",
    "orange",
    "yellow",
    "green",
    "cyan",
    "blue",
    "violet",
    "pink"
  ],
  "trail": [
    "comet",
    "ember",
    "arrows",
    "bubbles",
    "stars",
    "prism"
  ],
  "laser": [
    "neon",
    "emerald",
    "glacier",
    "flame",
    "sun",
    "spectrum"
  ]
});

export const DEFAULT_LOOK = /** @type {const} */ ({
  "build": "lean",
  "skin": "honey",
  "hair": "ponytail",
  "hair_colour": "auburn",
  "top": "white",
  "shorts": "blue",
  "trim": "pink",
  "trail": "comet",
  "laser": "neon"
});

export const LAB_RULES = /** @type {const} */ ([
  "plain",
  "near-gain"
]);

export const FULL_COUNT = 3;

export const MAX_LOCKS = 8;

export const EDITOR_TOOLS = /** @type {const} */ ({
  "p": "pad",
  "x": "barrier",
  "j": "ramp",
  "s": "sand",
  "i": "ice",
  "n": "narrow",
  "d": "scouts",
  "w": "weavers",
  "h": "carrier",
  "g": "picket",
  "k": "bulwark",
  "v": "skimmer",
  "z": "shutter",
  "q": "flagship",
  "e": "eraser"
});

export const SHIP_LETTERS = /** @type {const} */ ({
  "picket": "g",
  "bulwark": "k",
  "skimmer": "v",
  "shutter": "z",
  "flagship": "q"
});

export const MAX_DIGITS = 256;

export const MAX_FILE_BYTES = 4000000;

export const DRIVER_LIMITS = /** @type {const} */ ({
  "ticks": 36000,
  "printed": 500000,
  "detail": 300,
  "patience": 3,
  "grace": 2
});

export const RECORD_KEYS = /** @type {const} */ ({
  "best": "players/{player}/best/{mode}/{rules}/{course}",
  "server_bests": "players/{player}/server-bests",
  "attempts": "players/{player}/attempts/{mode}/{rules}/{course}",
  "outbox": "players/{player}/outbox/{lap}",
  "flagged_outbox": "players/{player}/flagged-outbox/{lap}",
  "wardrobe": "players/{player}/wardrobe",
  "last_course": "players/{player}/last-course",
  "ceremonies": "players/{player}/ceremonies/{mode}",
  "grand_prix": "players/{player}/grand-prix/{mode}/{cup}",
  "journey": "players/{player}/journey/{journey}",
  "late_lap": "players/{player}/late-lap/{event}",
  "lessons": "players/{player}/lessons",
  "assisted_best": "players/{player}/assisted-best/{mode}/{rules}/{course}",
  "assisted_attempts": "players/{player}/assisted-attempts/{mode}/{rules}/{course}",
  "assisted_journey": "players/{player}/assisted-journey/{journey}",
  "settings": "settings",
  "draft": "draft.{draft}",
  "driver": "driver.{driver}",
  "player": "player",
  "copied_section": "copied-section",
  "carried": "carried/{origin}",
  "asked_to_persist": "asked-to-persist",
  "versus": "versus"
});

export const PLAYERS_KEY = "players/{player}/";

export const OWNERLESS_KEYS = /** @type {const} */ ({
  "best/": false,
  "outbox/": true
});

export const MAX_SAVE_BYTES = 20000000;

export const MOST_EVENT_COURSES = 10;

export const MAX_PLAYLIST = 10;

export const SEATS = 16;

export const KNOCKOUT_SEATS = 64;

export const MOST_GHOSTS = 10;
