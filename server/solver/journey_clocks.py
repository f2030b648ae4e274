"""Sets a Journey's clocks from the times that the scripted drivers take on its stages."""

from statistics import mean

from game_core.journey.journey import ROWS, Journey
from game_core.sim.course import Course
from game_core.sim.laser_race import LaserRace
from game_core.sim.race import TICKS_PER_SECOND
from game_core.sim.runner import Runner
from server.solver.drivers import EXPERT, NOVICE, Driver, Skill

TRIALS = {NOVICE: 8, EXPERT: 1}  # laps of each stage; the expert's hardly vary
# For each column, how far its clock is from the novice's time towards the expert's.
TOWARDS_EXPERT = (0.0, 0.25, 0.45, 0.6, 0.7)
HEAD_START_MS = 10_000  # lets anyone clear the first stage; the other four take it back
ROLLING_SPEED = 31.0  # out of a fork


def with_clocks(journey: Journey) -> Journey:
    rows = (
        tuple(
            stage._replace(time_ms=_clock_ms(stage.road, row, column)) for column, stage in enumerate(stages)
        )
        for row, stages in enumerate(journey.rows)
    )
    return journey._replace(rows=tuple(rows))


def _clock_ms(road: str, row: int, column: int) -> int:
    course = Course(road)
    novice, expert = (_mean_ms(course, row, skill, laps) for skill, laps in TRIALS.items())
    lent = HEAD_START_MS if row == 0 else -HEAD_START_MS / (ROWS - 1)
    return int(round(novice + (expert - novice) * TOWARDS_EXPERT[column] + lent, -2))


def _mean_ms(course: Course, row: int, skill: Skill, laps: int) -> float:
    races = [LaserRace(course, Runner(speed=ROLLING_SPEED if row else 0.0)) for _ in range(laps)]
    ticks = [len(Driver(skill, seed).drive(race)) for seed, race in enumerate(races)]
    return mean(ticks) * 1000 / TICKS_PER_SECOND
