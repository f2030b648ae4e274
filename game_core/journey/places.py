"""Tells from a course alone whether it is a route of a Journey, and which places it passes through.

Every stage begins with its place's opening, so a replay, a ghost or a link needs no Journey to be shown in
the right places, whatever day it is from. Stored laps depend on that: never change an opening.
"""

from game_core.journey.journey import CHECKPOINTS, FORK, FORK_DIGITS, STAGE_DIGITS
from game_core.sim.course import Course

OPENING_DIGITS = 3
# Each has drones. A course with none placed gets automatic ones, and those would stand in its forks.
OPENINGS = {
    "harbour": "5dc5dc5pc",
    "dunes": "5dc5slsrdc5pcslsr",
    "glacier": "5dc5idc5pci",
    "shrine": "5wc5wc5pc",
    "orbit": "5dc5ndc5pcn",
    "foundry": "5hc5dc5pc",
}
_PLACES = {opening: place for place, opening in OPENINGS.items()}


def route_places(course: Course) -> tuple[str, ...] | None:
    """The scenery of each of a route's five stages, or None for any other course.

    Stage `n` begins at `n * STAGE_DIGITS`.
    """
    if course.length != CHECKPOINTS[-1]:
        return None
    if any(course.section(end - FORK_DIGITS, end) != FORK for end in CHECKPOINTS[:-1]):
        return None
    starts = range(0, course.length, STAGE_DIGITS)
    openings = [course.section(start, start + OPENING_DIGITS) for start in starts]
    return tuple(_PLACES[opening] for opening in openings) if _PLACES.keys() >= set(openings) else None
