"""The four medal times of a course, and the lap that proves they can be reached."""

from typing import NamedTuple

from game_core.formats.run_file import Run

# The least step from each medal to the next easier one, as a share of the ace time and in milliseconds.
LEAST_STEPS = {"gold": (0.005, 40), "silver": (0.015, 100), "bronze": (0.04, 250)}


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
    """The same times, eased where two are too close to be a step. Spacing them again changes nothing."""
    times = {"ace": medals.ace}
    harder = medals.ace
    for name, (share, least_ms) in LEAST_STEPS.items():
        times[name] = harder = max(getattr(medals, name), harder + max(round(medals.ace * share), least_ms))
    return Medals(**times)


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
