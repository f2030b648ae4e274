"""Places the drones, where the course's letters say, or else from its digits.

The racing line enters a bend on the inside and lets the slide carry it out. Each formation waits on the
other side of the road from that line, so every bend asks: the line, or the locks? A formation depends
only on the digits around it, so editing one corner leaves the drones elsewhere where they were.
"""

from functools import lru_cache

from game_core.sim.course import ROAD_EDGE, Course, lane_at
from game_core.sim.drones import BARRIER_TARGET, CARRIER, SCOUT, UNITS_PER_DIGIT, WEAVER, Drone, DroneKind
from game_core.sim.pieces import BARRIER, HEAVY, SCOUTS, SHIP_KINDS, WEAVERS
from game_core.sim.sight import SIGHT_Y, enters_sight

# Each member is (kind, digits behind the leader, offset away from the racing line).
Formation = tuple[tuple[DroneKind, float, float], ...]

TRAIL: Formation = ((SCOUT, 0.0, 0), (SCOUT, 0.2, 0), (SCOUT, 0.4, 0), (SCOUT, 0.6, 0))
SLANT: Formation = ((SCOUT, 0.0, -30), (SCOUT, 0.2, -10), (SCOUT, 0.4, 10), (SCOUT, 0.6, 30))
WEDGE: Formation = ((SCOUT, 0.0, 0), (SCOUT, 0.2, -20), (SCOUT, 0.2, 20))
SNAKE: Formation = ((WEAVER, 0.0, 0), (WEAVER, 0.2, 0), (WEAVER, 0.4, 0), (WEAVER, 0.6, 0))
CONVOY: Formation = ((SCOUT, 0.0, -10), (CARRIER, 0.3, 20))
FORMATIONS = (TRAIL, CONVOY, SLANT, WEDGE, SNAKE)
ESCORT: Formation = ((SCOUT, 0.0, 0), (CARRIER, 0.3, 0))
PLACED = {SCOUTS: TRAIL, WEAVERS: SNAKE, HEAVY: ESCORT}  # four locks each, so any two fill a volley

# Places along the road are where the runner is when the sight reaches the leader.
FIRST_PLACE = 0.15  # digits; the opening trail is dead ahead, so a first lap locks something by itself
SPACING = 1.75  # digits between formations: about a second, time to see one and steer for it
RUN_IN = 1.25  # digits before the finish with no new formation, as its volley would land too late
FIGHT_DIGITS = 14  # after a gunship's letter with no new formation, which would take the ship's locks
LANE = 60.0  # offset of a formation from the centre
PLACED_LANE = 85.0  # the middle of an outer lane
SHARP_LANE = 30.0  # the same before a sharp bend, where further out would be a trap and not a choice
SHARP_BEND = 2.5  # curvature
LOOK = (0.5, 1.0, 1.5)  # digits before and after a formation at which the bend is sampled


@lru_cache(maxsize=8)
def place_drones(text: str) -> tuple[Drone, ...]:
    """All that can be locked on a course, in the order in which the sight reaches it."""
    course = Course(text)
    drones = _placed(course) or _automatic(course)
    if course.pieces:
        drones = sorted(drones + _barriers(course), key=enters_sight)
    return tuple(Drone(number, *drone[1:]) for number, drone in enumerate(drones))


def _placed(course: Course) -> list[Drone]:
    """The author's drones are locked by running their digit in their lane."""
    drones = []
    for piece in course.pieces:
        if formation := PLACED.get(piece.kind):
            drones += _members(course, formation, piece.digit + FIRST_PLACE, piece.lane, PLACED_LANE)
    return drones


def _barriers(course: Course) -> list[Drone]:
    return [
        Drone(0, BARRIER_TARGET, piece.start, course.lane_centre(piece.lane, piece.start), piece)
        for piece in course.pieces
        if piece.kind is BARRIER
    ]


def _automatic(course: Course) -> list[Drone]:
    drones = _clear_of_pieces(course, TRAIL, FIRST_PLACE, side=1, lane=0.0)
    number, side = 1, 1
    while (place := FIRST_PLACE + number * SPACING) <= course.length - RUN_IN:
        ahead = _bend_around(course, place, 1)
        side = _side_off_the_line(ahead, _bend_around(course, place, -1)) or -side
        # Stepping on by two or more in five never gives the same formation twice running.
        choice = 2 * number + course.bends[int(place)] % 2
        lane = SHARP_LANE if abs(ahead) >= SHARP_BEND else LANE
        if not any(
            piece.kind in SHIP_KINDS and 0 <= place - piece.digit < FIGHT_DIGITS for piece in course.pieces
        ):
            drones += _clear_of_pieces(course, FORMATIONS[choice % len(FORMATIONS)], place, side, lane)
        number += 1
    return drones


def _clear_of_pieces(
    course: Course, formation: Formation, place: float, side: int, lane: float
) -> list[Drone]:
    """The formation on its own side, or else on the other, or else nowhere."""
    for tried in (side, -side):
        members = _members(course, formation, place, tried, lane)
        if not (course.pieces and any(_is_over_a_piece(course, drone, place) for drone in members)):
            return members
    return []


def _is_over_a_piece(course: Course, drone: Drone, place: float) -> bool:
    """Whether its lane has a piece, between where its formation is first locked and where it stands."""
    edge, sway = course.edge(drone.distance), drone.kind.sway
    left, right = lane_at(drone.lane - sway, edge), lane_at(drone.lane + sway, edge)
    return any(
        piece.kind.has_lane and left <= piece.lane <= right
        for digit in range(int(place), int(drone.distance) + 1)
        for piece in course.pieces_on.get(digit, ())
    )


def _bend_around(course: Course, place: float, direction: int) -> float:
    """The mean curvature just after (1) or just before (-1) a formation."""
    near, middle, far = (course.curvature(place + direction * digits) for digits in LOOK)
    return (near + middle + far) / 3  # not sum(), which rounds differently from Python 3.12 on


def _side_off_the_line(ahead: float, behind: float) -> int:
    """The outside going into a bend and the inside coming out of one; 0 on a straight."""
    line = ahead - 1.25 * behind  # in a steady bend the line has already slid to the outside
    return (line < 0) - (line > 0)


def _members(course: Course, formation: Formation, place: float, side: int, lane: float) -> list[Drone]:
    """They close in with a narrow road. `place_drones` gives them their ids."""
    drones = []
    for kind, behind, across in formation:
        distance = place + behind + SIGHT_Y / UNITS_PER_DIGIT
        width = min(course.edge(place + behind), course.edge(distance)) / ROAD_EDGE
        drones.append(Drone(0, kind, distance, side * (lane + across) * width))
    return drones
