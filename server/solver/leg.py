"""One leg of the search: the best line from where a batch's one runner stands, as far as its horizon."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from server.solver.arrays import Ints
from server.solver.batch import Batch, Grain
from server.solver.budget import Budget, Prices
from server.solver.pruning import survivors


def best_line(
    batch: Batch[Any], grain: Grain, known: Sequence[int], budget: Budget, prices: Prices
) -> tuple[list[int], int]:
    """The best runner's buttons, one set for each `grain.ticks`, and how many of them can be trusted.

    The runner who follows the `known` line always goes on, so what one leg found is not lost by the next.
    """
    history: list[tuple[Ints, Ints]] = []
    following = True  # whether the batch's first runner has kept to the known line
    trusted = round(batch.TRUSTED * grain.trust) // grain.ticks
    for step in range(batch.HORIZON // grain.ticks):
        if budget.exhausted:
            return [], 0
        parents, buttons = batch.choices()
        batch = batch.pick(parents)
        batch.run(buttons, grain.ticks)
        budget.spend(
            grain.ticks * (prices.batch + len(buttons) * prices.runner) + len(buttons) * prices.sorting
        )
        kept = survivors(batch.score(), batch.traits(grain), batch.has_surge)
        if following and step < len(known):
            follower = np.flatnonzero((parents == 0) & (buttons == known[step]))
            kept, following = np.append(follower, kept), len(follower) > 0
        batch = batch.pick(kept)
        history.append((parents[kept], batch.buttons))
        if batch.distance.max() >= batch.length:
            trusted = len(history)
            break
    return _trace_back(history, int(batch.score().argmax())), trusted


def _trace_back(history: list[tuple[Ints, Ints]], runner: int) -> list[int]:
    line = []
    for parents, buttons in reversed(history):
        line.append(int(buttons[runner]))
        runner = parents[runner]
    return line[::-1]
