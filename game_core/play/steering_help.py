"""Which steering is safe: any that leaves a way to stay on the road, clear of barriers and strikes.

It works back from the furthest point ahead, keeping the spans of offset from which the rest can be driven.
It never steers for a pad or a drone, so the quick line is left for the player to find.
"""

from math import floor
from typing import NamedTuple

from game_core.play.look_ahead import PointAhead, points_ahead
from game_core.sim.buttons import ACCELERATE
from game_core.sim.pieces import BARRIER
from game_core.sim.race import Race
from game_core.sim.runner import Runner

MARGIN = 14.0  # offset that it leaves to an edge, or to a lane that is blocked
UNHURRIED = 0.8  # share of full steering that it counts on
LIFT_ABOVE = 20.0

Span = tuple[float, float]


class Allowed(NamedTuple):
    steers: tuple[int, ...]  # what becomes of steering left, straight on and right
    must_lift: bool


ANYTHING = Allowed((-1, 0, 1), must_lift=False)


def allowed_buttons(race: Race, ticks: int) -> Allowed:
    """For the next so many ticks."""
    ahead = race.runner.copy()
    for _ in range(ticks):
        ahead.move(ACCELERATE, race.course, race.physics)
    reach = ticks * race.physics.steer_step
    spans, _ = _safe_spans(race, ahead, lifting=False)
    gaps = {steer: _gap(ahead.offset + steer * reach, spans) for steer in (0, -1, 1)}
    best = min(gaps, key=gaps.__getitem__)
    return Allowed(tuple(best if gaps[steer] else steer for steer in (-1, 0, 1)), False)


def _gap(offset: float, spans: list[Span]) -> float:
    return min(max(low - offset, offset - high, 0.0) for low, high in spans)


def _safe_spans(race: Race, runner: Runner, lifting: bool) -> tuple[list[Span], float]:
    points = [PointAhead(runner.distance, 0.0, 0.0), *points_ahead(race, runner, lifting)]
    spans, later, short = [(-1e3, 1e3)], points[-1], 0.0
    for point in reversed(points):
        slid, room = later.slid - point.slid, (later.room - point.room) * UNHURRIED
        reached = [(low + slid - room, high + slid + room) for low, high in spans]
        free = _free_spans(race, point.distance)
        both = [(max(a, low), min(b, high)) for a, b in free for low, high in reached]
        spans = [(low, high) for low, high in both if low <= high]
        if not spans:
            gap, nearest = min((_gap(end, reached), end) for span in free for end in span)
            spans, short = [(nearest, nearest)], short + gap
        later = point
    return spans, short


def _free_spans(race: Race, distance: float) -> list[Span]:
    edge, digit = race.course.edge(distance), floor(distance)
    blocked = []
    if 0.3 < distance - digit < 0.7:
        blocked = [p.lane for p in race.course.pieces_on.get(digit, ()) if p.kind is BARRIER]
    spans, low = [], -edge
    for lane in blocked if len(blocked) < 3 else ():
        spans.append((low + MARGIN, (lane - 0.5) * edge * 2 / 3 - MARGIN))
        low = (lane + 0.5) * edge * 2 / 3
    return [span for span in (*spans, (low + MARGIN, edge - MARGIN)) if span[0] < span[1]]
