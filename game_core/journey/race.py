"""A run of a Journey: a Laser Run that also takes the forks and keeps the clock.

Live play and the server's check both step a `JourneyRace`, so nothing else decides a way, a checkpoint or the
end of a run. It changes no rule: after every tick it stands exactly as a `LaserRace` on its route would.
"""

from typing import NamedTuple

from game_core.formats.errors import FormatError
from game_core.formats.inputs import unpack_inputs
from game_core.formats.run_file import Run
from game_core.journey.journey import (
    CHECKPOINTS,
    CHOICES,
    LEFT_WAY,
    RIGHT_WAY,
    ROWS,
    WHOLE_WAY,
    Journey,
    metres,
)
from game_core.sim.course import Course
from game_core.sim.laser_race import LaserRace
from game_core.sim.race import TICKS_PER_SECOND, passing_ms
from game_core.sim.sight import enters_sight


class Outcome(NamedTuple):
    """How a run ended. Of two runs, the better has more metres, and then more time left."""

    metres: int
    time_left_ms: int  # 0 unless it finished
    ways: str  # those that it chose: four if it came to the last fork
    time_ms: int | None  # the lap's time, or None if the clock ran out


class JourneyRace(LaserRace):
    """Step it like any race, and watch `ways`, `passed_ms` and `outcome` change.

    `course` is always a whole route, which goes left at the forks still to come. The tick that chooses the
    right way replaces it, and `drones`, with ones that are the same as far as the next checkpoint.
    """

    def __init__(self, journey: Journey) -> None:
        super().__init__(Course(journey.course("")))
        self.journey = journey
        self.ways = ""  # chosen so far
        self.passed_ms: tuple[int, ...] = ()  # when each checkpoint so far was passed
        self.deadline_ms = journey.deadlines("")[0]  # for the next checkpoint
        self.outcome: Outcome | None = None  # set by the run's last tick; later ticks only move the runner

    @property
    def row(self) -> int:
        """The stage that the runner is in, from 0."""
        return min(len(self.passed_ms), ROWS - 1)

    @property
    def time_left_ms(self) -> int:
        """What the countdown shows."""
        if self.outcome:
            return self.outcome.time_left_ms
        return self.deadline_ms - self.tick * 1000 // TICKS_PER_SECOND

    def step(self, buttons: int) -> None:
        before = self.runner.distance
        LaserRace.step(self, buttons)
        if self.outcome:
            return
        distance, row = self.runner.distance, len(self.passed_ms)
        if len(self.ways) == row < len(CHOICES) and distance >= CHOICES[row]:
            self._choose(RIGHT_WAY if self.runner.offset > 0 else LEFT_WAY)
        elif distance >= CHECKPOINTS[row]:
            self._pass_checkpoint(passing_ms(self.tick - 1, before, distance, CHECKPOINTS[row]))
        if not self.outcome and self.time_left_ms <= 0:
            self.outcome = Outcome(min(metres(distance), WHOLE_WAY - 1), 0, self.ways, None)

    def _choose(self, way: str) -> None:
        """The sight has reached nothing beyond the fork, and only the last stage has a gunship."""
        self.ways += way
        if way == RIGHT_WAY:
            chosen = LaserRace(Course(self.journey.course(self.ways)))
            self.course, self.drones, self.ships = chosen.course, chosen.drones, chosen.ships
            self._next_entry, self._next_ship = enters_sight(self.drones[self.next_drone]), chosen._next_ship

    def _pass_checkpoint(self, time_ms: int) -> None:
        self.passed_ms += (time_ms,)
        if len(self.passed_ms) == ROWS:
            self.outcome = Outcome(WHOLE_WAY, self.deadline_ms - time_ms, self.ways, time_ms)
        else:
            self.deadline_ms = self.journey.deadlines(self.ways)[self.row]


def replay_journey(journey: Journey, run: Run) -> Outcome:
    """How `run` ended. Its last tick, and no earlier one, must finish or use up the clock.

    Its course must be the one that its `JourneyRace` then had.
    """
    race = JourneyRace(journey)
    for buttons in unpack_inputs(run.inputs):
        race.step(buttons)
        if race.outcome:
            break
    if (run.mode, run.rules, run.course) != (race.mode, race.rules, race.course.text):
        raise FormatError("journey_route")
    if race.outcome is None:
        raise FormatError("journey_not_over")
    if spare := sum(ticks for _, ticks in run.inputs) - race.tick:
        raise FormatError("journey_overrun", {"ticks": spare})
    return race.outcome
