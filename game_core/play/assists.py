"""What the assists do to a player's buttons. They never touch the race, so an assisted lap replays as any."""

from typing import NamedTuple

from game_core.play.fire_advice import is_lapsing, is_walled_in, should_fire_at_drones
from game_core.play.steering_help import ANYTHING, allowed_buttons
from game_core.sim.buttons import ACCELERATE, FIRE, LEFT, RIGHT, STEER
from game_core.sim.fight_advice import is_good_moment, should_fire
from game_core.sim.laser_race import LaserRace
from game_core.sim.race import Race

BEAT = 4  # ticks between decisions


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
        self.held = self.just_pressed = 0  # of the buttons that it gave for the latest tick

    def buttons(self, race: Race, pressed: int) -> int:
        deciding = race.tick % BEAT == 0
        if self.assists.fire and isinstance(race, LaserRace):
            if deciding:
                self.firing = not self.firing and _should_fire(race)
            pressed = pressed & ~FIRE | FIRE * self.firing
        if self.assists.steering:
            if deciding:
                self.allowed = allowed_buttons(race, BEAT)
            steer = self.allowed.steers[STEER[pressed] + 1]
            if steer != STEER[pressed]:
                pressed = pressed & ~(LEFT | RIGHT) | (LEFT, 0, RIGHT)[steer + 1]
            if self.allowed.must_lift:
                pressed &= ~ACCELERATE
            pressed |= self.just_pressed  # a press of one tick would look like a program's
            self.held, self.just_pressed = pressed, pressed & ~self.held
        return pressed


def _should_fire(race: LaserRace) -> bool:
    """Locks on a gunship are fired from a poor place, too, before they are lost."""
    if not race.locks:
        return False
    if fight := race.fight:
        wanted = should_fire(race, fight, race.runner.offset) or (is_lapsing(race) and is_good_moment(fight))
    else:
        wanted = should_fire_at_drones(race)
    return wanted or is_walled_in(race)
