"""How one digit's pieces are shown: patches that lie on the road, and markers that stand on it.

At 1.5 seconds a patch is a few pixels deep, so each piece also has a marker with an outline of its own.
Patches narrow with the road by themselves, and so are laid out as on a road of full width.
"""

from collections.abc import Container
from typing import NamedTuple

from game_core.sim.course import LINES_PER_DIGIT, NARROW_EDGE, ROAD_EDGE, Course
from game_core.sim.pieces import BARRIER, ICE, NARROW, PAD, RAMP, SAND, Piece
from game_core.sim.runner import OUTER_LIMIT
from game_core.view.codes import Patch, Sprite
from game_core.view.track import LEAD_IN, STEP

RAMP_LENGTH = 0.2  # digits of slope before the lip
WARNING_LENGTH = 2.0  # digits of marked lane before a barrier: 1.25 s at top speed
PATCHES = {ICE: Patch.ICE, SAND: Patch.SAND, PAD: Patch.PAD, RAMP: Patch.RAMP}

# Offset units.
LANE_WIDTH = ROAD_EDGE * 2 / 3
BARRIER_HEIGHT = 46.0  # its artwork is then a lane wide
SIGN_HEIGHT = 50.0
SAND_HEIGHT = 36.0
ICE_HEIGHT = 66.0
NARROW_HEIGHT = 64.0
NARROW_OFFSET = NARROW_EDGE + 40


class Row(NamedTuple):
    """Markers that stand side by side. Those that are not solid fade as the patch under them gets large."""

    line: int
    solid: bool
    markers: list[float]  # as `Op.MARKERS` takes them


def patches(course: Course, digit: int) -> list[float]:
    """As `Op.PATCHES` takes them."""
    values: list[float] = []
    for piece in course.pieces_on.get(digit, ()):
        if piece.kind in PATCHES:
            half = LANE_WIDTH / 2 if piece.kind.has_lane else ROAD_EDGE
            start = piece.start - RAMP_LENGTH if piece.kind is RAMP else piece.start
            centre = piece.lane * LANE_WIDTH
            values += (PATCHES[piece.kind], centre - half, centre + half, _sample(start), _sample(piece.end))
    return values


def warnings(course: Course, digit: int, broken: Container[Piece]) -> list[float]:
    """The lane that leads to each standing barrier, for `Op.PATCHES` once the road is no longer narrowed."""
    values: list[float] = []
    for barrier in course.pieces_on.get(digit, ()):
        if barrier.kind is BARRIER and barrier not in broken:
            before = (*course.pieces_on.get(digit - 2, ()), *course.pieces_on.get(digit - 1, ()))
            # It leaves a pad or a ramp in plain view, and does not lie over another barrier's.
            ends = [p.end for p in before if p.lane == barrier.lane and p.kind in (PAD, RAMP, BARRIER)]
            start = max(0.0, barrier.start - WARNING_LENGTH, *ends)
            centre, half = course.lane_centre(barrier.lane, barrier.start), course.edge(barrier.start) / 3
            values += (Patch.WARNING, centre - half, centre + half, _sample(start), _sample(barrier.end))
    return values


def rows(course: Course, digit: int, broken: Container[Piece]) -> list[Row]:
    """Farthest first."""
    pieces = [piece for piece in course.pieces_on.get(digit, ()) if piece not in broken]
    start, centre = digit * LINES_PER_DIGIT, digit * LINES_PER_DIGIT + LINES_PER_DIGIT // 2
    found = (
        Row(centre, True, _solids(course, pieces)),
        Row(centre, False, _signs(course, pieces)),
        Row(start, False, _beginnings(course, pieces)),
    )
    return [row for row in found if row.markers]


def _sample(distance: float) -> float:
    return (distance * LINES_PER_DIGIT + LEAD_IN) / STEP


def _solids(course: Course, pieces: list[Piece]) -> list[float]:
    markers: list[float] = []
    for piece in pieces:
        if piece.kind is BARRIER:
            markers += _in_lane(course, piece, Sprite.BARRIER, BARRIER_HEIGHT)
            markers += _over_verge(course.edges[piece.digit], piece.lane) if piece.lane else ()
        elif piece.kind is NARROW:
            markers += (Sprite.NARROW, -NARROW_OFFSET, 0, NARROW_HEIGHT)
            markers += (Sprite.NARROW, NARROW_OFFSET, 0, -NARROW_HEIGHT)
    return markers


def _over_verge(edge: float, side: int) -> list[float]:
    """An outer lane's barrier goes on, in smaller panels, as far as a runner can stray."""
    panels = round((OUTER_LIMIT - edge) / (OUTER_LIMIT - ROAD_EDGE))
    width = (OUTER_LIMIT - edge) / panels
    height = BARRIER_HEIGHT * width / LANE_WIDTH
    offsets = (side * (edge + width * (panel + 0.5)) for panel in range(panels))
    return [value for offset in offsets for value in (Sprite.BARRIER, offset, 0, height)]


def _signs(course: Course, pieces: list[Piece]) -> list[float]:
    """Those that share a lane stand on one another, and on its barrier."""
    rises = {piece.lane: BARRIER_HEIGHT for piece in pieces if piece.kind is BARRIER}
    markers: list[float] = []
    for kind, sprite in ((RAMP, Sprite.RAMP), (PAD, Sprite.PAD)):
        for piece in pieces:
            if piece.kind is kind:
                rise = rises.get(piece.lane, 0.0)
                markers += _in_lane(course, piece, sprite, SIGN_HEIGHT, rise)
                rises[piece.lane] = rise + SIGN_HEIGHT
    return markers


def _beginnings(course: Course, pieces: list[Piece]) -> list[float]:
    """Sand and ice are marked where they begin. Ice is marked at the kerbs."""
    markers: list[float] = []
    for piece in pieces:
        if piece.kind is SAND and _begins(course, piece):
            markers += _in_lane(course, piece, Sprite.SAND, SAND_HEIGHT)
        elif piece.kind is ICE and _begins(course, piece):
            beside = course.edge(piece.start) + ICE_HEIGHT / 2
            markers += (Sprite.ICE, -beside, 0, ICE_HEIGHT, Sprite.ICE, beside, 0, ICE_HEIGHT)
    return markers


def _begins(course: Course, piece: Piece) -> bool:
    digit, kind, lane = piece
    return Piece(digit - 1, kind, lane) not in course.pieces_on.get(digit - 1, ())


def _in_lane(course: Course, piece: Piece, sprite: int, height: float, rise: float = 0.0) -> list[float]:
    distance = (piece.start + piece.end) / 2 if piece.kind is PAD else piece.start
    width = course.edge(distance) / ROAD_EDGE
    return [sprite, course.lane_centre(piece.lane, distance), rise * width, height * width]
