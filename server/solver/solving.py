"""Gives any course a best lap and four medals, within a time cap."""

from time import process_time

from game_core.formats.inputs import pack_inputs
from game_core.formats.run_file import Run
from game_core.play.medals import Solution
from game_core.play.replay import replay
from game_core.sim.course import Course
from game_core.sim.modes import race_type
from server.solver.drivers import EXPERT, Driver
from server.solver.pacing import Trials
from server.solver.polish import mark, polish

TRIALS_END = 0.35  # shares of the time cap by which each stage must be over
SEARCH_END = 0.85
POLISH_END = 0.9
MARKING_END = 0.95


def solve(course: str, mode: str, rules: int, seconds: float) -> Solution:
    """Solve clean digits in `seconds` of CPU time, so a busy machine gives the same medals as an idle one.

    Short of time, the drivers run fewer laps and the search is coarser, and an expert driver finishes
    whatever the search could not. However small the cap, each driver runs one lap.
    """
    started = process_time()
    from server.solver.search import search  # here, so that only a process that solves loads NumPy

    start = race_type(mode, rules)(Course(course))
    race = start.copy()
    trials = Trials(start, started + TRIALS_END * seconds)
    lap = search(race, started + SEARCH_END * seconds)
    lap += Driver(EXPERT, seed=0).drive(race)
    if race.time_ms is None or race.time_ms > trials.best_ms:
        lap = trials.best_lap
    lap = polish(start, lap, started + POLISH_END * seconds)
    lap = mark(start, lap, started + MARKING_END * seconds)
    run = Run(rules, mode, course, pack_inputs(lap))
    time_ms = replay(run)
    return Solution(run, time_ms, trials.medals(time_ms))
