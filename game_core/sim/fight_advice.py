"""Where to be and when to fire in a fight. Hints, scripted drivers and medal runners all go by this."""

from game_core.sim.fight import Fight
from game_core.sim.laser_race import LaserRace
from game_core.sim.pieces import LANES
from game_core.sim.targets import MAX_LOCKS

FIRST_LANDING, LAST_LANDING = 24, 56  # ticks from firing to a full volley's first and last hits
LAST_CHANCE = 12  # ticks before a good moment ends
BEHIND_SHIELD = 15.0  # offset from the shield's middle within which hardly a laser fails to go round it


def refuge(race: LaserRace, offset: float) -> float | None:
    """The middle of the lane nearest to `offset` that is not about to be struck. None if none is marked."""
    if not race.fight or not race.fight.marked:
        return None
    free = (lane for lane in LANES.values() if lane not in race.fight.marked)
    middles = (race.course.lane_centre(lane, race.runner.distance) for lane in free)
    return min(middles, key=lambda middle: abs(middle - offset))


def is_loaded(race: LaserRace, fight: Fight) -> bool:
    """Whether waiting would bring no more locks."""
    return len(race.locks) == MAX_LOCKS or all(point_id in race.targets for point_id in fight.standing)


def is_good_place(fight: Fight, offset: float) -> bool:
    return fight.shield_offset is None or abs(offset - fight.shield_offset) <= BEHIND_SHIELD


def is_good_moment(fight: Fight, ticks_on: int = 0) -> bool:
    """Whether a volley that is fired so many ticks from now lands on open hatches."""
    return fight.is_open(ticks_on + FIRST_LANDING) and fight.is_open(ticks_on + LAST_LANDING)


def should_fire(race: LaserRace, fight: Fight, offset: float, ticks_on: int = 0) -> bool:
    """From `offset`, so many ticks from now. Open hatches are not let go for want of the last few locks."""
    if not (race.locks and is_good_place(fight, offset) and is_good_moment(fight, ticks_on)):
        return False
    return is_loaded(race, fight) or not is_good_moment(fight, ticks_on + LAST_CHANCE)
