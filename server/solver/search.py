"""Searches for the fastest lap, one leg at a time.

Every imagined runner tries every button. Of those who end up alike in offset and speed only the most
promising goes on, so the slow, well-placed runner who will win the next corner is never crowded out by
fast ones who will not. The start of the best line is driven for real, and the search begins again there.
"""

from time import process_time

import numpy as np

from game_core.sim.laser_race import LaserRace
from game_core.sim.race import Race
from server.solver.laser_pack import LaserPack
from server.solver.pack import Floats, Grain, Ints, Pack

# Finest first. Each costs about a third of the one before.
GRAINS = (
    Grain(2, 4.0, 0.3, 4.0),
    Grain(3, 9.0, 0.6, 4.0),
    Grain(4, 16.0, 1.0, 6.0),
    Grain(6, 28.0, 1.6, 10.0),
)
SPRINT = 10  # digits; Laser Run has far more kinds of runner, so only this short does it get the finest grain
OUT_OF_THE_RUNNING = 1.1  # digits of promise behind the leader
HEAD_START = 0.15  # share of the time that may be spent ahead of progress before the grain coarsens


def search(race: Race, deadline: float) -> list[int]:
    """Drive `race` to the finish, or as far as it gets by `deadline`, and return the buttons of each tick."""
    started = process_time()
    finest = level = 1 if isinstance(race, LaserRace) and race.course.length > SPRINT else 0
    lap: list[int] = []
    while race.time_ms is None and (line := _best_line(_pack(race), GRAINS[level], deadline)):
        lap += _follow(race, line, GRAINS[level].ticks)
        allowed = (deadline - started) * (HEAD_START + (0.9 - HEAD_START) * _progress(race))
        level = (
            min(level + 1, len(GRAINS) - 1) if process_time() - started > allowed else max(level - 1, finest)
        )
    return lap


def _progress(race: Race) -> float:
    return race.runner.distance / race.course.length


def _pack(race: Race) -> Pack:
    return LaserPack(race) if isinstance(race, LaserRace) else Pack(race)


def _best_line(pack: Pack, grain: Grain, deadline: float) -> list[int]:
    """The best runner's buttons, one set for each `grain.ticks`: all to the finish, or the trusted part."""
    history = []
    for _ in range(pack.HORIZON // grain.ticks):
        if process_time() > deadline:
            return []
        parents, buttons = pack.choices()
        pack = pack.pick(parents)
        pack.run(buttons, grain.ticks)
        survivors = _best_of_each_kind(pack.promise(), pack.traits(grain))
        pack = pack.pick(survivors)
        history.append((parents[survivors], pack.buttons))
        if pack.distance.max() >= pack.length:
            return _trace_back(history, int(pack.promise().argmax()))
    return _trace_back(history, int(pack.promise().argmax()))[: pack.TRUSTED // grain.ticks]


def _best_of_each_kind(promise: Floats, traits: list[Floats]) -> Ints:
    runners = np.flatnonzero(promise > promise.max() - OUT_OF_THE_RUNNING)
    kinds = np.zeros(len(runners), dtype=np.int64)
    for trait in traits:
        steps = np.floor(trait[runners]).astype(np.int64)
        steps -= steps.min()
        kinds = kinds * (steps.max() + 1) + steps
    best = np.full(kinds.max() + 1, -np.inf)
    np.maximum.at(best, kinds, promise[runners])
    winning = promise[runners] == best[kinds]
    winners = np.full(len(best), len(promise))
    np.minimum.at(winners, kinds[winning], runners[winning])  # of several who tie, the first
    return winners[winners < len(promise)]


def _trace_back(history: list[tuple[Ints, Ints]], runner: int) -> list[int]:
    line = []
    for parents, buttons in reversed(history):
        line.append(int(buttons[runner]))
        runner = parents[runner]
    return line[::-1]


def _follow(race: Race, line: list[int], ticks: int) -> list[int]:
    """Drive `line` in the real race for as long as it goes as imagined."""
    imagined = _pack(race)
    driven = []
    for buttons in line:
        for _ in range(ticks):
            if race.time_ms is None:
                race.step(buttons)
                driven.append(buttons)
        imagined.run(np.array([buttons]), ticks)
        if not imagined.foresaw(race):
            break
    return driven
