"""A link may name its scenery. Otherwise the cup or the digits pick, so a course looks the same to everyone.

This is the lie of the land. Colours and artwork are the painter's, under the same names.
"""

from typing import NamedTuple

from game_core.campaign.cups import cup_scenery
from game_core.formats.scenery import SCENERIES


class Theme(NamedTuple):
    name: str
    hills: float  # share of the tallest hills that leave the road in view
    tunnel_arches: int  # arches in a row


THEMES = (  # in the order of SCENERIES
    Theme("harbour", hills=0.8, tunnel_arches=6),
    Theme("dunes", hills=1.0, tunnel_arches=3),
    Theme("glacier", hills=1.0, tunnel_arches=5),
    Theme("shrine", hills=0.9, tunnel_arches=7),
    Theme("orbit", hills=0.7, tunnel_arches=8),
    Theme("foundry", hills=0.8, tunnel_arches=6),
)

SEED_MODULUS = 1_000_117  # a prime, so that every digit counts


def course_seed(course: str) -> int:
    """What all of a course's cosmetic choices come from. Its pieces play no part."""
    return int("".join(filter(str.isdecimal, course))) % SEED_MODULUS


def theme_of(course: str, seed: int, named: str | None) -> int:
    """An index into THEMES."""
    scenery = named or cup_scenery(course)
    return SCENERIES.index(scenery) if scenery else seed % len(THEMES)
