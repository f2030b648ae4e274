"""Which of a batch's runners go on: of those who are alike, only the best scoring."""

import numpy as np

from server.solver.arrays import Floats, Ints

OUT_OF_THE_RUNNING = 1.1  # digits of score behind the leader
OUT_DESPITE_SURGE = 2.2  # the same where the leader may be about to lose its surge, or hit a barrier
TIERS = np.array([0.5, 1.2])  # digits behind the leader
COARSER = np.array([1.0, 1.35, 1.85])  # in each tier
SPARSE_KINDS = 200_000  # beyond this many, kinds are numbered afresh


def survivors(score: Floats, traits: list[Floats], has_surge: bool) -> Ints:
    """With surge there are far more kinds, so those kept only in case are told apart more coarsely."""
    if not has_surge:
        return _best_of_each_kind(score, traits, OUT_OF_THE_RUNNING)
    tier = np.searchsorted(TIERS, score.max() - score)
    coarser = COARSER[tier]
    offset, speed, surge, *others = traits
    traits = [tier * 1.0, offset / coarser, speed / (coarser * coarser), surge / coarser, *others]
    return _best_of_each_kind(score, traits, OUT_DESPITE_SURGE)


def _best_of_each_kind(score: Floats, traits: list[Floats], behind: float) -> Ints:
    runners = np.flatnonzero(score > score.max() - behind)
    kinds = np.zeros(len(runners), dtype=np.int64)
    for trait in traits:
        steps = np.floor(trait[runners]).astype(np.int64)
        steps -= steps.min()
        kinds = kinds * (steps.max() + 1) + steps
    if kinds.max() > SPARSE_KINDS:
        kinds = np.unique(kinds, return_inverse=True)[1]
    best = np.full(kinds.max() + 1, -np.inf)
    np.maximum.at(best, kinds, score[runners])
    winning = score[runners] == best[kinds]
    winners = np.full(len(best), len(score))
    np.minimum.at(winners, kinds[winning], runners[winning])  # of several who tie, the first
    return winners[winners < len(score)]
