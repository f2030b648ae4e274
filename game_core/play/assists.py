"""What the assists do to a player's buttons. They never touch the race, so an assisted lap replays as any."""

from typing import NamedTuple

from game_core.play.fire_advice import is_lapsing, is_walled_in, should_fire_at_drones
from game_core.play.steering_help import ANYTHING, allowed_buttons
from game_core.sim.buttons import ACCELERATE, FIRE, LEFT, RIGHT, STEER
from game_core.sim.fight_advice import is_good_moment, is_loaded, should_fire
from game_core.sim.laser_race import LaserRace, has_lasers
from game_core.sim.race import Race

BEAT = 4  # ticks between decisions
# It lifts on one in this many of the beats that it steers, so that it pays to steer for oneself.
LIFT_EVERY = 4


class Assists(NamedTuple):
    speed: int = 100  # of the clock, in per cent: 60, 80 or 100
    steering: bool = False
    fire: bool = False

    @property
    def any(self) -> bool:
        return self != Assists()


class Assistant:
    """One lap's assists. Ask it for the buttons before each tick."""

    def __init__(self, assists: Assists) -> None:
        self.assists = assists
        self.allowed = ANYTHING
        self.firing = False
        self.steered = 0  # ticks on which it has steered for the player
        self.held = self.just_pressed = 0  # of the buttons that it gave for the latest tick

    def buttons(self, race: Race, pressed: int) -> int:
        """Automatic fire takes the fire button over, so that a stray press wastes no locks."""
        deciding, aim = race.tick % BEAT == 0, None
        if self.assists.fire and has_lasers(race):
            if deciding and race.fight and is_loaded(race, race.fight):
                aim = race.fight.shield_offset
            if deciding:
                self.firing = not self.firing and _should_fire(race)
            pressed = pressed & ~FIRE | FIRE * self.firing
        if self.assists.steering:
            if deciding:
                self.allowed = allowed_buttons(race, BEAT, aim)
            pressed = self._steer(pressed) | self.just_pressed  # a press of one tick looks like a program's
            self.held, self.just_pressed = pressed, pressed & ~self.held
        return pressed

    def _steer(self, pressed: int) -> int:
        steer, lift = self.allowed.steers[STEER[pressed] + 1], self.allowed.must_lift
        if steer != STEER[pressed]:
            pressed = pressed & ~(LEFT | RIGHT) | (LEFT, 0, RIGHT)[steer + 1]
            if steer:
                lift |= self.steered // BEAT % LIFT_EVERY == LIFT_EVERY - 1
                self.steered += 1
        return pressed & ~ACCELERATE if lift else pressed


def _should_fire(race: LaserRace) -> bool:
    """Locks on a gunship are fired from a poor place, too, before they are lost."""
    if not race.locks:
        return False
    if fight := race.fight:
        wanted = should_fire(race, fight, race.runner.offset) or (is_lapsing(race) and is_good_moment(fight))
    else:
        wanted = should_fire_at_drones(race)
    return wanted or is_walled_in(race)
