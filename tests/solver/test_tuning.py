"""What Laser Run is about, on a few courses. `benchmarks/laser_tuning.py` runs the same on many."""

from statistics import median

import pytest

from game_core.sim.course import DEFAULT_COURSE
from harness.laser_tuning import GENERATED, corner_losses, gain
from harness.tactics import MASHING, NEVER_FIRING, PLAIN_LINE
from server.solver.drivers import EXPERT, NOVICE

COURSES = [DEFAULT_COURSE, *GENERATED[:8]]


@pytest.mark.parametrize(
    ("skill", "rival", "least"),
    [
        (EXPERT, NEVER_FIRING, 0.08),
        (EXPERT, MASHING, 0.03),
        (EXPERT, PLAIN_LINE, 0.02),
        (NOVICE, NEVER_FIRING, 0.04),
    ],
    ids=["never firing", "mashing", "the plain line", "a novice who never fires"],
)
def test_good_shooting_beats(skill, rival, least):
    assert least <= median(gain(course, skill, rival, laps=1) for course in COURSES) <= 0.20


def test_a_volley_fired_into_a_sharp_corner_loses_against_one_fired_at_its_exit():
    losses = [loss for course in COURSES for loss in corner_losses(course, laps=4)]
    assert len(losses) >= 5 and median(losses) > 50
