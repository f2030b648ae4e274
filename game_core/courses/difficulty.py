"""How hard a road is, measured by how much time it costs one fixed driver.

The driver holds accelerate and steers back towards the middle, a moment late, without looking ahead. It runs
the first Time Attack rules and nothing in it is random, so a road measures the same everywhere and always.
It meets no gunship, so each of those sets a least difficulty instead.
"""

from bisect import bisect_right
from collections import deque
from functools import cache

from game_core.sim.buttons import ACCELERATE, LEFT, RIGHT
from game_core.sim.course import STRAIGHT, Course
from game_core.sim.modes import TIME_ATTACK, race_type
from game_core.sim.pieces import BULWARK, FLAGSHIP, PAD, SHUTTER, SKIMMER, spell, take_apart
from game_core.sim.race import MAX_TICKS

DIFFICULTIES = ("easy", "medium", "hard", "expert")
THRESHOLDS = (0.07, 0.15, 0.25)  # the time lost at which each difficulty after the first begins
LEAST_WITH_SHIP = {BULWARK: 1, SKIMMER: 1, SHUTTER: 1, FLAGSHIP: 2}  # the picket is for newcomers
REACTION_TICKS = 12  # 0.2 s
MIDDLE = 42.0  # offset within which the driver does not steer: the centre lane


def difficulty_of(course: str) -> int:
    """An index into DIFFICULTIES."""
    of_ships = [least for kind, least in LEAST_WITH_SHIP.items() if kind.letter in course]
    return max([bisect_right(THRESHOLDS, time_lost(course)), *of_ships])


def time_lost(course: str) -> float:
    """As a share of the time on a straight of the same length. Pads are left out, as they would hide it."""
    digits, pieces = take_apart(course)
    without_pads = spell(digits, (piece for piece in pieces if piece.kind is not PAD))
    return _ticks_to_drive(without_pads) / _ticks_on_straight(len(digits)) - 1


@cache
def _ticks_on_straight(length: int) -> int:
    return _ticks_to_drive(str(STRAIGHT) * length)


def _ticks_to_drive(course: str) -> int:
    race, seen = race_type(TIME_ATTACK, 1)(Course(course)), deque([0.0] * REACTION_TICKS)
    while race.time_ms is None and race.tick < MAX_TICKS:
        seen.append(race.runner.offset)
        offset = seen.popleft()
        race.step(ACCELERATE | (LEFT if offset > MIDDLE else RIGHT if offset < -MIDDLE else 0))
    return race.tick
