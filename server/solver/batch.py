"""Thousands of imagined runners as NumPy arrays, for the search to try every button on at once.

A batch only proposes. Whatever it finds is driven through `game_core`, and the time comes from there.
`tests/solver/test_batch.py` holds its physics to the real ones.
"""

from copy import copy
from typing import ClassVar, Generic, NamedTuple, Self

import numpy as np

from game_core.sim.buttons import ACCELERATE, LEFT, RIGHT, STEER
from game_core.sim.pieces import BARRIER, ICE, RAMP
from game_core.sim.runner import OUTER_LIMIT, ROAD_EDGE, SPEED_PER_DIGIT
from server.solver.arrays import Flags, Floats, Ints, Runners
from server.solver.batch_pieces import RoadPieces, road_pieces
from server.solver.tactics import RaceT

MOVES = np.array([ACCELERATE, ACCELERATE | LEFT, ACCELERATE | RIGHT, LEFT, RIGHT])
STEERS = np.array(STEER, dtype=float)
TICKS_PER_DIGIT = 38  # at top speed
LANDING = 6  # ticks before the end of a jump from which steering is worth trying
WORTH_LIFTING = 4.0  # offset a tick that a bend slides the runner; steering makes up for 6
LIFTING_FOR = (0.3, 1.2)  # digits ahead at which that bend is looked for
FIDGET = 0.0004  # digits charged for a change of buttons, so that of equal lines the calmest wins


class Grain(NamedTuple):
    """How finely to search. Runners closer than these steps count as one, and the better is kept."""

    ticks: int  # that each choice of buttons is held
    offset: float
    speed: float
    surge: float
    trust: float = 1.0  # share of the batch's trusted ticks that are driven; less is more searches


class Batch(Runners, Generic[RaceT]):
    """Runners under Time Attack's rules, all starting from the state of `race`."""

    HORIZON: ClassVar[int] = 330  # ticks searched ahead
    TRUSTED: ClassVar[int] = 210  # ticks of the result that are driven before searching again
    WEIGHT: ClassVar[float] = 1.0  # the work of a search, against Time Attack's

    def __init__(self, race: RaceT) -> None:
        self.physics = race.physics
        self.length = race.course.length
        self.road = np.arange(-1, self.length + 1) + 0.5, np.array([0, *race.course.bends, 0], dtype=float)
        self.distance = np.array([race.runner.distance])
        self.speed = np.array([race.runner.speed])
        self.offset = np.array([race.runner.offset])
        self.surge = np.array([race.runner.surge])
        self.pieces = road_pieces(race.course)
        self.has_surge = self.pieces is not None
        self.airborne = np.array([race.runner.airborne])
        self.drift = np.array([race.runner.drift])
        self.sidestep = np.zeros(1)
        self.buttons: Ints = np.array([ACCELERATE])
        self.penalty: Floats = np.zeros(1)

    def pick(self, runners: Ints) -> Self:
        """A batch of just these runners, which may repeat. Every array attribute has one entry a runner."""
        picked = copy(self)
        for name, values in vars(self).items():
            if isinstance(values, np.ndarray):
                setattr(picked, name, values[runners])
        return picked

    def choices(self) -> tuple[Ints, Ints]:
        """Each runner paired with each set of buttons worth trying.

        With surge there are too many to try everything, so they lift only while steering into a sharp bend.
        """
        count = len(self.distance)
        runners, buttons = np.arange(count).repeat(len(MOVES)), np.tile(MOVES, count)
        if not self.has_surge:
            return runners, buttons
        steers = self.airborne < LANDING
        pace = self.speed + self.coming_surge() * self.physics.surge_slide
        sharp = WORTH_LIFTING * self.physics.grip / np.maximum(pace * pace, 1.0)
        near, far = (np.interp(self.distance + digits, *self.road) for digits in LIFTING_FOR)
        lifts = steers & (np.minimum(near, far) < -sharp), steers & (np.maximum(near, far) > sharp)
        useful = np.flatnonzero(np.column_stack((np.ones_like(steers), steers, steers, *lifts)))
        return runners[useful], buttons[useful]

    def run(self, buttons: Ints, ticks: int) -> None:
        self.penalty += FIDGET * (buttons != self.buttons)
        self.buttons = buttons
        steer, accelerating = STEERS[buttons], buttons & ACCELERATE != 0
        physics = self.physics
        push = accelerating * (physics.drive * physics.drag + physics.turbo * (steer == 0))
        self.sidestep = steer * physics.steer_step
        for _ in range(ticks):
            self.move(push)

    def move(self, push: Floats) -> None:
        """`Race.step`, for everyone."""
        self.feed_surge()
        if self.pieces:
            self._move_among(self.pieces, push)
        else:
            self._advance(push, self.sidestep, 1.0, ROAD_EDGE)

    def feed_surge(self) -> None:
        if self.pieces:
            self.surge *= self.physics.surge_decay

    def _move_among(self, pieces: RoadPieces, push: Floats) -> None:
        before, near = self.distance, pieces.kinds_near(self.distance)
        edge = pieces.edge(before, near)
        slide = pieces.run_on_surface(self, edge, near)
        if self.airborne.any():
            flying = self.airborne > 0
            self.airborne = self.airborne - flying
            self.drift, slide = np.where(flying, 0.0, self.drift), np.where(flying, 0.0, slide)
            edge = np.where(flying, OUTER_LIMIT, edge)
            push = push + self.physics.turbo * (flying & (push > 0) & (self.sidestep != 0))
        off_road = self._advance(push, self.drift, slide, edge)
        if BARRIER in near or RAMP in near:
            pieces.cross_centres(self, before, off_road)

    def _advance(self, push: Floats, sidestep: Floats, slide: Floats | float, edge: Floats | float) -> Flags:
        """Returns who is off the road."""
        physics = self.physics
        self.speed = self.speed * physics.drag + push
        pace = self.speed + self.surge * physics.surge_slide
        self.offset += sidestep - np.interp(self.distance, *self.road) * pace * pace / physics.grip * slide
        beyond = np.abs(self.offset) > edge
        off_road = np.flatnonzero(beyond)
        self.offset[off_road] = self.offset[off_road].clip(-OUTER_LIMIT, OUTER_LIMIT)
        self.speed[off_road] *= 1 - 1 / physics.off_road_drag
        self.surge[off_road] = 0
        self.distance = self.distance + (self.speed + self.surge) / SPEED_PER_DIGIT
        return beyond

    def score(self) -> Floats:
        """How far each runner has got, counting what their speed is still worth."""
        return self.distance - self.penalty + (self.speed + self.surge) * self.worth(after=0)

    def worth(self, after: int) -> float:
        """Digits that a unit of speed gives before the finish, if it comes `after` this many ticks."""
        ticks_left = (self.length - float(self.distance.max())) * TICKS_PER_DIGIT
        drag = self.physics.drag
        return drag / (1 - drag) / SPEED_PER_DIGIT * (1 - float(drag ** max(0.0, ticks_left - after)))

    def traits(self, grain: Grain) -> list[Floats]:
        """What sets runners apart, each scaled so that a difference under 1 does not matter."""
        traits = [self.offset / grain.offset, self.speed / grain.speed]
        if self.has_surge:
            traits.append(self.coming_surge() / grain.surge)
        if self.pieces:
            traits.append(np.ceil(self.airborne / (4 * grain.ticks)))
            if ICE in self.pieces.kinds_near(self.distance):
                traits.append(self.drift / grain.ticks)
        return traits

    def coming_surge(self) -> Floats:
        return self.surge

    def matches(self, race: RaceT) -> bool:
        """Whether the real race is still where this batch's one runner is."""
        runner = race.runner
        alike = not self.pieces or abs(runner.speed - float(self.speed[0])) < 1.0
        return alike and abs(runner.offset - float(self.offset[0])) < 2.0
