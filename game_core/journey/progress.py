"""What a player has seen and won of one Journey, and how a run adds to that."""

from typing import NamedTuple

from game_core.journey.journey import CHECKPOINTS, WHOLE_WAY, column_of, metres


class Reach(NamedTuple):
    """How far a run got. The greater of two is the better."""

    metres: int
    time_left_ms: int
    ways: str


class Progress(NamedTuple):
    seen: list[str]  # for each stage that a run began, the ways that led to it: "" for the first
    endings: list[int]  # by their columns
    best: Reach | None = None


def progress_to(reach: Reach) -> Progress:
    """Of a run that got so far, and counts."""
    row = sum(reach.metres >= metres(checkpoint) for checkpoint in CHECKPOINTS[:-1])
    seen = [reach.ways[:number] for number in range(row + 1)]
    return Progress(seen, [column_of(reach.ways)] if reach.metres == WHOLE_WAY else [], reach)


def merged(held: Progress, other: Progress) -> Progress:
    best = max(filter(None, (held.best, other.best)), default=None)
    return Progress(sorted({*held.seen, *other.seen}), sorted({*held.endings, *other.endings}), best)
