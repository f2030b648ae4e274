"""Parts of `Runner.move` as formulas, for code that looks many ticks ahead and cannot afford to run them.

They hold on a plain road, between its edges. They use powers, so the rules must never call them.
`tests/game_core/test_forecast.py` holds each one to `Runner.move`.
"""

from game_core.sim.physics import Physics
from game_core.sim.runner import SPEED_PER_DIGIT


def slide(physics: Physics, bend: float, speed: float, surge: float) -> float:
    """The offset that a bend to the right pushes the runner to the left in a tick."""
    pace = speed + surge * physics.surge_slide
    return bend * pace * pace / physics.grip


def push(physics: Physics, turbo_share: float) -> float:
    """The speed that the accelerator adds in a tick, if this share of the ticks have turbo."""
    return physics.drive * physics.drag + physics.turbo * turbo_share


def steady_speed(physics: Physics, turbo_share: float) -> float:
    """The speed at which the drag takes all that the accelerator adds."""
    return push(physics, turbo_share) / (1 - physics.drag)


def share_kept(physics: Physics, ticks: float) -> float:
    """How much of a difference in speed the drag has left after so many ticks."""
    return float(physics.drag**ticks)


def digits_gained(physics: Physics, speed: float, ticks: float) -> float:
    """The distance that extra speed gives in so many ticks, of which the first has all of it."""
    return speed * (1 - share_kept(physics, ticks)) / (1 - physics.drag) / SPEED_PER_DIGIT
