"""Which lanes a driver takes through the next row of pieces, and where they must be now to reach them."""

from bisect import bisect
from collections.abc import Container
from typing import NamedTuple

from game_core.play.look_ahead import PointAhead
from game_core.sim.pieces import Piece
from game_core.sim.race import Race
from game_core.sim.runner import Runner
from server.solver.lanes import BARRIER_WORTH, HARD_CHANGE, LANE_CHANGE, Row

UNHURRIED = 0.6  # share of full steering that a change of lane is planned with
AS_GOOD = 0.5  # a lane worth this much less is not worth steering out of
PAD_SURGE = 6.0  # about what a pad gives


class LaneChoice(NamedTuple):
    """The offsets from which the chosen lanes can be reached."""

    low: float
    high: float
    shuns_barrier: bool
    surge: float  # that a pad on the way will add


def choose_lanes(
    race: Race,
    runner: Runner,
    points: list[PointAhead],
    rows: list[Row],
    opened: Container[Piece],
    margin: float,
) -> LaneChoice | None:
    """The line through the next row in sight, if its lanes differ. `opened` barriers are being shot."""
    index = bisect(rows, runner.distance, key=lambda row: row.end)
    if index == len(rows):
        return None
    row = rows[index]
    through = [point for point in points if row.start <= point.distance <= row.end]
    if runner.distance >= row.start:
        through.insert(0, PointAhead(runner.distance, 0.0, 0.0))
    if not through:
        return None
    intact = [lane for lane, barrier in row.barriers.items() if barrier not in opened]
    worth = {lane: offer + BARRIER_WORTH * (lane in intact) for lane, offer in row.worth.items()}
    width = race.course.edges[row.digit] * 2 / 3
    best = max(worth, key=lambda lane: worth[lane] + _effort(runner, through[0], lane, width))
    left = right = best
    while left > -1 and worth[left - 1] > worth[best] - AS_GOOD:
        left -= 1
    while right < 1 and worth[right + 1] > worth[best] - AS_GOOD:
        right += 1
    if right - left == 2:
        return None
    inset = min(margin, 0.4 * width)
    low, high = -float("inf"), float("inf")
    for _, slid, room in through:
        low = min(max(low, (left - 0.5) * width + inset + slid - UNHURRIED * room), high)
        high = max(min(high, (right + 0.5) * width - inset + slid + UNHURRIED * room), low)
    surge = PAD_SURGE if best in row.pads and runner.distance < row.start else 0.0
    return LaneChoice(low, high, bool(intact) and best not in intact, surge)


def _effort(runner: Runner, arrival: PointAhead, lane: int, width: float) -> float:
    """What it costs to be in `lane` on arrival: a little for the steering, and a lot if there is no room."""
    steering = max(0.0, abs(lane * width - (runner.offset - arrival.slid)) - width / 2)
    short = max(0.0, steering - arrival.room)
    return LANE_CHANGE * steering / width + HARD_CHANGE * short / (width / 2)
