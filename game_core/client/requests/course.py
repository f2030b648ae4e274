"""Requests about courses. The page never reads a course's digits itself."""

from typing import Annotated, Literal, TypedDict

from game_core.formats.course_text import read_course
from game_core.formats.map_marks import place_marks
from game_core.formats.outline import in_thousandths, outline
from game_core.formats.run_file import read_mode, read_rules
from game_core.play.splits import corners as find_corners
from game_core.sim.course import DEFAULT_COURSE, Course
from game_core.sim.pieces import SHIP_KINDS

ShipName = Annotated[str, tuple(kind.name for kind in SHIP_KINDS)]  # one of these


class BoardKey(TypedDict):
    """What one board ranks."""

    course: str
    mode: str
    rules: int


class Corner(TypedDict):
    side: Literal["left", "right"]
    digits: str
    at: float  # how far along the course its middle is, from 0 to 1


read = read_course


def board_key(mode: str, text: str = DEFAULT_COURSE, rules: int | str | None = None) -> BoardKey:
    """What a link names: the course, mode and rules that share one board."""
    mode = read_mode(mode)
    return {"course": read_course(text), "mode": mode, "rules": read_rules(mode, rules)}


def shape(course: str) -> tuple[tuple[int, int], ...]:
    """Evenly spaced points along the road."""
    return in_thousandths(outline(Course(course)))


def marks(course: str) -> list[tuple[int, float, float]]:
    """Where a map shows the pieces: an index into MARKS, and a place in a unit square."""
    road = Course(course)
    return place_marks(road, outline(road)) if road.pieces else []


def ships(course: str) -> list[ShipName]:
    """Each kind once, in the order in which they are met."""
    return list(dict.fromkeys(piece.kind.name for piece in Course(course).pieces if piece.kind in SHIP_KINDS))


def corners(course: str) -> list[Corner]:
    road = Course(course)
    return [
        {"side": side, "digits": road.section(start, end), "at": (start + end) / 2 / road.length}
        for start, end, side in find_corners(road)
    ]


def length(course: str) -> int:
    """In digits: letters add nothing to a road's length."""
    return sum(map(str.isdecimal, course))
