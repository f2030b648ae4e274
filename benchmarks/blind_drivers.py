"""Drivers who never look at the road ahead. They have no delay and know exactly where they are."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from game_core import start_race
from game_core.sim.buttons import ACCELERATE, LEFT, RIGHT
from game_core.sim.course import ROAD_EDGE
from game_core.sim.race import Race


class BlindDriver(NamedTuple):
    """Holds the accelerator, and steers back when further than `band` from `line`.

    Both are offsets on a road of full width, and shrink with the road underfoot.
    """

    line: float
    band: float
    lifts: bool  # while it is sliding outwards in spite of steering

    def lap_ms(self, course: str) -> int:
        race = start_race(course)
        for buttons in self.buttons(race):
            race.step(buttons)
        assert race.time_ms is not None
        return race.time_ms

    def buttons(self, race: Race) -> Iterator[int]:
        """For each tick until the finish. The caller steps the race."""
        runner, last_error, steer = race.runner, 0.0, 0
        while race.time_ms is None:
            error = runner.offset * ROAD_EDGE / race.course.edge(runner.distance) - self.line
            losing = steer and abs(error) > abs(last_error)
            steer = 0 if abs(error) <= self.band else LEFT if error > 0 else RIGHT
            yield steer if self.lifts and losing else steer | ACCELERATE
            last_error = error


# Four bands about the middle of the road, and each outer lane.
LINES = ((0, 10), (0, 40), (0, 70), (0, 100), (-80, 25), (80, 25))
BLIND_DRIVERS = [BlindDriver(*line, lifts) for line, lifts in product(LINES, (False, True))]


def best_blind_ms(course: str) -> int:
    return min(driver.lap_ms(course) for driver in BLIND_DRIVERS)
