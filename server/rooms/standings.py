"""The order of a round, and its points. Both are read off the laps, so lag plays no part in them."""

from bisect import bisect_right
from typing import Any

from server.rooms.racer import Racer

ORDER = {"finished": 0, "running": 1, "idle": 2, "retired": 3}
LONGEST_LAG_MS = 2_000  # the live order waits no longer than this for anyone's inputs


def points(racer: Racer, field: list[Racer]) -> int:
    """One for finishing, one for each racer beaten, and one more for the win."""
    if (time_ms := racer.time_ms) is None:
        return 0
    times = _times(field)
    beaten = len(field) - sum(other <= time_ms for other in times)
    return 1 + beaten + (time_ms == times[0])


def standings(field: list[Racer], final: bool) -> list[dict[str, Any]]:
    """The racers in order. Equal times share a place."""
    times = _times(field)
    heard_up_to = [racer.replayed_ms for racer in field if racer.status == "running"] or [0]
    moment = max(min(heard_up_to), max(heard_up_to) - LONGEST_LAG_MS)
    gaps = {
        racer.number: _gap(racer, field, moment) if racer.time_ms is None else racer.time_ms - times[0]
        for racer in field
    }
    ranked = sorted(field, key=lambda racer: (ORDER[racer.status], gaps[racer.number]))
    return [
        {
            "number": racer.number,
            "place": place if racer.time_ms is None else times.index(racer.time_ms) + 1,
            "status": racer.status,
            "time_ms": racer.time_ms,
            "gap_ms": gaps[racer.number],
            "points": points(racer, field) if final else None,
        }
        for place, racer in enumerate(ranked, start=1)
    ]


def _times(field: list[Racer]) -> list[int]:
    return sorted(racer.time_ms for racer in field if racer.time_ms is not None)


def _gap(racer: Racer, field: list[Racer], moment: int) -> int:
    """How far behind the quickest a racer was at the last digit that they had passed by `moment`."""
    passed = bisect_right(racer.passings, moment)
    gap = racer.passings[passed - 1] - min(_passings(field, passed - 1)) if passed else 0
    # One who has stopped passes no more digits, but is at least as late as this for the next.
    overdue = min(moment, racer.replayed_ms) - min(_passings(field, passed), default=moment)
    return max(gap, overdue)


def _passings(field: list[Racer], digit: int) -> list[int]:
    return [racer.passings[digit] for racer in field if digit < len(racer.passings)]
