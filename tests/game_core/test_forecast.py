"""Each formula in `play/forecast.py` gives what `Runner.move` does, under every version's physics."""

import pytest
from pytest import approx

from game_core.play.forecast import digits_gained, push, share_kept, slide, steady_speed
from game_core.sim.buttons import ACCELERATE, LEFT, RIGHT
from game_core.sim.course import Course
from game_core.sim.modes import RACES
from game_core.sim.physics import PHYSICS_1
from game_core.sim.runner import Runner

OTHER = PHYSICS_1.changed(drive=0.4, drag=0.97, turbo=0.1, grip=200.0, surge_slide=0.3)
PHYSICS = [OTHER, *(race.physics for versions in RACES.values() for race in versions.values())]
STRAIGHT = Course("5" * 256)
WEAVING = [ACCELERATE | LEFT, ACCELERATE | RIGHT]

pytestmark = pytest.mark.parametrize("physics", PHYSICS)


def moved(physics, speed, presses):
    runner = Runner(speed=speed)
    for buttons in presses:
        runner.move(buttons, STRAIGHT, physics)
    return runner


@pytest.mark.parametrize("surge", [0.0, 12.0])
@pytest.mark.parametrize("digit", "14579")
def test_slide(physics, digit, surge):
    course, runner = Course(digit * 3), Runner(distance=1.5, speed=25.0)
    runner.surge = surge
    runner.move(ACCELERATE, course, physics)
    assert -runner.offset == slide(physics, course.curvature(1.5), runner.speed, surge)


@pytest.mark.parametrize(("presses", "turbo_share"), [(WEAVING, 0), ([ACCELERATE] * 2, 1)])
def test_push_and_steady_speed(physics, presses, turbo_share):
    added = moved(physics, 20.0, presses[:1]).speed - moved(physics, 20.0, [0]).speed
    assert added == approx(push(physics, turbo_share))
    assert moved(physics, 0.0, presses * 1000).speed == approx(steady_speed(physics, turbo_share))


@pytest.mark.parametrize("ticks", [1, 6, 200])
@pytest.mark.parametrize("buttons", [0, ACCELERATE])
def test_what_becomes_of_extra_speed(physics, buttons, ticks):
    slow, fast = (moved(physics, speed, [buttons] * ticks) for speed in (20.0, 25.0))
    assert fast.speed - slow.speed == approx(5.0 * share_kept(physics, ticks))
    assert fast.distance - slow.distance == approx(
        digits_gained(physics, 5.0 * share_kept(physics, 1), ticks)
    )
