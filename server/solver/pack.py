"""Thousands of imagined runners as NumPy arrays, for the search to try every button on at once.

A pack only proposes. Whatever it finds is driven through `game_core`, and the time comes from there.
"""

from copy import copy
from typing import ClassVar, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from game_core.sim import runner as rules
from game_core.sim.buttons import ACCELERATE, LEFT, RIGHT, STEER
from game_core.sim.race import Race

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

MOVES = np.array([ACCELERATE, ACCELERATE | LEFT, ACCELERATE | RIGHT, LEFT, RIGHT])
STEERS = np.array(STEER, dtype=float)
SPEED_WORTH = rules.DRAG / (1 - rules.DRAG) / rules.SPEED_PER_DIGIT  # digits that one unit of speed coasts
TICKS_PER_DIGIT = 38  # at top speed
FIDGET = 0.0004  # digits charged for a change of buttons, so that of equal lines the calmest wins


class Grain(NamedTuple):
    """How finely to search. Runners closer than these steps count as one, and the better is kept."""

    ticks: int  # that each choice of buttons is held
    offset: float
    speed: float
    surge: float


class Pack:
    """Runners under Time Attack's rules, all starting from the state of `race`."""

    HORIZON: ClassVar[int] = 330  # ticks searched ahead
    TRUSTED: ClassVar[int] = 210  # ticks of the result that are driven before searching again

    def __init__(self, race: Race) -> None:
        self.length = race.course.length
        self.road = np.arange(-1, self.length + 1) + 0.5, np.array([0, *race.course.bends, 0], dtype=float)
        self.distance: Floats = np.array([race.runner.distance])
        self.speed: Floats = np.array([race.runner.speed])
        self.offset: Floats = np.array([race.runner.offset])
        self.surge: Floats = np.array([race.runner.surge])
        self.buttons: Ints = np.array([ACCELERATE])
        self.penalty: Floats = np.zeros(1)

    def pick(self, runners: Ints) -> Self:
        """A pack of just these runners, which may repeat. Every array attribute has one entry a runner."""
        picked = copy(self)
        for name, values in vars(self).items():
            if isinstance(values, np.ndarray):
                setattr(picked, name, values[runners])
        return picked

    def choices(self) -> tuple[Ints, Ints]:
        """Each runner paired with each set of buttons worth trying."""
        count = len(self.distance)
        return np.arange(count).repeat(len(MOVES)), np.tile(MOVES, count)

    def run(self, buttons: Ints, ticks: int) -> None:
        self.penalty += FIDGET * (buttons != self.buttons)
        self.buttons = buttons
        steer, accelerating = STEERS[buttons], buttons & ACCELERATE != 0
        push = accelerating * (rules.DRIVE * rules.DRAG + rules.TURBO * (steer == 0))
        sidestep = steer * rules.STEER_STEP
        for _ in range(ticks):
            self.move(push, sidestep)

    def move(self, push: Floats, sidestep: Floats) -> None:
        """`Runner.move`, for everyone."""
        self.speed = self.speed * rules.DRAG + push
        pace = self.speed + self.surge * rules.SURGE_SLIDE
        self.offset += sidestep - np.interp(self.distance, *self.road) * pace * pace / rules.GRIP
        off_road = np.flatnonzero(np.abs(self.offset) > rules.ROAD_EDGE)
        self.offset[off_road] = self.offset[off_road].clip(-rules.OUTER_LIMIT, rules.OUTER_LIMIT)
        self.speed[off_road] *= 1 - 1 / rules.OFF_ROAD_DRAG
        self.surge[off_road] = 0
        self.distance += (self.speed + self.surge) / rules.SPEED_PER_DIGIT

    def promise(self) -> Floats:
        """How far each runner has got, counting what their speed is still worth."""
        return self.distance - self.penalty + (self.speed + self.surge) * self.worth(after=0)

    def worth(self, after: int) -> float:
        """Digits that a unit of speed gives before the finish, if it comes `after` this many ticks."""
        ticks_left = (self.length - float(self.distance.max())) * TICKS_PER_DIGIT
        return SPEED_WORTH * (1 - float(rules.DRAG ** max(0.0, ticks_left - after)))

    def traits(self, grain: Grain) -> list[Floats]:
        """What sets runners apart, each scaled so that a difference under 1 does not matter."""
        return [self.offset / grain.offset, self.speed / grain.speed]

    def foresaw(self, race: Race) -> bool:
        """Whether the real race is still where this pack's one runner is."""
        return abs(race.runner.offset - float(self.offset[0])) < 2.0
