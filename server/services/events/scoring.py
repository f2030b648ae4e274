"""Turns members' times into points, and points into standings."""

import json
from bisect import bisect_left
from functools import lru_cache

from typing_extensions import TypedDict

from server.store.event_members import Entrant

TOP_POINTS = (100, 85, 75, 70)  # each later place gives one fewer than the last, down to 1
REMEMBERED = 16  # sets of standings


class EventStanding(TypedDict):
    rank: int
    name: str
    player_id: str
    points: int
    times_ms: list[int | None]
    assisted: list[int]  # the positions of the times that had assists


def points_for(rank: int) -> int:
    past_top = rank - len(TOP_POINTS)
    return TOP_POINTS[rank - 1] if past_top <= 0 else max(1, TOP_POINTS[-1] - past_top)


def rank_among(time_ms: int, ascending: list[int]) -> int:
    """Equal times share a place."""
    return bisect_left(ascending, time_ms) + 1


@lru_cache(REMEMBERED)
def ranked(entrants: tuple[Entrant, ...]) -> list[EventStanding]:
    """Those who have a time: by most points, then most courses finished, then least time in all.

    Members who are level on all three share a rank. The result is remembered by its rows, so it is never
    stale, and callers must not change it.
    """
    times: list[list[int | None]] = json.loads(f"[{','.join(entrant.times for entrant in entrants)}]")
    assisted: list[list[int]] = json.loads(f"[{','.join(entrant.assisted for entrant in entrants)}]")
    points = map(sum, zip(*map(_course_points, zip(*times, strict=True)), strict=True))
    order = sorted(
        (-total, own.count(None), sum(filter(None, own)), index)
        for index, (total, own) in enumerate(zip(points, times, strict=True))
        if total
    )
    standings: list[EventStanding] = []
    ranks: dict[tuple[int, int, int], int] = {}
    for place, (negated, missed, time_ms, index) in enumerate(order, start=1):
        rank = ranks.setdefault((negated, missed, time_ms), place)
        player_id, name, _, _ = entrants[index]
        standings.append(
            {
                "rank": rank,
                "name": name,
                "player_id": player_id,
                "points": -negated,
                "times_ms": times[index],
                "assisted": assisted[index],
            }
        )
    return standings


def _course_points(times: tuple[int | None, ...]) -> list[int]:
    """Past the places that give more than one point, there is no need to know a time's rank."""
    ascending = sorted(filter(None, times))
    scoring = ascending[: len(TOP_POINTS) + TOP_POINTS[-1]]
    worth: dict[int | None, int] = {one: points_for(rank_among(one, scoring)) for one in scoring}
    worth[None] = 0
    return [worth.get(one, 1) for one in times]
