"""How a course is divided: into even sectors for timing, and into corners for practice and advice."""

from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from game_core.play.recording import Recording
from game_core.sim.course import Course

# Browsers store best sector times, so a change to these two needs a migration.
DIGITS_PER_SECTOR = 7
MOST_SECTORS = 8


class Corner(NamedTuple):
    """Consecutive digits that all bend the same way."""

    start: int
    end: int
    side: Literal["left", "right"]


def split_marks(course: Course) -> list[float]:
    """The distance at which each sector ends. The last is the finish line."""
    sectors = max(1, min(MOST_SECTORS, round(course.length / DIGITS_PER_SECTOR)))
    return [course.length * sector / sectors for sector in range(1, sectors + 1)]


def sector_times(lap: Recording) -> list[int]:
    """Milliseconds spent in each sector. They add up to the lap's time."""
    passings = [0, *map(lap.ms_at, split_marks(lap.course))]
    return [end - start for start, end in pairwise(passings)]


def corners(course: Course) -> list[Corner]:
    found = []
    start = 0
    for way, bends in groupby(course.bends, key=lambda bend: (bend > 0) - (bend < 0)):
        end = start + len(list(bends))
        if way:
            found.append(Corner(start, end, "right" if way > 0 else "left"))
        start = end
    return found
