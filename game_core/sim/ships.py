"""The five gunships. Each is a letter in a course, and has one idea to learn.

A ship flies in the lasers' plane, level with locked drones. `fight.py` has what it does there.
"""

from typing import NamedTuple

from game_core.sim import pieces

# Offsets of the lock points in a row, in the order in which they are locked.
WIDE_ROW = (-18.0, 18.0, -54.0, 54.0, -90.0, 90.0, -126.0, 126.0)
NARROW_ROW = (-10.0, 10.0, -38.0, 38.0, -68.0, 68.0, -100.0, 100.0)


class Hatches(NamedTuple):
    """They cover every lock point, and open once in each period. All are in ticks."""

    first: int  # the ship's age when they first open
    period: int
    open_ticks: int


class Ship(NamedTuple):
    name: str
    points: tuple[float, ...]  # each takes one hit
    mark_period: int  # ticks from one marked lane to the next
    hatches: Hatches | None = None
    shield_lanes: tuple[int, ...] = ()  # its shield moves on to the next after each volley
    strikes_two_lanes: bool = False


SHIPS = {
    # Fire when the hatches are open.
    pieces.PICKET: Ship("picket", WIDE_ROW + NARROW_ROW, 240, hatches=Hatches(205, 215, 90)),
    # Fire from right behind the shield, and the volley curves round it.
    pieces.BULWARK: Ship("bulwark", (WIDE_ROW + NARROW_ROW) * 2, 300, shield_lanes=(0,)),
    # Follow the shield from lane to lane.
    pieces.SKIMMER: Ship("skimmer", (WIDE_ROW + NARROW_ROW) * 2, 300, shield_lanes=(1, 0, -1, 0)),
    # The hatches are open so briefly that the volley must be on its way already.
    pieces.SHUTTER: Ship("shutter", WIDE_ROW + NARROW_ROW + WIDE_ROW, 170, hatches=Hatches(200, 170, 60)),
    # It leaves one lane free, and has both defences.
    pieces.FLAGSHIP: Ship(
        "flagship",
        (WIDE_ROW + NARROW_ROW) * 2,
        190,  # its hatches' period, so that each strike is over just before the moment to fire
        hatches=Hatches(215, 190, 90),
        shield_lanes=(0,),
        strikes_two_lanes=True,
    ),
}
