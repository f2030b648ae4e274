"""Trophies. A cup's trophy is the lowest of its five best medals, and the campaign's is its cups' lowest.

So a course that is added to a cup never takes a trophy away.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game_core.medals.medals import Medals

WHOLE_CAMPAIGN = "campaign"  # stands where a cup's id would, for the trophy of the five cups together
MEDALS_COUNTED = 5  # in each cup


class Goal(NamedTuple):
    """The next trophy up, and how many courses or cups still lack that medal."""

    medal: str
    lacking: int


def medal_rank(medal: object) -> int:
    """0 for bronze, and -1 for anything that is no medal."""
    return Medals._fields.index(medal) if medal in Medals._fields else -1


def counted(medals: Iterable[str | None]) -> list[str | None]:
    """Those of one cup's medals that its trophy goes by."""
    return sorted(medals, key=medal_rank)[-MEDALS_COUNTED:]


def trophy_for(medals: Sequence[str | None]) -> str | None:
    return min(medals, key=medal_rank)


def next_goal(medals: Sequence[str | None]) -> Goal | None:
    """None once every medal is the highest."""
    rank = medal_rank(trophy_for(medals)) + 1
    if rank == len(Medals._fields):
        return None
    return Goal(Medals._fields[rank], sum(medal_rank(medal) < rank for medal in medals))


def merged_ceremonies(held: dict[str, str], other: dict[str, str]) -> dict[str, str]:
    return dict(sorted([*held.items(), *other.items()], key=lambda pair: medal_rank(pair[1])))
