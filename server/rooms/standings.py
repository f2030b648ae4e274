"""The order of a round, and its points. Both are read off the laps, so lag plays no part in them."""

from bisect import bisect_right

from server.rooms.racer import Racer
from server.rooms.round import Round
from server.rooms.server_messages import Standing

ORDER = {"finished": 0, "running": 1, "idle": 2, "retired": 3}
LONGEST_LAG_MS = 2_000  # the live order waits no longer than this for anyone's inputs


def points(racer: Racer, ended: Round) -> int:
    """One for finishing, one for each racer beaten, and one more for the win. A knockout has no points."""
    if (time_ms := racer.time_ms) is None or ended.warm_up or ended.through:
        return 0
    times = _finish_times(ended.racers)
    beaten = len(ended.racers) - sum(other <= time_ms for other in times)
    return 1 + beaten + (time_ms == times[0])


def standings(latest: Round) -> list[Standing]:
    """The racers in order. Equal times share a place."""
    racers, times = latest.racers, _finish_times(latest.racers)
    replayed = [racer.replayed_ms for racer in racers if racer.status == "running"] or [0]
    moment = max(min(replayed), max(replayed) - LONGEST_LAG_MS)  # of each lap, at which they are compared
    gaps = {
        racer.number: _gap(racer, racers, moment) if racer.time_ms is None else racer.time_ms - times[0]
        for racer in racers
    }

    def position(racer: Racer) -> tuple[int, bool, int]:
        inputs_missing = racer.status == "running" and racer.replayed_ms < moment
        return ORDER[racer.status], inputs_missing, gaps[racer.number]

    return [
        Standing(
            number=racer.number,
            place=place if racer.time_ms is None else times.index(racer.time_ms) + 1,
            status=racer.status,
            time_ms=racer.time_ms,
            gap_ms=gaps[racer.number],
            points=points(racer, latest) if latest.over else None,
            assisted=racer.assisted,
        )
        for place, racer in enumerate(sorted(racers, key=position), start=1)
    ]


def _finish_times(racers: list[Racer]) -> list[int]:
    return sorted(racer.time_ms for racer in racers if racer.time_ms is not None)


def _gap(racer: Racer, racers: list[Racer], moment: int) -> int:
    """How far behind the quickest a racer was at the last digit that they had passed by `moment`."""
    passed = bisect_right(racer.digit_times, moment)
    gap = racer.digit_times[passed - 1] - min(_times_at(racers, passed - 1)) if passed else 0
    # One who has stopped passes no more digits, but is at least as late as this for the next.
    overdue = min(moment, racer.replayed_ms) - min(_times_at(racers, passed), default=moment)
    return max(gap, overdue)


def _times_at(racers: list[Racer], digit: int) -> list[int]:
    return [racer.digit_times[digit] for racer in racers if digit < len(racer.digit_times)]
