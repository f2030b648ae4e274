"""Compares a lap with a ghost's: where the time went, and the one thing most worth changing.

Lost speed takes seconds to come back, so the gap grows well after the mistake that caused it. The
coach therefore prices each tick's fault by all the distance that it will go on to cost, and charges
it to the corner where it was made.
"""

from itertools import pairwise
from typing import NamedTuple

from game_core.play.recording import Recording
from game_core.play.splits import corners
from game_core.sim.buttons import ACCELERATE, STEER
from game_core.sim.runner import DRAG, DRIVE, OFF_ROAD_DRAG, ROAD_EDGE, SPEED_PER_DIGIT, TURBO

GAP_SAMPLES = 96
LINGER_TICKS = 1 / (1 - DRAG)  # a loss of speed fades by DRAG a tick, so it is paid this many times
NOTICEABLE_MS = 5


class Advice(NamedTuple):
    fault: str  # "late_start", "left_road", "lifted", "steered" or "boost"
    corner: int | None  # an index into `corners`; None on a course without any
    cost_ms: int


def gap_trace(lap: Recording, ghost: Recording) -> list[int]:
    """How far behind the ghost the lap was, at even steps from the start line to the finish."""
    marks = (lap.course.length * sample / GAP_SAMPLES for sample in range(GAP_SAMPLES + 1))
    return [lap.ms_at(mark) - ghost.ms_at(mark) for mark in marks]


def advise(lap: Recording, ghost: Recording) -> Advice | None:
    """The costliest fault that the lap made and the ghost did not; None if there is none to speak of."""
    length = lap.course.length
    bends = corners(lap.course)
    borders = [0, *((one.end + following.start) / 2 for one, following in pairwise(bends)), length]
    ms_per_digit = ghost.time_ms / length

    candidates = []
    for index, (start, end) in enumerate(pairwise(borders)):
        ours, theirs = _distance_lost(lap, start, end), _distance_lost(ghost, start, end)
        # Faults overlap, so one is never blamed for more than was lost from here to the line.
        lost_since = lap.time_ms - lap.ms_at(start) - (ghost.time_ms - ghost.ms_at(start))
        lost_here = lap.ms_at(end) - lap.ms_at(start) - (ghost.ms_at(end) - ghost.ms_at(start))
        for fault, digits in ours.items():
            cost_ms = min(round((digits - theirs[fault]) * ms_per_digit), max(lost_since, lost_here))
            candidates.append(Advice(fault, index if bends else None, cost_ms))
    worst = max(candidates, key=lambda advice: advice.cost_ms)
    return worst if worst.cost_ms >= NOTICEABLE_MS else None


def _distance_lost(lap: Recording, start: float, end: float) -> dict[str, float]:
    """Digits given away to each fault between two distances. Boost is a gain, so it counts negative."""
    lost = dict.fromkeys(("late_start", "left_road", "lifted", "steered", "boost"), 0.0)
    for tick in range(lap.tick_at(start) if start else 0, lap.tick_at(end)):
        buttons = lap.buttons[tick]
        linger = LINGER_TICKS * (1 - DRAG ** (lap.ticks - tick))  # the finish line cuts the cost short
        if abs(lap.offset[tick + 1]) > ROAD_EDGE:
            lost["left_road"] += (lap.speed[tick] / OFF_ROAD_DRAG + lap.surge[tick]) * linger
        if not lap.distance[tick + 1]:
            lost["late_start"] += lap.course.length * SPEED_PER_DIGIT / lap.ticks  # a whole tick's running
        elif not buttons & ACCELERATE:
            lost["lifted"] += (DRIVE * DRAG + TURBO) * linger
        elif STEER[buttons]:
            lost["steered"] += TURBO * linger
        lost["boost"] -= lap.surge[tick + 1]
    return {fault: speed / SPEED_PER_DIGIT for fault, speed in lost.items()}
