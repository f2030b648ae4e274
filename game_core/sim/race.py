"""One lap of Time Attack. Only `step` changes a race, whoever is driving it."""

from collections.abc import Sequence
from copy import copy
from math import floor
from typing import ClassVar, Self

from game_core.sim.buttons import ALL_BUTTONS
from game_core.sim.course import Course
from game_core.sim.events import Event
from game_core.sim.fight import Fight
from game_core.sim.physics import PHYSICS_1
from game_core.sim.pieces import Piece
from game_core.sim.runner import Runner

TICKS_PER_SECOND = 60
MAX_TICKS = 36_000  # ten minutes: the longest lap
SPENT = 0.001  # surge and charge together below this count as none


def passing_ms(tick: int, before: float, after: float, mark: float) -> int:
    """When a tick that ran from `before` to `after` passed `mark`: the finish line, or a split."""
    part_of_tick = (mark - before) / (after - before) if after > before else 0.0
    return floor((tick + part_of_tick) / TICKS_PER_SECOND * 1000)


class Race:
    """A runner on a course. Pass a runner that is already moving for a rolling start.

    A mode or a rules version is a subclass, which sets its own values below.
    """

    mode: ClassVar[str] = "time-attack"
    rules: ClassVar[int] = 1  # the version
    fires: ClassVar[bool] = False  # whether the fire button does anything
    physics = PHYSICS_1
    # These two are empty in a mode that has no gunships.
    ships: tuple[Piece, ...] = ()  # that the lap will meet
    fight: Fight | None = None  # with the one that is there now; the next waits until it is destroyed

    def __init__(self, course: Course, runner: Runner | None = None) -> None:
        self.course = course
        self.runner = runner or Runner()
        self._finish_line = float(course.length)
        self._physics = self.physics  # quicker for a tick to read than a class attribute
        self.tick = 0  # ticks run so far
        self.time_ms: int | None = None  # set by the tick that crosses the line
        self.charge = 0.0  # boost that has yet to become surge; only a laser's hit gives any
        self.events: Sequence[Event] = ()  # of the latest tick

    def step(self, buttons: int) -> None:
        """Run one tick. Past the line the runner runs on, and the time stands."""
        if not 0 <= buttons <= ALL_BUTTONS:
            raise ValueError(f"Buttons are a whole number from 0 to {ALL_BUTTONS}, not {buttons!r}.")
        runner = self.runner
        if runner.surge or self.charge:
            self._surge()
        before = runner.distance
        runner.move(buttons, self.course, self._physics)
        if runner.distance >= self._finish_line and self.time_ms is None:
            self.time_ms = passing_ms(self.tick, before, runner.distance, self._finish_line)
        self.tick += 1

    def copy(self) -> Self:
        """An independent race in the same state, for scrubbing and searching."""
        twin = copy(self)
        twin.runner = self.runner.copy()
        return twin

    def show_as_section(self, whole_course: str, start: int) -> None:
        """For the editor's preview, which never steps: this road is `whole_course` from digit `start`."""

    def state(self) -> list[float]:
        """The numbers that say how the race stands, for a lap's checksum."""
        runner = self.runner
        state = [self.tick, runner.distance, runner.speed, runner.offset, runner.surge]
        return [*state, runner.airborne, runner.drift, len(runner.cleared)] if self.course.pieces else state

    def _surge(self, flow: float = 0.0) -> None:
        """The surge fades, and takes in `flow` from the charge."""
        physics = self._physics
        self.charge -= flow
        surge = self.runner.surge * physics.surge_decay + flow
        if surge > physics.max_surge:
            surge = physics.max_surge
        elif surge + self.charge < SPENT:
            surge = self.charge = 0.0
        self.runner.surge = surge
