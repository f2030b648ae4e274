"""What a driver makes of the road ahead: where they must be now to stay on it through the next bends."""

from math import floor
from typing import NamedTuple

from game_core.play.forecast import share_kept, slide, steady_speed
from game_core.sim.course import ROAD_EDGE
from game_core.sim.pieces import ICE
from game_core.sim.race import Race
from game_core.sim.runner import SPEED_PER_DIGIT, Runner

STRIDE = 6  # ticks judged at a time
STRIDES = 13  # about 1.3 s, or 80 road lines: less than the view shows
LIFT_ABOVE = 20.0  # speed; any bend can be held below it


class PointAhead(NamedTuple):
    """A point ahead: how far the runner will have slid by then, and how far steering can make up for it."""

    distance: float
    slid: float
    room: float


def points_ahead(race: Race, runner: Runner, lifting: bool) -> list[PointAhead]:
    """One for each stride, allowing for the time in the air and the lag of ice."""
    distance, speed, surge, drift = runner.distance, runner.speed, runner.surge, runner.drift
    course, physics = race.course, race.physics
    speed_kept, surge_kept = share_kept(physics, STRIDE), physics.surge_decay**STRIDE
    drift_kept = (1 - physics.ice_response) ** STRIDE
    gained = 0.0 if lifting else steady_speed(physics, turbo_share=0) * (1 - speed_kept)
    slid = room = steering = 0.0
    points = []
    for stride in range(STRIDES):
        half_stride = (speed + surge) * (STRIDE / 2 / SPEED_PER_DIGIT)
        middle, distance = distance + half_stride, distance + 2 * half_stride
        if distance > course.length:
            break
        if stride * STRIDE >= runner.airborne:
            pieces = course.pieces_on.get(floor(middle))
            lag = drift_kept if pieces and (floor(middle), ICE, 0) in pieces else 0.0
            drift, steering = drift * lag, 1 - (1 - steering) * lag
            slid += (slide(physics, course.curvature(middle), speed, surge) - drift) * STRIDE
            room += physics.steer_step * STRIDE * steering
        points.append(PointAhead(distance, slid, room))
        speed = speed * speed_kept + gained
        surge *= surge_kept
    return points


def safe_offsets(race: Race, runner: Runner, points: list[PointAhead], margin: float) -> tuple[float, float]:
    """The lowest and highest offsets from which full steering keeps the runner `margin` inside the edges.

    Where two bends ask for opposite things, or one asks too much, the nearer demand stands.
    """
    edge_at, share = race.course.edge, 1 - margin / ROAD_EDGE
    high = edge_at(runner.distance) * share
    low = -high
    for distance, slid, room in points:
        room += edge_at(distance) * share
        if slid - room > low:
            low = min(slid - room, high)
        if slid + room < high:
            high = max(slid + room, low)
    return low, high
