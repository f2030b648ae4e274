"""How a scripted driver shoots in Laser Run: which drone it steers for, and when it fires."""

from game_core.play.fire_advice import is_walled_in, should_fire_at_drones, walls_among
from game_core.sim.buttons import FIRE
from game_core.sim.fight import Fight
from game_core.sim.fight_advice import is_loaded, refuge, should_fire
from game_core.sim.laser_race import LaserRace
from game_core.sim.pieces import Piece
from game_core.sim.sight import enters_sight, leaves_sight
from game_core.sim.targets import MAX_LOCKS
from game_core.sim.volley import hit_boost
from server.solver.tactics import Glance, Tactics

AIM_AHEAD = 1.0  # digits before the sight reaches a drone at which a driver starts to line up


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
        return {*race.runner.cleared, *walls_among(race, race.targets)}

    def taps(self, race: LaserRace, glance: Glance) -> int:
        if not race.locks:
            return 0
        wanted = self.fires_at_ship(race, race.fight, glance) if race.fight else self.fires(race)
        return FIRE if wanted or is_walled_in(race) else 0

    def fires_at_ship(self, race: LaserRace, fight: Fight, glance: Glance) -> bool:
        return should_fire(race, fight, glance.offset, glance.ticks_on) or (
            glance.hasty and is_loaded(race, fight)
        )

    def fires(self, race: LaserRace) -> bool:
        return should_fire_at_drones(race)
