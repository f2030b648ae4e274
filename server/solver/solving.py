"""Gives any course a best lap and four medals, within a time cap."""

from time import monotonic

from game_core.formats.inputs import pack_inputs
from game_core.formats.run_file import Run
from game_core.play.medals import Solution
from game_core.play.replay import replay
from game_core.sim.course import Course
from game_core.sim.modes import race_type
from server.solver.drivers import EXPERT, Driver
from server.solver.pacing import Trials

TRIALS_END = 0.35  # shares of the time cap by which each stage must be over
SEARCH_END = 0.9


def solve(course: str, mode: str, rules: int, seconds: float) -> Solution:
    """Solve clean digits. Given ample time, the same course always gives the same solution.

    Short of time, the drivers run fewer laps and the search is coarser, and an expert driver finishes
    whatever the search could not. However small the cap, each driver runs one lap.
    """
    started = monotonic()
    from server.solver.search import search  # here, so that only a process that solves loads NumPy

    race = race_type(mode, rules)(Course(course))
    trials = Trials(race, started + TRIALS_END * seconds)
    lap = search(race, started + SEARCH_END * seconds)
    lap += Driver(EXPERT, seed=0).drive(race)
    if race.time_ms is None or race.time_ms > trials.best_ms:
        lap = trials.best_lap
    run = Run(rules, mode, course, pack_inputs(lap))
    time_ms = replay(run)
    return Solution(run, time_ms, trials.medals(time_ms))
