"""The part of a scripted driver that a mode can replace."""

from collections.abc import Container
from typing import Generic, NamedTuple, TypeVar

from game_core.sim.pieces import Piece
from game_core.sim.race import Race

RaceT = TypeVar("RaceT", bound=Race)


class Glance(NamedTuple):
    """What a driver believes of the moment when the buttons that it is deciding on will be pressed."""

    ticks_on: int
    offset: float
    hasty: bool  # this time, it does not wait for a better place or moment


class Tactics(Generic[RaceT]):
    """What a scripted driver does besides keeping to the road. These do nothing more."""

    steers_for_targets = False

    def target_offset(self, race: RaceT, distance: float) -> float | None:
        """The offset of the next thing worth steering for, for a runner who will be at `distance`."""
        return None

    def refuge(self, race: RaceT, offset: float) -> float | None:
        """The offset to flee to from `offset`, which no driver overlooks."""
        return None

    def surge_to_come(self, race: RaceT) -> float:
        """The surge to brace for in the next bends."""
        return race.runner.surge

    def opened(self, race: RaceT) -> Container[Piece]:
        """The barriers that will be gone by the time that the runner gets there."""
        return ()

    def taps(self, race: RaceT, glance: Glance) -> int:
        """The buttons to tap now, apart from steering and the accelerator."""
        return 0
