"""Scripted runs of a Journey, by drivers who choose their side at each fork."""

from game_core.formats.inputs import pack_inputs
from game_core.formats.run_file import Run
from game_core.journey.journey import CHOICES, LEFT_WAY, Journey
from game_core.journey.race import JourneyRace, Outcome
from game_core.sim.laser_race import LaserRace
from server.solver.drivers import Driver, Skill
from server.solver.shooting import Shooting

STEERS_FROM = 3.0  # digits before a way is chosen
WAY_OFFSET = 70.0


def side_to_take(ways: str, distance: float) -> float | None:
    """The offset to make for, if a fork is near."""
    for way, choice in zip(ways, CHOICES, strict=True):
        if choice - STEERS_FROM <= distance < choice:
            return -WAY_OFFSET if way == LEFT_WAY else WAY_OFFSET
    return None


class TakingWays(Shooting):
    def __init__(self, ways: str) -> None:
        self.ways = ways

    def refuge(self, race: LaserRace, offset: float) -> float | None:
        return side_to_take(self.ways, race.runner.distance) or super().refuge(race, offset)


def drive_journey(journey: Journey, ways: str, skill: Skill, seed: int) -> tuple[Run, Outcome]:
    race = JourneyRace(journey)
    pressed = Driver(skill, seed, TakingWays(ways)).drive(race, as_long_as=lambda _: not race.outcome)
    assert race.outcome
    return Run(race.rules, race.mode, race.course.text, pack_inputs(pressed)), race.outcome
