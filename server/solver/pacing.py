"""Sets a course's medals by having scripted drivers lap it.

A fixed percentage over the best lap would be trivial on a gentle course and cruel on a twisty one. The
drivers find a course as hard as people do, so their times are as hard to beat on any course.
"""

from itertools import cycle, islice
from statistics import NormalDist, median

from game_core.medals.medals import Medals, spaced
from game_core.sim.pieces import PAD, RAMP
from game_core.sim.race import Race
from server.solver.budget import Budget
from server.solver.drivers import EXPERT, NOVICE, SCRAPPY, Driver, Skill
from server.solver.model import prices_for

EXPERT_LAPS = 100
DARINGS = (EXPERT.daring, NOVICE.daring, 4)
PRACTICE_LAPS = 4  # with each
ROTA = (EXPERT, NOVICE, SCRAPPY, EXPERT)  # they take turns, so stopping early leaves laps by each


class Trials:
    """The drivers' laps of one course from `start`: all of them, or as many as fit in the budget."""

    def __init__(self, start: Race, budget: Budget) -> None:
        self.times: dict[Skill, list[int]] = {skill: [] for skill in ROTA}
        self.best_lap: list[int] = []
        self.best_ms = 0
        price = prices_for(start).driven
        expert = practised(start, budget)
        for seed, skill in enumerate(islice(cycle(ROTA), EXPERT_LAPS * len(ROTA) // ROTA.count(EXPERT))):
            race = start.copy()
            lap = Driver(expert if skill is EXPERT else skill, seed).drive(race)
            budget.spend(len(lap) * price)
            assert race.time_ms is not None
            self.times[skill].append(race.time_ms)
            if not self.best_lap or race.time_ms < self.best_ms:
                self.best_lap, self.best_ms = lap, race.time_ms
            if budget.exhausted and all(self.times.values()):
                break

    def medals(self, solver_ms: int) -> Medals:
        ace = max(round(_best_of_a_hundred(self.times[EXPERT])), solver_ms)
        gold, silver, bronze = (round(median(self.times[skill])) for skill in (EXPERT, NOVICE, SCRAPPY))
        return spaced(Medals(bronze, silver, gold, ace))


def practised(start: Race, budget: Budget) -> Skill:
    """The expert, after a few laps to learn how much daring this road's pads and ramps reward."""
    if not any(piece.kind in (PAD, RAMP) for piece in start.course.pieces):
        return EXPERT
    totals = dict.fromkeys((EXPERT._replace(daring=daring) for daring in DARINGS), 0)
    for seed in range(PRACTICE_LAPS):
        if budget.exhausted:
            break
        for skill in totals:
            ticks = len(Driver(skill, seed).drive(start.copy()))
            budget.spend(ticks * prices_for(start).driven)
            totals[skill] += ticks
    return min(totals, key=totals.__getitem__)


def _best_of_a_hundred(times: list[int]) -> float:
    """The best of `times`; with fewer than 100, stretched by how much more luck 100 laps would bring."""
    if len(times) == 1:
        return times[0]
    middle = median(times)
    return middle - (middle - min(times)) * _luck(EXPERT_LAPS) / _luck(len(times))


def _luck(laps: int) -> float:
    """Standard deviations by which the best of so many laps beats their median (Blom's approximation)."""
    return NormalDist().inv_cdf((laps - 0.375) / (laps + 0.25))
