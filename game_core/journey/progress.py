"""What a player has seen and won of one Journey, and how a run adds to that."""

from typing import NamedTuple

from game_core.journey.journey import column_of
from game_core.journey.race import JourneyRace


class Reach(NamedTuple):
    """How far a run got. The greater of two is the better."""

    metres: int
    time_left_ms: int
    ways: str


class Progress(NamedTuple):
    seen: list[str]  # for each stage that a run began, the ways that led to it: "" for the first
    endings: list[int]  # by their columns
    best: Reach | None = None


class JourneyRun(NamedTuple):
    """A run as it waits in the outbox and is posted: a `Run`, and the id of its Journey."""

    rules: int
    mode: str
    course: str
    inputs: tuple[tuple[int, int], ...]
    journey: str


def progress_of(race: JourneyRace, counts: bool) -> Progress:
    """Of a run that is over. One that does not count, such as practice, has only seen its stages."""
    assert race.outcome
    metres, time_left_ms, ways, time_ms = race.outcome
    seen = [ways[:row] for row in range(race.row + 1)]
    if not counts:
        return Progress(seen, [])
    return Progress(seen, [] if time_ms is None else [column_of(ways)], Reach(metres, time_left_ms, ways))


def merged(held: Progress, other: Progress) -> Progress:
    best = max(filter(None, (held.best, other.best)), default=None)
    return Progress(sorted({*held.seen, *other.seen}), sorted({*held.endings, *other.endings}), best)
