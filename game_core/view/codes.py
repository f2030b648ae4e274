"""The numbers in a draw list. `npm run generate` writes JavaScript's copy of them.

Lengths are CSS pixels, and alpha runs from 0 to 1. A `scale` is pixels for one unit of road offset.
"""

ARGUMENTS: list[list[str]] = []  # the names of each command's arguments, by opcode
END = float("inf")  # closes a list


def _opcode(arguments: str) -> int:
    ARGUMENTS.append(arguments.split())
    return len(ARGUMENTS) - 1


class Op:
    """A command is its opcode, then its arguments. One with a star is a list, and `END` follows it."""

    SOUND = _opcode("cue a b")
    FILL = _opcode("colour alpha")
    LINE = _opcode("x0 y0 x1 y1 width colour alpha")
    CIRCLE = _opcode("x y radius colour alpha")
    RING = _opcode("x y radius width colour alpha share_of_a_turn")
    GLOW = _opcode("x y radius_across radius_down colour alpha")
    SLAB = _opcode("x y width height colour alpha")
    METER = _opcode("x y width height cells share_filled colour")  # 0 cells is one smooth bar
    BURST = _opcode("x y radius age colour seed")  # age runs from 0 to 1
    STREAKS = _opcode("x y phase alpha colour")
    CONFETTI = _opcode("seconds alpha colour")
    BACKDROP = _opcode("theme rest_horizon horizon swing skyline next_theme share_of_next")
    BAND = _opcode("paint alpha offset height other_offset other_height first_row last_row")
    BAND_PAIR = _opcode("paint alpha offset height other_offset other_height first_row last_row")  # mirrored
    DASHES = _opcode("paint inner_offset outer_offset first_row rows_long rows_apart last_row")
    GRAIN = _opcode("paint first_sample last_row inner_offset smear")
    SPRITE = _opcode("sprite x y height alpha")  # a negative height mirrors it
    PROPS = _opcode("x y scale alpha smear theme *props")  # prop, offset, height: in offset units
    TUNNEL = _opcode("theme alpha smear *sections")  # x, y and scale of each, farthest first
    GATE = _opcode("x y scale alpha lights_lit line_depth")  # -1 lights for the finish
    RUNNER = _opcode("x y height phase effort lean stumble turbo move amount")
    GHOST = _opcode("label x y height phase alpha vaulting")
    LABEL = _opcode("label x y size alpha")
    WORD = _opcode("word x y size zoom anchor colour alpha")
    CLIP = _opcode("x y width height")
    UNCLIP = _opcode("")
    TEXT = _opcode("x y size zoom anchor colour alpha *character_codes")
    ROWS = _opcode("*rows")  # x, y and scale of each cross-section of the road, nearest first
    WIDTHS = _opcode("*shares")  # narrows what is swept along each row from here on; none for full width
    PATCHES = _opcode("first_sample fine_rows samples_a_far_row *patches")  # patch, left, right, start, end
    MARKERS = _opcode("x y scale stretch alpha *markers")  # sprite, offset, rise, height: in offset units
    MAP = _opcode("identity x y size point_count *points_then_marks")  # x, y; then mark, x, y
    BEAM = _opcode("colour width alpha blend *points")  # from tail to head
    THIN_BEAM = _opcode("colour width alpha blend *points")
    STRETCHED = _opcode("sprite x y height stretch alpha")  # a sprite, drawn so many times taller
    RAY = _opcode("x0 y0 width0 x1 y1 width1 colour alpha")  # added light
    OVAL = _opcode("x y radius_across radius_down width colour alpha share_of_a_turn")  # about its bottom
    SHIP = _opcode(
        "hull x y zoom alpha broken width height point_size *points"
    )  # sprite, x, y: in hull units
    NEXT_VIEW = _opcode("")  # what follows is for the second half of a split screen


class Cue:
    """Sounds, and the two numbers that come with each. A side runs from -1 (left kerb) to 1 (right)."""

    SONG = 100  # the theme whose song is to play, 1 if the gunship's plays instead
    HUSH = 0
    WIND = 1  # share of top speed, 1 if off the road
    TURBO = 2  # share of top speed (0 while turbo is off), side
    STEP = 3  # share of top speed, 1 if off the road
    CATCH = 4
    EDGE = 5  # -, side
    STUMBLE = 6  # -, side
    COUNT = 7
    GO = 8
    SPLIT = 9  # gap in ms, positive if behind
    FINISH = 10
    RECORD = 11
    MEDAL = 12  # 0 (bronze) to 3 (ace)
    LOCK = 13  # locks held, side
    LAPSE = 14  # locks still held, side
    FIRE = 15  # size of the volley, side
    HIT = 16  # place in the volley, side
    DESTROYED = 17  # the drone's armour, side
    LANDED = 18  # size of the volley, side
    PAD = 19  # -, side
    CRASH = 20  # -, side
    SHATTER = 21  # -, side: a barrier is shot away
    TAKE_OFF = 22  # seconds in the air
    TOUCH_DOWN = 23
    SAND_STEP = 24  # share of top speed
    ICE_STEP = 25  # how hard the runner is skidding, from 0 to 1; side
    NARROWS = 26
    PASS = 27  # the medal runner that was passed, from 0 (bronze)
    TROPHY = 28  # 0 (bronze) to 3 (ace)
    SHIP_COMES = 29
    MARK = 30  # the runner's lane
    STRIKE = 31  # the runner's lane, which it missed
    STRUCK = 32  # the runner's lane
    HATCHES = 33  # 1 as they open, 0 as they shut
    HATCH_COUNT = 34  # beats until the moment to fire
    SHIELDED = 35  # place in the volley, side
    SHUT_OUT = 36  # place in the volley, side
    SHIP_DESTROYED = 37
    BEND_AHEAD = 38  # its sharpness from 1 to 4, the side that it turns to
    BARRIER_AHEAD = 39  # this and the next two: the side of the way out, or 0 if there is none
    SAND_AHEAD = 40
    STRIKE_AHEAD = 41
    ICE_AHEAD = 42
    NARROW_AHEAD = 43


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
    TRAIL = 13  # these four follow the runner's look
    INNER_LASER = 14
    MIDDLE_LASER = 15
    OUTER_LASER = 16
    FIRST_GHOST = 17  # one for each of GHOST_COLOURS, picked by a ghost's label


GHOST_COLOURS = 16


class Paint:
    """Fills that take their colour from the theme and fade into its fog."""

    GROUND_BAR = 0
    VERGE = 1
    ROAD = 2
    ROAD_BAR = 3
    KERB = 4
    KERB_LIGHT = 5
    STRIPE = 6
    RAIL = 7
    SHADE = 8
    WARNING = 9
    GUIDE = 10
    MARK = 11
    GRAIN = 12
    LANE = 13
    LANE_EDGE = 14
    DANGER = 15
    DANGER_EDGE = 16
    SHELTER = 17


class Patch:
    """What lies on the road, in the order that it is painted."""

    ICE = 0
    SAND = 1
    PAD = 2
    RAMP = 3
    WARNING = 4  # the lane that leads to a barrier


class Move:
    """What a runner's body does besides sprinting."""

    NONE = 0
    CROUCH = 1
    CHEER = 2
    DASH = 3
    TRIP = 4
    VAULT = 5
    WADE = 6
    SKID = 7
    BALANCE = 8


class Prop:
    """What stands by the road. Each theme has artwork of its own for these."""

    EDGE = 0  # low, and close together along the verge
    POST = 1
    SMALL = 2
    TALL = 3
    LARGE = 4
    LANDMARK = 5
    MONUMENT = 6  # a second landmark
    SPAN = 7  # over the road
    PORTAL = 8  # round a tunnel's mouth


class Sprite:
    CHEVRON_1 = 0  # a board with this many arrows
    CHEVRON_2 = 1
    CHEVRON_3 = 2
    CHEVRON_4 = 3
    SHADOW = 4
    ARROW = 5
    ARROW_UP = 6
    STAR = 7
    BRONZE = 8  # the medals, in order
    SILVER = 9
    GOLD = 10
    ACE = 11
    MAP_DOT = 12
    GAUGE = 13
    SCOUT = 14
    WEAVER = 15
    CARRIER = 16
    OPEN_SCOUT = 17
    OPEN_WEAVER = 18
    OPEN_CARRIER = 19
    LOCKED_SCOUT = 20
    LOCKED_WEAVER = 21
    LOCKED_CARRIER = 22
    LOCK_GAUGE = 23
    SIGHT = 24
    SIGHT_FULL = 25
    LOCK = 26
    WARNING = 27
    PIP = 28
    EMPTY_PIP = 29
    BOOST = 30
    DUST = 31
    SIGHT_ON = 32
    PAD = 33
    BARRIER = 34
    RAMP = 35
    SAND = 36
    ICE = 37
    NARROW = 38
    PLANK = 39
    SAND_SPRAY = 40
    ICE_SPRAY = 41
    OPEN_BARRIER = 42  # the mark on one that can be locked
    POINT = 43  # a gunship's lock point: open, shut and broken off
    HATCH = 44
    SCAR = 45
    FLAME = 46
    FIREBALL = 47
    SMOKE = 48
    DEBRIS = 49
    SHIELD = 50
    SHELTER = 51  # the place to fire from, behind the shield
    CROSS = 52  # on a marked lane
    DODGE = 53
    DRAG = 54  # on the tether
    BLOCKED = 55
    POINT_LOCK = 56


class Hull:
    PICKET = 0
    BULWARK = 1
    SKIMMER = 2
    SHUTTER = 3
    FLAGSHIP = 4


class Word:
    TURBO = 0
    GO = 1
    FINISH = 2
    SPEED_UNIT = 3
    FIRE = 4
    SLOWED = 5
    STAGE = 6
    GENTLER = 7
    HARDER = 8
    HARBOUR = 9  # the places, in the order of SCENERIES
    DUNES = 10
    GLACIER = 11
    SHRINE = 12
    ORBIT = 13
    FOUNDRY = 14


# Which part of a text stands at its x.
LEFT_END = 0.0
MIDDLE = 0.5
RIGHT_END = 1.0
