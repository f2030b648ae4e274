"""The ways of shooting that Laser Run is tuned against. Medals are set with the solver's `Shooting`."""

from game_core.sim.fight import Fight
from game_core.sim.fight_advice import is_loaded
from game_core.sim.laser_race import LaserRace
from server.solver.shooting import Shooting
from server.solver.tactics import Glance


class PlainLine(Shooting):
    """Fires well, with only the locks that the racing line happens to give."""

    steers_for_targets = False


class NeverFiring(PlainLine):
    def fires(self, race: LaserRace) -> bool:
        return False


class Mashing(Shooting):
    def fires(self, race: LaserRace) -> bool:
        return True


class OneVolleyAt(Shooting):
    """Gathers locks and fires once in the lap, on passing `distance`."""

    def __init__(self, distance: float) -> None:
        self.distance = distance

    def fires(self, race: LaserRace) -> bool:
        return not race.volleys and race.runner.distance >= self.distance


class FiringWhenLoaded(Shooting):
    """Dodges strikes, but fires at a ship as soon as it has eight locks, or all that are left."""

    def target_offset(self, race: LaserRace, distance: float) -> float | None:
        return None if race.fight else super().target_offset(race, distance)

    def fires_at_ship(self, race: LaserRace, fight: Fight, glance: Glance) -> bool:
        return is_loaded(race, fight)


class OnlyDodging(Shooting):
    """Fires at nothing, not even a ship. It dodges strikes, and goes round barriers or over them."""

    def target_offset(self, race: LaserRace, distance: float) -> float | None:
        return None

    def taps(self, race: LaserRace, glance: Glance) -> int:
        return 0


GOOD_SHOOTING, PLAIN_LINE, NEVER_FIRING, MASHING = Shooting(), PlainLine(), NeverFiring(), Mashing()
