"""The ways of shooting that Laser Run is tuned against. Medals are set with the solver's `Shooting`."""

from game_core.sim.laser_race import LaserRace
from server.solver.shooting import Shooting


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


GOOD_SHOOTING, PLAIN_LINE, NEVER_FIRING, MASHING = Shooting(), PlainLine(), NeverFiring(), Mashing()
