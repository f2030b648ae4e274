"""What a driver makes of the road ahead: where they must be now to stay on it through the next bends."""

from game_core.sim.course import Course
from game_core.sim.laser_race import MAX_SURGE, SURGE_DECAY, LaserRace
from game_core.sim.runner import DRAG, DRIVE, GRIP, SPEED_PER_DIGIT, STEER_STEP, SURGE_SLIDE, Runner
from game_core.sim.volley import hit_boost

STRIDE = 6  # ticks judged at a time
STRIDES = 13  # about 1.3 s, or 80 road lines: less than the view shows
SPEED_KEPT = DRAG**STRIDE
SURGE_KEPT = SURGE_DECAY**STRIDE
SPEED_GAINED = DRIVE * DRAG / (1 - DRAG) * (1 - SPEED_KEPT)


def safe_offsets(course: Course, runner: Runner, edge: float, lifting: bool) -> tuple[float, float]:
    """The lowest and highest offsets from which full steering keeps the runner within `edge` of the centre.

    Where two bends ask for opposite things, or one asks too much, the nearer demand stands.
    """
    low, high = -edge, edge
    distance, speed, surge = runner.distance, runner.speed, runner.surge
    gained = 0.0 if lifting else SPEED_GAINED
    slid, room = 0.0, edge
    for _ in range(STRIDES):
        half_stride = (speed + surge) * (STRIDE / 2 / SPEED_PER_DIGIT)
        pace = speed + surge * SURGE_SLIDE
        slid += course.curvature(distance + half_stride) * pace * pace * (STRIDE / GRIP)
        room += STEER_STEP * STRIDE
        distance += 2 * half_stride
        if distance > course.length:
            break
        if slid - room > low:
            low = min(slid - room, high)
        elif slid + room < high:
            high = max(slid + room, low)
        speed = speed * SPEED_KEPT + gained
        surge *= SURGE_KEPT
    return low, high


def surge_to_come(race: LaserRace) -> float:
    """The surge to brace for: what the runner has, and what the lasers in the air will add."""
    in_the_air = sum(hit_boost(laser.size) for laser in race.lasers + race.waiting)
    return min(MAX_SURGE, race.runner.surge + race.charge + in_the_air)
