"""The numbers that Python and the painter agree on. `web/js/painter/codes.js` lists the same names.

Lengths are CSS pixels, and alpha runs from 0 to 1. A `scale` is pixels for one unit of road offset.
"""


class Op:
    """A command is its opcode, the count of its arguments, then the arguments noted here."""

    SOUND = 0  # cue, a, b
    FILL = 1  # colour, alpha
    LINE = 2  # x0, y0, x1, y1, width, colour, alpha
    CIRCLE = 3  # x, y, radius, colour, alpha
    RING = 4  # x, y, radius, width, colour, alpha, share of a full turn
    GLOW = 5  # x, y, radius across, radius down, colour, alpha
    SLAB = 6  # x, y, width, height, colour, alpha
    METER = 7  # x, y, width, height, cells (0 for one smooth bar), share filled, colour
    BURST = 8  # x, y, radius, age from 0 to 1, colour, seed
    STREAKS = 9  # x, y, phase, alpha, colour
    CONFETTI = 10  # seconds, alpha, colour
    BACKDROP = 11  # theme, horizon at rest, horizon, swing
    BAND = 12  # paint, alpha, offset, height, other offset, other height, first row, last row
    DASHES = 13  # paint, inner offset, outer offset, first row, rows long, rows apart, last row
    RUNGS = 14  # paint, first row, rows apart, last row
    SPRITE = 15  # sprite, x, y, height (negative to mirror), alpha
    ARCH = 16  # x, y, scale, alpha
    GATE = 17  # x, y, scale, alpha, start lights lit (or -1 for the finish), depth of the chequered line
    RUNNER = 18  # x, y, height, phase, effort, lean, crouch, stumble, cheer, turbo
    GHOST = 19  # label, x, y, height, phase, alpha
    LABEL = 20  # label, x, y, size, alpha
    WORD = 21  # word, x, y, size, zoom, anchor, colour, alpha
    CLIP = 22  # x, y, width, height
    UNCLIP = 23
    # These end in a list.
    TEXT = 24  # x, y, size, zoom, anchor, colour, alpha, then character codes
    ROWS = 25  # x, y and scale of each cross-section of the road, nearest first
    MAP = 26  # identity, x, y, size, then points in a unit square
    BEAM = 27  # colour, width, alpha, blend, then points from tail to head
    THIN_BEAM = 28  # as BEAM


class Colour:
    INK = 0
    PANEL = 1
    TEXT = 2
    DIM = 3
    CYAN = 4
    MAGENTA = 5
    AMBER = 6
    GREEN = 7
    RED = 8
    WHITE = 9
    VIOLET = 10
    BRONZE = 11
    SILVER = 12
    FIRST_GHOST = 13  # one for each of GHOST_COLOURS, picked by a ghost's label


GHOST_COLOURS = 16


class Paint:
    """Fills that take their colour from the theme and fade into its fog."""

    GROUND_LINE = 0
    VERGE = 1
    ROAD = 2
    ROAD_BAR = 3
    SPILL = 4
    KERB = 5
    KERB_LIGHT = 6
    STRIPE = 7
    RAIL = 8
    GLASS = 9
    WARNING = 10
    GUIDE = 11
    MARK = 12
    STRIP_LIGHT = 13


class Sprite:
    LAMP = 0
    SMALL_PROP = 1  # the theme decides what these three are
    TALL_PROP = 2
    LANDMARK = 3
    CHEVRON_1 = 4  # a board with this many arrows
    CHEVRON_2 = 5
    CHEVRON_3 = 6
    CHEVRON_4 = 7
    SHADOW = 8
    ARROW = 9
    ARROW_UP = 10
    STAR = 11
    BRONZE = 12  # the medals, in order
    SILVER = 13
    GOLD = 14
    ACE = 15
    MAP_DOT = 16
    GAUGE = 17
    SCOUT = 18
    WEAVER = 19
    CARRIER = 20
    OPEN_SCOUT = 21
    OPEN_WEAVER = 22
    OPEN_CARRIER = 23
    LOCKED_SCOUT = 24
    LOCKED_WEAVER = 25
    LOCKED_CARRIER = 26
    LOCK_GAUGE = 27
    SIGHT = 28
    SIGHT_FULL = 29
    LOCK = 30
    WARNING = 31
    PIP = 32
    EMPTY_PIP = 33
    BOOST = 34
    DUST = 35


class Word:
    TURBO = 0
    GO = 1
    FINISH = 2
    SPEED_UNIT = 3


# Which part of a text stands at its x.
LEFT_END = 0.0
MIDDLE = 0.5
RIGHT_END = 1.0
