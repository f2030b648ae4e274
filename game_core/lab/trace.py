"""Launches the game's laser from numbers that a person chose, checking each of them first.

This is the way in for `game_core.trace_laser` and the Laser Lab's settings. It turns an angle into a
heading with `cos` and `sin`, which is why it lives outside `sim`.
"""

from math import cos, sin
from typing import SupportsFloat

from game_core.sim.laser import GAIN_FACTOR, MAX_TURN, NEAR_RADIUS, TURN_RATE, Homing, Laser

Point = tuple[float, float]

RULES = ("plain", "near-gain")
FAR = 1e9  # beyond any screen, yet small enough that squares and sums stay exact to well under 0.01
LIMITS = {
    "start": (-FAR, FAR),
    "target": (-FAR, FAR),
    "heading": (-FAR, FAR),
    "speed": (0.001, 10_000.0),
    "turn_rate": (0.0, MAX_TURN),
    "gain_factor": (1.0, 3.0),  # 3 to the power of the lifetime is still a finite float
    "radius": (0.0, 10_000.0),
}


class LaserSettingError(ValueError):
    """A laser was asked for with a bad value. `setting` names the argument."""

    def __init__(self, setting: str, expected: str, value: object) -> None:
        super().__init__(setting, expected, value)
        self.setting = setting

    def __str__(self) -> str:
        return "{} must be {}, not {!r:.40}".format(*self.args)


def read_homing(speed: float, rule: str, turn_rate: float, gain_factor: float, radius: float) -> Homing:
    """Checked settings for a laser. The rule `plain` has no use for the gain factor and the radius."""
    if rule not in RULES:
        raise LaserSettingError("rule", " or ".join(map(repr, RULES)), rule)
    homing = Homing(*map(_number, Homing._fields, (speed, turn_rate, gain_factor, radius)))
    return homing._replace(gain_factor=1.0, radius=0.0) if rule == "plain" else homing


def launch(start: Point, heading: float, homing: Homing) -> Laser:
    """A laser at `start`. `heading` is in radians, from the x axis towards the y axis."""
    angle = _number("heading", heading)
    return Laser(*_point("start", start), cos(angle), sin(angle), homing)


def trace_laser(
    start: Point,
    heading: float,
    target: Point,
    speed: float,
    rule: str,
    *,
    turn_rate: float = TURN_RATE,
    gain_factor: float = GAIN_FACTOR,
    radius: float = NEAR_RADIUS,
) -> list[Point]:
    """The head's `(x, y)` after each tick, until it hits `target` or expires after 600 ticks.

    `heading` is in radians from the x axis towards the y axis, and `rule` is "plain" or "near-gain".
    A bad argument raises `LaserSettingError`, a `ValueError` that names it.
    """
    laser = launch(start, heading, read_homing(speed, rule, turn_rate, gain_factor, radius))
    target_x, target_y = _point("target", target)
    path = []
    ended = False
    while not ended:
        ended = laser.step(target_x, target_y)
        path.append((laser.x, laser.y))
    return path


def _number(setting: str, value: object) -> float:
    low, high = LIMITS[setting]
    try:
        if isinstance(value, SupportsFloat) and low <= float(value) <= high:  # NaN fails both comparisons
            return float(value)
    except OverflowError:
        pass
    raise LaserSettingError(setting, f"a number from {low:g} to {high:g}", value)


def _point(setting: str, point: Point) -> Point:
    try:
        x, y = point
    except (TypeError, ValueError):
        raise LaserSettingError(setting, "a pair (x, y)", point) from None
    return _number(setting, x), _number(setting, y)
