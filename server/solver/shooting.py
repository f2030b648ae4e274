"""How a scripted driver shoots in Laser Run: which drone it steers for, and when it fires."""

from collections.abc import Iterable

from game_core.sim.buttons import FIRE
from game_core.sim.course import Course
from game_core.sim.fight import FIRST_POINT_ID, Fight
from game_core.sim.fight_advice import is_loaded, refuge, should_fire
from game_core.sim.laser_race import LaserRace
from game_core.sim.pieces import BARRIER, LANES, Piece
from game_core.sim.runner import SPEED_PER_DIGIT
from game_core.sim.sight import enters_sight, leaves_sight
from game_core.sim.targets import MAX_LOCKS
from game_core.sim.volley import hit_boost
from server.solver.tactics import Glance, Tactics

AIM_AHEAD = 1.0  # digits before the sight reaches a drone at which a driver starts to line up
LAPSE_WARNING = 30  # ticks; enough to see a lock blink and press fire
LAST_CHANCE = 3.5  # digits from the finish; a later volley has little road to pay off on
LANDING_TICKS = 50  # from deciding to fire to the middle of the boost
SHARP = 2.5  # curvature that cannot be held at speed


class Shooting(Tactics[LaserRace]):
    """Steers for locks, saves up seven or eight, and holds fire before a sharp corner."""

    steers_for_targets = True

    def target_offset(self, race: LaserRace, distance: float) -> float | None:
        if race.fight:
            return race.fight.shield_offset
        if len(race.locks) < MAX_LOCKS:
            for drone in race.drones[race.next_drone : race.next_drone + MAX_LOCKS]:
                if not drone.barrier and leaves_sight(drone) > distance:
                    entry = enters_sight(drone)
                    return drone.offset(entry) if entry < distance + AIM_AHEAD else None
        return None

    def refuge(self, race: LaserRace, offset: float) -> float | None:
        return refuge(race, offset)

    def surge_to_come(self, race: LaserRace) -> float:
        """What the runner has, and what the lasers in the air will add."""
        in_the_air = sum(hit_boost(laser.size, race.laser_rules) for laser in race.lasers + race.waiting)
        return min(race.physics.max_surge, race.runner.surge + race.charge + in_the_air)

    def opened(self, race: LaserRace) -> set[Piece]:
        """It goes round a barrier where it can, and counts on its lasers where it cannot."""
        return {*race.runner.cleared, *_walls_among(race, race.targets)}

    def taps(self, race: LaserRace, glance: Glance) -> int:
        if not race.locks:
            return 0
        walled_in = race.course.pieces and _walls_among(race, (lock.drone_id for lock in race.locks))
        wanted = self.fires_at_ship(race, race.fight, glance) if race.fight else self.fires(race)
        return FIRE if walled_in or wanted else 0

    def fires_at_ship(self, race: LaserRace, fight: Fight, glance: Glance) -> bool:
        return should_fire(race, fight, glance.offset, glance.ticks_on) or (
            glance.hasty and is_loaded(race, fight)
        )

    def fires(self, race: LaserRace) -> bool:
        landing = _landing(race)
        clear = not any(_is_sharp(race.course, landing + digits) for digits in (0.5, 1.0, 1.5))
        return (clear and len(race.locks) >= MAX_LOCKS - 1) or _must_fire(race)


def _walls_among(race: LaserRace, drone_ids: Iterable[int]) -> list[Piece]:
    """Those that are barriers with no way round."""
    barriers = filter(
        None, (race.drones[drone_id].barrier for drone_id in drone_ids if drone_id < FIRST_POINT_ID)
    )
    return [
        barrier
        for barrier in barriers
        if sum(piece.kind is BARRIER for piece in race.course.pieces_on[barrier.digit]) == len(LANES)
    ]


def _is_sharp(course: Course, distance: float) -> bool:
    return abs(course.curvature(distance)) >= SHARP


def _landing(race: LaserRace) -> float:
    """Where the boost would come, if the driver fired now."""
    runner = race.runner
    return runner.distance + (runner.speed + runner.surge) * LANDING_TICKS / SPEED_PER_DIGIT


def _must_fire(race: LaserRace) -> bool:
    lapsing = race.locks[0].lapses_at - race.tick < LAPSE_WARNING
    return lapsing or race.course.length - race.runner.distance < LAST_CHANCE
