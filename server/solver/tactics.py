"""How a scripted driver shoots in Laser Run: whether it steers for locks, and when it fires.

Medals are set with `GOOD_SHOOTING`. The other tactics are what the mode is tuned against.
"""

from collections.abc import Callable
from typing import NamedTuple

from game_core.sim.captives import MAX_LOCKS
from game_core.sim.course import Course
from game_core.sim.laser_race import LaserRace
from game_core.sim.runner import SPEED_PER_DIGIT
from game_core.sim.sight import enters_sight, leaves_sight

AIM_AHEAD = 1.0  # digits before the sight reaches a drone at which a driver starts to line up
LAPSE_WARNING = 30  # ticks; enough to see a lock blink and press fire
LAST_CHANCE = 3.5  # digits from the finish; a later volley has little road to pay off on
LANDING_TICKS = 50  # from deciding to fire to the middle of the boost
SHARP = 2.5  # curvature that cannot be held at speed


class Tactics(NamedTuple):
    steers_for_locks: bool
    fires: Callable[[LaserRace], bool]


def next_aim(race: LaserRace, distance: float) -> float | None:
    """The offset of the next drone worth steering for, for a runner who will be at `distance`."""
    if len(race.locks) < MAX_LOCKS:
        for drone in race.drones[race.next_drone : race.next_drone + MAX_LOCKS]:
            if leaves_sight(drone) > distance:
                entry = enters_sight(drone)
                return drone.offset(entry) if entry < distance + AIM_AHEAD else None
    return None


def _is_sharp(course: Course, distance: float) -> bool:
    return abs(course.curvature(distance)) >= SHARP


def _landing(race: LaserRace) -> float:
    """Where the boost would come, if the driver fired now."""
    runner = race.runner
    return runner.distance + (runner.speed + runner.surge) * LANDING_TICKS / SPEED_PER_DIGIT


def _must_fire(race: LaserRace) -> bool:
    lapsing = race.locks[0].lapses_at - race.tick < LAPSE_WARNING
    return lapsing or race.course.length - race.runner.distance < LAST_CHANCE


def _when_full_and_clear(race: LaserRace) -> bool:
    landing = _landing(race)
    clear = not any(_is_sharp(race.course, landing + digits) for digits in (0.5, 1.0, 1.5))
    return (clear and len(race.locks) >= MAX_LOCKS - 1) or _must_fire(race)


def one_volley_at(distance: float) -> Tactics:
    """Gathers locks and fires once in the lap, on passing `distance`."""
    return Tactics(True, lambda race: not race.volleys and race.runner.distance >= distance)


GOOD_SHOOTING = Tactics(steers_for_locks=True, fires=_when_full_and_clear)
NEVER_FIRING = Tactics(steers_for_locks=False, fires=lambda _: False)
MASHING = Tactics(steers_for_locks=True, fires=lambda _: True)
PLAIN_LINE = Tactics(steers_for_locks=False, fires=_when_full_and_clear)
