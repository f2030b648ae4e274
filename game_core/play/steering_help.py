"""Which steering is safe: any that leaves a way to stay on the road, clear of barriers and strikes.

It works back from the furthest point ahead, keeping the spans of offset from which the rest can be driven.
It never steers for a pad or a drone, so the quick line is left for the player to find.
"""

from math import floor, inf
from typing import NamedTuple

from game_core.play.look_ahead import LIFT_ABOVE, STRIDE, PointAhead, points_ahead
from game_core.sim.buttons import ACCELERATE
from game_core.sim.fight_advice import BEHIND_SHIELD
from game_core.sim.pieces import BARRIER, LANES, RAMP, PieceKind
from game_core.sim.race import Race
from game_core.sim.runner import Runner

MARGIN = 14.0  # offset that it leaves to an edge, or to a lane that is blocked
UNHURRIED = 0.8  # share of full steering that it counts on
BARRIER_REACH = 0.2  # digits before and after a barrier, over which its lane is shunned
LIFT_GAP = 10.0  # offset by which steering may fall short before it lifts; less than the margin
ALL_LANES = set(LANES.values())

Span = tuple[float, float]


class Allowed(NamedTuple):
    steers: tuple[int, ...]  # what becomes of steering left, straight on and right
    must_lift: bool


ANYTHING = Allowed((-1, 0, 1), must_lift=False)


def allowed_buttons(race: Race, ticks: int, aim: float | None) -> Allowed:
    """For the next so many ticks. With an `aim`, it also steers to that offset, as far as that is safe."""
    ahead = race.runner.copy()
    for _ in range(ticks):
        ahead.move(ACCELERATE, race.course, race.physics)
    ends = {steer: ahead.offset + steer * ticks * race.physics.steer_step for steer in (0, -1, 1)}
    spans, short = _safe_spans(race, ahead, ticks, lifting=False)
    near_aim = [(-inf, inf) if aim is None else (aim - BEHIND_SHIELD, aim + BEHIND_SHIELD)]
    faults = {steer: (_gap(end, spans), _gap(end, near_aim)) for steer, end in ends.items()}
    best = min(faults, key=faults.__getitem__)
    must_lift = short + faults[best][0] > LIFT_GAP and ahead.speed > LIFT_ABOVE and not ahead.airborne
    if must_lift:  # but not until a beat later would be too late
        spans, short = _safe_spans(race, ahead, ticks, lifting=True)
        must_lift = short + _gap(ends[best], spans) > LIFT_GAP
    return Allowed(tuple(best if any(faults[steer]) else steer for steer in (-1, 0, 1)), must_lift)


def _gap(offset: float, spans: list[Span]) -> float:
    return min(max(low - offset, offset - high, 0.0) for low, high in spans)


def _safe_spans(race: Race, runner: Runner, ticks_on: int, lifting: bool) -> tuple[list[Span], float]:
    """Where `runner` may be, and by how much steering falls short. If it does, the nearer demand stands."""
    points = [PointAhead(runner.distance, 0.0, 0.0), *points_ahead(race, runner, lifting)]
    spans, later, short = [(-inf, inf)], points[-1], 0.0
    for strides, point in reversed(list(enumerate(points))):
        slid, room = later.slid - point.slid, (later.room - point.room) * UNHURRIED
        reached = [(low + slid - room, high + slid + room) for low, high in spans]
        free = _free_spans(race, point.distance, ticks_on + strides * STRIDE)
        shared = ((max(left, low), min(right, high)) for left, right in free for low, high in reached)
        spans, later = [(low, high) for low, high in shared if low <= high], point
        if not spans:
            gap, nearest = min((_gap(end, reached), end) for span in free for end in span)
            spans, short = [(nearest, nearest)], short + gap
    return spans, short


def _free_spans(race: Race, distance: float, ticks_on: int) -> list[Span]:
    """The road at `distance`, less the lanes in which a barrier stands or a strike lands at that time."""
    edge, digit, fight = race.course.edge(distance), floor(distance), race.fight
    blocked = set(fight.marked if fight and abs(fight.strikes_at - fight.age - ticks_on) <= STRIDE else ())
    if abs(distance - digit - 0.5) < BARRIER_REACH:
        blocked |= _lanes_of(race, BARRIER, digit)
        if (ramps := _lanes_of(race, RAMP, digit)) and _lanes_of(race, BARRIER, digit + 1) == ALL_LANES:
            blocked |= ALL_LANES - ramps  # the only way is over
    spans, left, width = [], -edge, edge * 2 / 3
    for lane in sorted(blocked) if blocked < ALL_LANES else ():
        spans.append((left + MARGIN, (lane - 0.5) * width - MARGIN))
        left = (lane + 0.5) * width
    return [(low, high) for low, high in (*spans, (left + MARGIN, edge - MARGIN)) if low < high]


def _lanes_of(race: Race, kind: PieceKind, digit: int) -> set[int]:
    pieces = race.course.pieces_on.get(digit, ())
    return {piece.lane for piece in pieces if piece.kind is kind and piece not in race.runner.cleared}
