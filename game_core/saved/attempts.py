"""A player's latest laps on one board, and where a chart puts them and the medal times."""

from collections.abc import Mapping
from statistics import median
from typing import Annotated, NamedTuple

MOST_LAPS = 100  # kept for a board
MOST_BOARDS = 150  # those raced longest ago go first
LABEL_GAP = 0.13  # the least distance between two medals' labels, as a share of the chart's height
LEAST_SPAN_MS = 100


class History(NamedTuple):
    times: Annotated[list[int], len]  # oldest first
    laps: int  # ever finished, including those no longer in `times`
    earlier_ms: int | None  # the best before the first of `times`
    raced_at: int  # Unix seconds


class Point(NamedTuple):
    """`x` runs from 0 to 1, and `y` from 0 for the fastest time shown to 1 for the slowest."""

    lap: int
    time_ms: int
    x: float
    y: float
    best_y: float  # of the best so far
    new_best: bool
    off_scale: bool


class MedalLine(NamedTuple):
    medal: str
    time_ms: int
    y: float
    label_y: float


class Chart(NamedTuple):
    points: list[Point]
    lines: list[MedalLine]
    best_ms: int


def merged(one: History, other: History) -> History:
    """As `joined`, but an earlier copy of the same history, such as a saved file holds, adds nothing."""
    short, long = sorted((one, other), key=lambda history: history.laps)
    shared = long.times[: max(0, len(long.times) - (long.laps - short.laps))]
    is_earlier_copy = short.raced_at <= long.raced_at and all(
        ours == theirs for ours, theirs in zip(reversed(shared), reversed(short.times), strict=False)
    )
    return long if is_earlier_copy else joined(one, other)


def joined(one: History, other: History) -> History:
    """The laps of both, with those of the one raced last at the end."""
    first, last = sorted((one, other), key=lambda history: history.raced_at)
    times = first.times + last.times
    earlier = [*times[:-MOST_LAPS], *filter(None, [first.earlier_ms])]
    return History(times[-MOST_LAPS:], first.laps + last.laps, min(earlier, default=None), last.raced_at)


def chart(history: History, medals: Mapping[str, int]) -> Chart:
    """A lap far slower than the rest is drawn on the lower edge, so that it does not flatten them."""
    times = history.times
    best = history.earlier_ms or times[0] + 1
    fastest = min(best, *times, *medals.values())
    limit = 2 * max([median(times), *medals.values()]) - fastest
    slowest = max([*(ms for ms in times if ms <= limit), *medals.values(), fastest + LEAST_SPAN_MS])

    def height(time_ms: int) -> float:
        return min(1.0, (time_ms - fastest) / (slowest - fastest))

    points = []
    for index, time_ms in enumerate(times):
        new_best, best = time_ms < best, min(best, time_ms)
        lap, x = history.laps - len(times) + index + 1, (index + 0.5) / len(times)
        points.append(Point(lap, time_ms, x, height(time_ms), height(best), new_best, time_ms > slowest))
    return Chart(points, _labelled({medal: (ms, height(ms)) for medal, ms in medals.items()}), best)


def _labelled(medals: Mapping[str, tuple[int, float]]) -> list[MedalLine]:
    """Each label is as near its line as the others let it be."""
    lines, label_y = [], -LABEL_GAP
    for index, medal in enumerate(sorted(medals, key=medals.__getitem__)):
        time_ms, y = medals[medal]
        label_y = min(max(y, label_y + LABEL_GAP), 1 - LABEL_GAP * (len(medals) - 1 - index))
        lines.append(MedalLine(medal, time_ms, y, label_y))
    return lines
