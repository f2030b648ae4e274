"""Searches for the fastest lap, one leg at a time.

Every imagined runner tries every button. Of those who end up alike in offset and speed only the best
scoring goes on, so the slow, well-placed runner who will win the next corner is never crowded out by
fast ones who will not. The start of the best line is driven for real, and the search begins again there.
"""

from collections.abc import Sequence
from itertools import count
from typing import Any

import numpy as np

from game_core.sim.modes import LASER_RUN
from game_core.sim.race import Race
from server.solver.batch import Batch, Grain
from server.solver.budget import Budget
from server.solver.fights import drive_fight
from server.solver.laser_batch import LaserBatch
from server.solver.leg import best_line
from server.solver.model import prices_for

BATCHES: dict[str, type[Batch[Any]]] = {LASER_RUN: LaserBatch}  # any other mode is searched with `Batch`
# Finest first. Each costs about a third of the one before.
GRAINS = (
    Grain(2, 4.0, 0.3, 4.0),
    Grain(3, 9.0, 0.6, 4.0),
    Grain(4, 16.0, 1.0, 6.0),
    Grain(6, 28.0, 1.6, 10.0),
)
# The same where there is surge, each with about the seconds of work that a digit takes in Time Attack.
SURGE_GRAINS = {
    Grain(2, 5.0, 0.6, 2.0): 0.04,
    Grain(3, 9.0, 1.2, 3.5): 0.018,
    Grain(4, 9.0, 2.0, 5.0, trust=0.52): 0.009,
    Grain(5, 16.0, 2.0, 5.0): 0.006,
    Grain(6, 22.0, 2.5, 6.0): 0.005,
    Grain(8, 32.0, 4.0, 10.0): 0.004,
}
HEAD_START = 0.15  # share of the budget that may be spent ahead of progress before the grain coarsens
WHOLE_SEARCHES = 2.0  # that the budget should have room for, where there is surge
MOST_RETRIES = 24


def batch_type(race: Race) -> type[Batch[Any]]:
    return BATCHES.get(race.mode, Batch)


def search(race: Race, budget: Budget) -> list[int]:
    """Drive `race` to the finish, or as far as the budget goes, and return the buttons of each tick."""
    if batch_type(race)(race).has_surge:
        return _drive(race, _affordable(race, budget), budget)
    return _drive(race, GRAINS, budget)


def retry(start: Race, lap: list[int], time_ms: int, budget: Budget) -> list[int]:
    """Search again from ever later points of the best lap so far, with the runners sorted differently.

    With surge, which runner survives is partly luck, and one search can be a hundredth off another.
    """
    if not batch_type(start)(start).has_surge:
        return lap
    grains, first, left = _affordable(start, budget, searches=1.0), budget.spent, budget.limit - budget.spent
    for attempt in range(1, MOST_RETRIES + 1):
        if budget.exhausted:
            break
        used = max((budget.spent - first) / left, (attempt - 1) / MOST_RETRIES)
        race, kept = start.copy(), lap[: int(len(lap) * used * used)]
        for buttons in kept:
            race.step(buttons)
        varied = [_varied(grain, attempt) for grain in grains]
        tried = kept + _drive(race, varied[min(attempt % 2, len(varied) - 1) :], budget)
        if race.time_ms is not None and race.time_ms < time_ms:
            lap, time_ms = tried, race.time_ms
    return lap


def _varied(grain: Grain, turn: int) -> Grain:
    """A grain that costs as much, but parts the runners at other offsets and speeds."""
    stretch = 0.85 + 0.05 * (turn * 3 % 7)
    return grain._replace(offset=grain.offset * stretch, speed=grain.speed / stretch)


def _affordable(race: Race, budget: Budget, searches: float = WHOLE_SEARCHES) -> list[Grain]:
    """The grains, from the finest with which the budget covers so many searches."""
    digits = race.course.length * batch_type(race).WEIGHT * searches
    seconds = (budget.limit - budget.spent) / 1e6
    return [grain for grain, cost in SURGE_GRAINS.items() if cost * digits <= seconds] or [*SURGE_GRAINS][-1:]


def _drive(race: Race, grains: Sequence[Grain], budget: Budget) -> list[int]:
    """One search, with the finest of `grains` except while it is spending too fast."""
    started, level = budget.spent, 0
    lap: list[int] = []
    ahead: list[int] = []  # the rest of the latest line, by tick
    for leg in count(1):
        if race.fight:
            lap, ahead = lap + drive_fight(race, budget), []
            if race.time_ms is not None:
                break
        batch = batch_type(race)(race)
        grain = _varied(grains[level], leg) if batch.has_surge else grains[level]
        line, trusted = best_line(batch, grain, ahead[:: grain.ticks], budget, prices_for(race))
        driven = _follow(race, line[:trusted], grain.ticks, budget)
        lap += driven
        if not line or race.time_ms is not None:
            break
        if batch.has_surge:
            ahead = [buttons for buttons in line for _ in range(grain.ticks)][len(driven) :]
        progress = race.runner.distance / race.course.length
        allowed = (budget.limit - started) * (HEAD_START + (0.9 - HEAD_START) * progress)
        overspent = budget.spent - started > allowed
        level = min(level + 1, len(grains) - 1) if overspent else max(level - 1, 0)
    return lap


def _follow(race: Race, line: list[int], ticks: int, budget: Budget) -> list[int]:
    """Drive `line` in the real race for as long as it goes as imagined."""
    imagined = batch_type(race)(race)
    driven = []
    for buttons in line:
        for _ in range(ticks):
            if race.time_ms is None:
                race.step(buttons)
                driven.append(buttons)
        imagined.run(np.array([buttons]), ticks)
        budget.spend(ticks * prices_for(race).batch)
        if race.fight or not imagined.matches(race):
            break
    return driven
