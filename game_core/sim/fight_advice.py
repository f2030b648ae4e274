"""Where to be and when to fire in a fight. Hints, scripted drivers and medal runners all go by this."""

from game_core.sim.fight import Fight
from game_core.sim.laser_race import LaserRace
from game_core.sim.pieces import LANES
from game_core.sim.targets import MAX_LOCKS

FIRST_LANDING, LAST_LANDING = 27, 55  # ticks from firing to a full volley's first and last hits
BEHIND_SHIELD = 30.0  # offset from the shield's middle within which all but one laser go round it


def free_lane(race: LaserRace, offset: float) -> int | None:
    """The lane nearest to `offset` that is not about to be struck. None if no lane is marked."""
    if not race.fight or not race.fight.marked:
        return None
    free = (lane for lane in LANES.values() if lane not in race.fight.marked)
    return min(free, key=lambda lane: abs(race.course.lane_centre(lane, race.runner.distance) - offset))


def is_loaded(race: LaserRace, fight: Fight) -> bool:
    """Whether waiting would bring no more locks."""
    return len(race.locks) == MAX_LOCKS or all(point_id in race.targets for point_id in fight.standing)


def is_good_place(fight: Fight, offset: float) -> bool:
    return fight.shield_offset is None or abs(offset - fight.shield_offset) <= BEHIND_SHIELD


def is_good_moment(fight: Fight, ticks_on: int = 0) -> bool:
    """Whether a volley that is fired so many ticks from now lands on open hatches."""
    return fight.is_open(ticks_on + FIRST_LANDING) and fight.is_open(ticks_on + LAST_LANDING)
