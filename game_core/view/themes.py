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
    tunnel_arches: int  # arches in a row


THEMES = (  # in the order of SCENERIES
    Theme("harbour", tunnel_arches=6),
    Theme("dunes", tunnel_arches=3),
    Theme("glacier", tunnel_arches=5),
    Theme("shrine", tunnel_arches=7),
    Theme("orbit", tunnel_arches=8),
    Theme("foundry", tunnel_arches=6),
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
    """A route of a Journey has a place for each stage, unless a scenery is named. Any other course has one."""
    if not named and (sceneries := route_places(course)):
        return tuple((stage * STAGE_DIGITS, SCENERIES.index(name)) for stage, name in enumerate(sceneries))
    return ((0, theme_of(course.text, seed, named)),)
