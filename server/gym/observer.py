"""What the environment observes of a race, as one flat array. docs/gymnasium.md describes each part.

Most of an observation holds for a quarter of a digit. That is worked out when the runner first gets there,
and kept for later laps. A step copies it and writes the few values that move, one by one, which on so few is
quicker than NumPy's arithmetic.
"""

from functools import cache
from itertools import accumulate
from math import floor, prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game_core.sim.drones import Drone
from game_core.sim.fight import ARRIVAL_TICKS, WARNING_TICKS, Fight
from game_core.sim.laser_race import has_lasers
from game_core.sim.pieces import LANES, ROAD_KINDS, SHIP_KINDS, Piece
from game_core.sim.race import MAX_TICKS, TICKS_PER_SECOND, Race
from game_core.sim.runner import OUTER_LIMIT
from game_core.sim.ships import SHIPS
from game_core.sim.sight import leaves_sight
from game_core.sim.targets import MAX_LOCKS

Floats = NDArray[np.float32]

DIGITS_AHEAD = 4
QUARTERS = 4  # of a digit; the road is sampled at each
ROAD_SAMPLES = DIGITS_AHEAD * QUARTERS
DRONES_SEEN = 8
HATCH_SAMPLES, HATCH_STEP = 16, 6  # the next second and a half, in steps of this many ticks
# What is scaled to 1, so that every observation lies between -1 and 1.
FULL_SPEED = 64.0
FULL_DRIFT = 16.0
SHARPEST_BEND = 4.0
MOST_ARMOUR = 4

SHAPES: dict[str, tuple[int, ...]] = {
    "runner": (9,),
    "road": (ROAD_SAMPLES, 2),
    "pieces": (DIGITS_AHEAD, len(ROAD_KINDS), len(LANES)),
    "drones": (DRONES_SEEN, 3),
    "ship": (len(SHIP_KINDS) + 4,),
    "strikes": (len(LANES),),
    "hatches": (HATCH_SAMPLES,),
}
# Where each part starts in the flat array, and the array's length.
RUNNER, ROAD, PIECES, DRONES, SHIP, STRIKES, HATCHES, SIZE = accumulate(map(prod, SHAPES.values()), initial=0)


class Quarter(NamedTuple):
    """What is ahead of a runner anywhere in one quarter of a digit."""

    still: Floats  # an observation with only the pieces, and the road's samples that do not change
    # The other samples: index, digits ahead, the digit's centre before it, the value there, change and scale.
    slopes: list[tuple[int, float, float, float, float, float]]
    # The drones in range: id, distance, where it leaves the sight, offset, armour, and itself if a weaver.
    drones: list[tuple[int, float, float, float, float, Drone | None]]


class Observer:
    def __init__(self) -> None:
        self._course = self._mode = ""
        self._quarters: dict[int, Quarter] = {}  # of that course and mode, by their number from the start

    def observe(self, race: Race) -> Floats:
        """A new array each time."""
        runner, course = race.runner, race.course
        if course.text != self._course or race.mode != self._mode:
            self._course, self._mode, self._quarters = course.text, race.mode, {}
        distance = runner.distance
        number = floor(distance * QUARTERS)
        if number not in self._quarters:
            self._quarters[number] = _quarter(race, number / QUARTERS)
        still, slopes, drones = self._quarters[number]
        seen = still.copy()
        out: Any = seen.data  # far quicker than the array at taking one number
        to_go = (course.length - distance) / DIGITS_AHEAD
        out[0] = runner.offset / OUTER_LIMIT
        out[1] = runner.speed / FULL_SPEED
        out[2] = runner.surge / race.physics.max_surge
        out[3] = runner.drift / FULL_DRIFT
        if runner.airborne:
            out[4] = min(runner.airborne / TICKS_PER_SECOND, 1.0)
        out[5] = distance % 1.0
        out[6] = 1.0 if to_go > 1.0 else max(to_go, -1.0)
        for index, ahead, centre, value, change, scale in slopes:
            out[index] = (value + change * (distance + ahead - centre)) / scale
        if has_lasers(race):
            out[7] = len(race.locks) / MAX_LOCKS
            out[8] = race.fire_held
            index, furthest, targets, gone = DRONES, distance + DIGITS_AHEAD, race.targets, race.gone
            for number, at, leaves_at, offset, armour, weaver in drones:
                if distance < leaves_at and at < furthest and number not in targets and number not in gone:
                    out[index] = (at - distance) / DIGITS_AHEAD
                    out[index + 1] = weaver.offset(distance) / OUTER_LIMIT if weaver else offset
                    out[index + 2] = armour
                    if (index := index + 3) == SHIP:
                        break
            for barrier in runner.cleared:
                if 0 <= barrier.digit - floor(distance) < DIGITS_AHEAD:
                    out[_piece_index(barrier, floor(distance))] = 0.0
            if race.fight:
                _observe_fight(race.fight, out)
        return seen


def _quarter(race: Race, start: float) -> Quarter:
    course, first, still, slopes = race.course, floor(start), np.zeros(SIZE, np.float32), []
    for sample in range(ROAD_SAMPLES):
        ahead = sample / QUARTERS
        centre = floor(start + ahead - 0.5) + 0.5
        for column, measure, scale in ((0, course.curvature, SHARPEST_BEND), (1, course.edge, OUTER_LIMIT)):
            index, value = ROAD + 2 * sample + column, measure(centre)
            still[index] = value / scale
            if change := measure(centre + 1) - value:
                slopes.append((index, ahead, centre, value, change, scale))
    for digit in range(first, first + DIGITS_AHEAD):
        for piece in course.pieces_on.get(digit, ()):
            if piece.kind in ROAD_KINDS:
                index, reach = _piece_index(piece, first), 0 if piece.kind.has_lane else 1
                still[index - reach : index + reach + 1] = 1
    end = start + 1 / QUARTERS + DIGITS_AHEAD
    drones = [
        (
            drone.id,
            drone.distance,
            leaves_sight(drone),
            drone.lane / OUTER_LIMIT,
            drone.kind.armour / MOST_ARMOUR,
            drone if drone.kind.sway else None,
        )
        for drone in (race.drones if has_lasers(race) else ())
        if start < drone.distance < end and start < leaves_sight(drone) and not drone.barrier
    ]
    return Quarter(still, slopes, drones)


def _piece_index(piece: Piece, first_digit: int) -> int:
    row = (piece.digit - first_digit) * len(ROAD_KINDS) + ROAD_KINDS.index(piece.kind)
    return PIECES + row * len(LANES) + piece.lane + 1


def _observe_fight(fight: Fight, out: Any) -> None:
    kind, hatches = _ship_tables(fight.ship.name)
    out[SHIP + kind] = 1.0
    facts = SHIP + len(SHIP_KINDS)
    out[facts] = len(fight.standing) / len(fight.ship.points)
    out[facts + 1] = fight.age >= 0
    if (shield := fight.shield_offset) is not None:
        out[facts + 2] = 1.0
        out[facts + 3] = shield / OUTER_LIMIT
    for lane in fight.marked:
        out[STRIKES + lane + 1] = (fight.strikes_at - fight.age) / WARNING_TICKS
    now = min(fight.age + ARRIVAL_TICKS, MAX_TICKS)
    out[HATCHES:] = hatches[now : now + HATCH_SAMPLES * HATCH_STEP : HATCH_STEP]


@cache
def _ship_tables(name: str) -> tuple[int, memoryview]:
    """Which kind a ship is, and whether its hatches are open on each tick from when it comes."""
    fight = Fight(next(ship for ship in SHIPS.values() if ship.name == name), 0)
    hatches = [fight.is_open(tick) for tick in range(MAX_TICKS + HATCH_SAMPLES * HATCH_STEP)]
    return [kind.name for kind in SHIP_KINDS].index(name), np.array(hatches, np.float32).data
