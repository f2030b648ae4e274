"""The goals of the lessons at /code. Their words and starting sources are `code-ID_…` messages."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game_core.campaign.cups import TOUR
from game_core.play.recording import Recording
from game_core.sim.modes import LASER_RUN, TIME_ATTACK
from game_core.sim.pieces import PAD

Goal = Literal["time", "off_road", "pads", "volley"]


class Lesson(NamedTuple):
    id: Literal["go", "steer", "bends", "pieces", "fire", "search"]
    course: str
    goal: Goal
    target: int
    mode: str = TIME_ATTACK


class Mark(NamedTuple):
    reached: int  # in the goal's own unit
    passed: bool


_COURSES = {course.id: course.text for course in TOUR}
LESSONS = (
    Lesson("go", "55555", "time", 6000),
    Lesson("steer", _COURSES["first-light"], "off_road", 0),
    Lesson("bends", _COURSES["ribbon"], "time", 14_850),
    Lesson("pieces", _COURSES["stepping-stones"], "pads", 12),
    Lesson("fire", _COURSES["green-light"], "volley", 6, LASER_RUN),
    Lesson("search", _COURSES["causeway"], "time", 20_150),
)


def _ticks_off_road(lap: Recording) -> int:
    return sum(abs(lap.offset[tick + 1]) > lap.course.edge(lap.distance[tick]) for tick in range(lap.ticks))


MEASURES: dict[Goal, Callable[[Recording], int]] = {
    "time": lambda lap: lap.time_ms,
    "off_road": _ticks_off_road,
    "pads": lambda lap: sum(piece.kind is PAD for piece in lap.pieces_taken()),
    "volley": lambda lap: max(lap.volleys.values(), default=0),
}
LESS_IS_BETTER = ("time", "off_road")


def mark(lesson: Lesson, lap: Recording) -> Mark:
    """How a whole lap of the lesson's course did."""
    reached = MEASURES[lesson.goal](lap)
    return Mark(
        reached, reached <= lesson.target if lesson.goal in LESS_IS_BETTER else reached >= lesson.target
    )
