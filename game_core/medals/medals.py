"""The four medal times of a course, and the lap that proves they can be reached."""

from math import ceil
from typing import NamedTuple

from game_core.formats.run_file import Run

# The least step down to gold, to silver and to bronze, as a share of the harder time and in milliseconds.
LEAST_STEPS = ((0.01, 40), (0.015, 100), (0.04, 250))
LARGEST_STEP = 0.15


class Medals(NamedTuple):
    """The slowest time, in milliseconds, that wins each medal. Each is faster than the one before."""

    bronze: int
    silver: int
    gold: int
    ace: int


class Solution(NamedTuple):
    """The best lap the solver found. It is good enough for ace."""

    run: Run
    time_ms: int
    medals: Medals


def spaced(medals: Medals) -> Medals:
    """The same times, eased where a step is too small or too large. Spacing them again changes nothing."""
    times = list(reversed(medals))  # from ace
    for harder, (share, least_ms) in enumerate(LEAST_STEPS):
        times[harder + 1] = max(times[harder + 1], times[harder] + max(ceil(times[harder] * share), least_ms))
    for harder in reversed(range(len(LEAST_STEPS))):
        times[harder] = max(times[harder], ceil(times[harder + 1] / (1 + LARGEST_STEP)))
    eased = Medals(*reversed(times))
    return eased if eased == medals else spaced(eased)  # on the shortest laps, one rule undoes the other


def medal_for(time_ms: int, medals: Medals) -> str | None:
    """The name of the best medal that a time wins. Equalling a medal's time wins it."""
    won = [name for name, limit_ms in zip(Medals._fields, medals, strict=True) if time_ms <= limit_ms]
    return won[-1] if won else None


def next_medal(best_ms: int | None, held: str | None, medals: Medals) -> str | None:
    """The easiest medal that neither the player's best time nor an earlier lap has won."""
    won = best_medal(held, None if best_ms is None else medal_for(best_ms, medals))
    still_to_win = Medals._fields[Medals._fields.index(won) + 1 if won else 0 :]
    return still_to_win[0] if still_to_win else None


def best_medal(*medals: str | None) -> str | None:
    return max(filter(None, medals), key=Medals._fields.index, default=None)
