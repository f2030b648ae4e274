"""Divides a course into the corners and straights that advice can name."""

from collections.abc import Iterable
from typing import NamedTuple

from game_core.play.recording import Recording
from game_core.play.splits import corners
from game_core.sim.course import Course

APPROACH = 1.0  # digits before a corner in which the runner lines up for it
EXIT = 0.5  # digits after a corner's last, by which the bend has died away
LAST_BOOST_TICKS = 30  # a ship's last hits are still becoming surge for this long after it is gone


class Place(NamedTuple):
    """A corner with its approach and exit, or the straight between two."""

    start: float
    end: float
    inside: int  # -1 in a left corner, 1 in a right, 0 on a straight
    corners_before: int


def ship_at(distance: float, laps: Iterable[Recording]) -> int | None:
    """The digit of the first gunship that any of the laps was fighting at `distance`."""
    fought = (
        fight.digit
        for lap in laps
        for fight in lap.fights
        if fight.digit <= distance <= lap.distance[fight.ticks.stop + LAST_BOOST_TICKS]
    )
    return min(fought, default=None)


def places(course: Course) -> list[Place]:
    """The whole course, in order. A straight too short to stand alone is shared by its corners."""
    found: list[Place] = []
    reached = 0.0
    bends = corners(course)
    for number, corner in enumerate(bends):
        if corner.start - APPROACH > reached:
            found.append(Place(reached, corner.start - APPROACH, 0, number))
            reached = corner.start - APPROACH
        following = bends[number + 1].start if number + 1 < len(bends) else course.length
        end = min(corner.end + EXIT, following)
        found.append(Place(reached, end, 1 if corner.side == "right" else -1, number))
        reached = end
    if reached < course.length:
        found.append(Place(reached, course.length, 0, len(bends)))
    return found
