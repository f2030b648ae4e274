"""The marks that stand for pieces on every map: the HUD's, the menus' and a link preview's."""

from typing import NamedTuple

from game_core.formats.outline import POINTS_PER_DIGIT
from game_core.sim.course import Course
from game_core.sim.pieces import SHIP_KINDS

Point = tuple[float, float]

GUNSHIP = "gunship"
MARK_RADIUS = 0.045  # share of the map's side
LEAST_APART = 2.2 * MARK_RADIUS  # a mark that would be closer than this to another is left out


class Mark(NamedTuple):
    name: str  # of its piece, or GUNSHIP for any of the five
    colour: str
    corners: tuple[Point, ...]  # about its centre, in radii, with y downwards


def _mirrored(*right_half: Point) -> tuple[Point, ...]:
    return (*right_half, *((-x, y) for x, y in reversed(right_half) if x))


# Each is the outline of its marker on the road. Where marks crowd, the earlier kind is kept.
MARKS = (
    Mark(
        GUNSHIP,
        "#ff8a2a",
        _mirrored((0, -0.9), (0.35, -0.3), (0.9, -0.2), (1.2, -0.6), (1.2, 0.7), (0.5, 0.35), (0, 0.8)),
    ),
    Mark("ramp", "#ffe14a", _mirrored((0, -1), (1.1, 0.8))),
    Mark(
        "barrier",
        "#ff4a4a",
        _mirrored((0, -0.4), (0.6, -1), (1, -0.6), (0.4, 0), (1, 0.6), (0.6, 1), (0, 0.4)),
    ),
    Mark("pad", "#4dff88", _mirrored((0, -1), (1, 0), (1, 0.9), (0, 0))),
    Mark("ice", "#c8f4ff", _mirrored((0, -1.2), (0.35, -0.35), (1.2, 0), (0.35, 0.35), (0, 1.2))),
    Mark("sand", "#e0a060", _mirrored((0, -0.6), (0.55, -0.45), (0.95, 0), (1.1, 0.6))),
    Mark("narrow", "#b995ff", _mirrored((0.9, -0.9), (0.25, 0), (0.9, 0.9))),
)


def place_marks(course: Course, outline: list[Point]) -> list[tuple[int, float, float]]:
    """Each mark's index in MARKS, and its place on the course's outline.

    The kinds take turns, so that a crowded map still shows each of them that it has room for.
    """
    order = {mark.name: index for index, mark in enumerate(MARKS)}
    order |= {kind.name: order[GUNSHIP] for kind in SHIP_KINDS}
    digits: dict[int, dict[int, None]] = {}
    for piece in course.pieces:
        if piece.kind.name in order:
            digits.setdefault(order[piece.kind.name], {})[piece.digit] = None
    turns = sorted((turn, index, digit) for index in digits for turn, digit in enumerate(digits[index]))
    placed: list[tuple[int, float, float]] = []
    for _, index, digit in turns:
        x, y = outline[digit * POINTS_PER_DIGIT + POINTS_PER_DIGIT // 2]
        if all((x - other_x) ** 2 + (y - other_y) ** 2 >= LEAST_APART**2 for _, other_x, other_y in placed):
            placed.append((index, x, y))
    return placed
