"""Poor ways to fight a gunship, to set against the drivers' own."""

from game_core.sim.fight import Fight
from game_core.sim.fight_advice import is_loaded
from game_core.sim.laser_race import LaserRace
from server.solver.shooting import Shooting
from server.solver.tactics import Glance


class FiringWhenLoaded(Shooting):
    """Dodges strikes, but fires at a ship as soon as it has eight locks, or all that are left."""

    def target_offset(self, race: LaserRace, distance: float) -> float | None:
        return None if race.fight else super().target_offset(race, distance)

    def fires_at_ship(self, race: LaserRace, fight: Fight, glance: Glance) -> bool:
        return is_loaded(race, fight)


class NeverFiring(Shooting):
    """Dodges strikes, and goes round barriers or over them."""

    def target_offset(self, race: LaserRace, distance: float) -> float | None:
        return None

    def taps(self, race: LaserRace, glance: Glance) -> int:
        return 0
