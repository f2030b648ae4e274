"""Requests about a player's history of laps. The page hands over what is stored, and stores the answer."""

from game_core.saved import attempts
from game_core.saved.attempts import Chart, History


def with_lap(held: History | None, time_ms: int, best_ms: int | None, now: int) -> History:
    """`best_ms` is the best before this lap, which may be older than the history."""
    held = held or History([], 0, best_ms, now)
    return attempts.joined(held, History([time_ms], 1, None, max(now, held.raced_at)))


def to_drop(raced_at: list[int]) -> list[int]:
    """The indexes of the histories that there is no more room for."""
    return sorted(range(len(raced_at)), key=raced_at.__getitem__)[: -attempts.MOST_BOARDS]


def chart(history: History | None, medals: dict[str, int]) -> Chart | None:
    return attempts.chart(history, medals) if history else None
