"""When to fire at drones and barriers. Scripted drivers and automatic fire go by this."""

from collections.abc import Iterable

from game_core.sim.fight import FIRST_POINT_ID
from game_core.sim.laser_race import LaserRace
from game_core.sim.pieces import BARRIER, LANES, Piece
from game_core.sim.runner import SPEED_PER_DIGIT
from game_core.sim.targets import MAX_LOCKS

LAPSE_WARNING = 30  # ticks; enough to see a lock blink and press fire
LAST_CHANCE = 3.5  # digits from the finish; a later volley has little road to pay off on
LANDING_TICKS = 50  # from deciding to fire to the middle of the boost
SHARP = 2.5  # curvature that cannot be held at speed


def should_fire_at_drones(race: LaserRace) -> bool:
    """With seven or eight locks, unless the boost would come at a sharp corner, or else at a last chance."""
    runner, course = race.runner, race.course
    landing = runner.distance + (runner.speed + runner.surge) * LANDING_TICKS / SPEED_PER_DIGIT
    clear = all(abs(course.curvature(landing + digits)) < SHARP for digits in (0.5, 1.0, 1.5))
    finishing = course.length - runner.distance < LAST_CHANCE
    return (clear and len(race.locks) >= MAX_LOCKS - 1) or finishing or is_lapsing(race)


def is_lapsing(race: LaserRace) -> bool:
    return race.locks[0].lapses_at - race.tick < LAPSE_WARNING


def is_walled_in(race: LaserRace) -> bool:
    """Whether a barrier with no way round is locked."""
    return bool(race.course.pieces and walls_among(race, (lock.drone_id for lock in race.locks)))


def walls_among(race: LaserRace, drone_ids: Iterable[int]) -> list[Piece]:
    """Those that are barriers with no way round."""
    barriers = filter(
        None, (race.drones[drone_id].barrier for drone_id in drone_ids if drone_id < FIRST_POINT_ID)
    )
    return [
        barrier
        for barrier in barriers
        if sum(piece.kind is BARRIER for piece in race.course.pieces_on[barrier.digit]) == len(LANES)
    ]
