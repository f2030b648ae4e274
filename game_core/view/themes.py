"""A link may name its scenery. Otherwise the cup or the digits pick, so a course looks the same to everyone.

This is the lie of the land. Colours and artwork are the painter's, under the same names.
"""

from typing import NamedTuple

from game_core.campaign.cups import cup_scenery
from game_core.formats.scenery import SCENERIES
from game_core.journey.journey import STAGE_DIGITS
from game_core.journey.places import route_places
from game_core.sim.course import Course


class Theme(NamedTuple):
    name: str
    hills: float  # share of the most that the road's end and the skyline rise and fall
    spans: int  # over the road, in a row
    rail: tuple[float, float, float]  # along the verge: its edges' heights, and how far out its top leans
    solid: bool = True  # false if there is no ground beyond the verge


THEMES = (  # in the order of SCENERIES
    Theme("harbour", hills=0.5, spans=2, rail=(14, 17, 0)),
    Theme("dunes", hills=1.0, spans=1, rail=(0, 0, 0)),
    Theme("glacier", hills=1.0, spans=2, rail=(0, 22, 26)),
    Theme("shrine", hills=0.9, spans=7, rail=(11, 17, 0)),
    Theme("orbit", hills=1.0, spans=6, rail=(0, 7, 4), solid=False),
    Theme("foundry", hills=0.7, spans=4, rail=(8, 24, 0)),
)

Places = tuple[tuple[float, int], ...]  # the distance at which each begins, from 0 up, and its theme

SEED_MODULUS = 1_000_117  # a prime, so that every digit counts


def course_seed(course: str) -> int:
    """What all of a course's cosmetic choices come from. Its pieces play no part."""
    return int("".join(filter(str.isdecimal, course))) % SEED_MODULUS


def theme_of(course: str, seed: int, named: str | None) -> int:
    """An index into THEMES."""
    scenery = named or cup_scenery(course)
    return SCENERIES.index(scenery) if scenery else seed % len(THEMES)


def places_of(course: Course, seed: int, named: str | None) -> Places:
    """A Journey's route has a place for each stage, unless a scenery is named. Other courses have one."""
    if not named and (sceneries := route_places(course)):
        return tuple((stage * STAGE_DIGITS, SCENERIES.index(name)) for stage, name in enumerate(sceneries))
    return ((0, theme_of(course.text, seed, named)),)
