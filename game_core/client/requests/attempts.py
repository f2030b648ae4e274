"""Requests about a player's history of laps. The page hands over what is stored, and stores the answer."""

from game_core.saved import attempts
from game_core.saved.attempts import Chart, History, read_history


def with_lap(stored: object, time_ms: int, best_ms: int | None, now: int) -> History:
    """`best_ms` is the best before this lap, which may be older than the history."""
    held = read_history(stored) or History([], 0, best_ms, now)
    return attempts.joined(held, History([time_ms], 1, None, max(now, held.raced_at)))


def to_drop(stored: dict[str, object]) -> list[str]:
    """The keys of the histories that there is no more room for."""
    histories = {key: read_history(value) for key, value in stored.items()}
    return attempts.boards_to_drop({key: held.raced_at if held else 0 for key, held in histories.items()})


def chart(stored: object, medals: dict[str, int]) -> Chart | None:
    held = read_history(stored)
    return attempts.chart(held, medals) if held else None
