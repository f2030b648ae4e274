"""Gives any course a best lap and four medals, within a budget of work."""

from game_core.formats.inputs import pack_inputs
from game_core.formats.run_file import Run
from game_core.medals.medals import Solution
from game_core.play.replay import replay
from game_core.sim.course import Course
from game_core.sim.modes import race_type
from server.solver.budget import Budget
from server.solver.drivers import EXPERT, Driver
from server.solver.pacing import Trials
from server.solver.polish import Polisher

# A road of this many digits gets the whole budget. A shorter one gets its share, or else a quick solve.
FULL_BUDGET_DIGITS = 150
QUICK_SECONDS = 4.0
TRIALS_AMONG_PIECES_END = 0.22  # they cost more, and so does the search
TRIALS_END = 0.35  # shares of the budget by which each stage must be over
SEARCH_END = 0.85
POLISH_END = 0.9
MARKING_END = 0.95
ESTIMATE_SECONDS = 0.04  # a handful of laps of an ordinary course


def solve(course: str, mode: str, rules: int, seconds: float) -> Solution:
    """Solve a clean spelling with `seconds` of work, as `budget.py` counts it. Equal arguments solve alike.

    On a small budget the drivers run fewer laps and the search is coarser, and an expert driver finishes
    whatever the search could not. However small it is, each driver runs one lap.
    """
    from server.solver.search import retry, search  # here, so that only a process that solves loads NumPy

    start = race_type(mode, rules)(Course(course))
    allowance = min(seconds, max(QUICK_SECONDS, seconds * start.course.length / FULL_BUDGET_DIGITS))
    budget = Budget(allowance)
    if start.course.pieces:
        budget.allow(TRIALS_AMONG_PIECES_END)
    else:  # of the whole budget, as ever: with fewer laps, a plain road's medals could come out harder
        budget.limit = TRIALS_END * seconds * 1e6
    trials = Trials(start, budget)

    budget.allow(SEARCH_END)
    race = start.copy()
    lap = search(race, budget)
    lap += Driver(EXPERT, seed=0).drive(race)
    assert race.time_ms is not None
    lap = trials.best_lap if race.time_ms > trials.best_ms else lap
    lap = retry(start, lap, min(race.time_ms, trials.best_ms), budget)

    polisher = Polisher(start, budget)
    budget.allow(POLISH_END)
    lap = polisher.polish(lap)
    budget.allow(MARKING_END)
    run = Run(rules, mode, course, pack_inputs(polisher.mark(lap)))
    time_ms = replay(run)
    return Solution(run, time_ms, trials.medals(time_ms))


def estimate(course: str, mode: str, rules: int) -> Solution:
    """Medals from a few of the drivers' laps, with no search. The best of those laps proves them."""
    trials = Trials(race_type(mode, rules)(Course(course)), Budget(ESTIMATE_SECONDS))
    run = Run(rules, mode, course, pack_inputs(trials.best_lap))
    return Solution(run, trials.best_ms, trials.medals(trials.best_ms))
