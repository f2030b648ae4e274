"""The coach names a mistake that was planted at a piece, and puts it where it was made."""

import pytest

from game_core.coach.review import advise
from game_core.sim.buttons import ACCELERATE, LEFT, RIGHT
from game_core.sim.laser_race import LaserRace
from game_core.sim.race import Race
from tests.game_core.test_coach import lap

RUN_UP, RUN_OUT = "5" * 6, "5" * 8


def in_lane(lane, course, kind=Race):
    """Takes its lane on the start line, and holds it as well as it can."""

    def steer(race):
        away = race.runner.offset - 70 * lane
        return ACCELERATE | (LEFT if away > 12 else RIGHT if away < -12 else 0)

    return lap(steer, course, kind)


@pytest.mark.parametrize("kind", [Race, LaserRace])
@pytest.mark.parametrize(
    ("road", "fault", "at"),
    [
        ("5xl", "hit_barrier", 6.5),
        ("5pr", "missed_pad", 6.25),
        ("5plpr55pr", "missed_pad", 8.25),
        ("5sl", "on_sand", 6),
        ("5jr5xlxcxr", "take_ramp", 6.5),
        ("5pl5xl", "leave_pad", 6.25),
        ("5jl5pr5xl", "leave_ramp", 6.5),
        ("9scsr9scsr", "take_sand", 6.5),
    ],
)
def test_the_left_lane_is_the_mistake(road, fault, at, kind):
    course = RUN_UP + road + RUN_OUT
    ours, ghost = in_lane(-1, course, kind), in_lane(1, course, kind)
    advice = advise(ours, ghost)
    assert advice.fault == fault
    assert advice.at * ours.course.length == pytest.approx(at, abs=1.1 if "sand" in fault else 0.05)
    assert advice.cost_ms == pytest.approx(ours.time_ms - ghost.time_ms, rel=0.45)


def test_a_barrier_that_the_ghost_hit_too_is_no_fault():
    course = RUN_UP + "5xlxcxr" + RUN_OUT
    assert advise(in_lane(-1, course), in_lane(1, course)) is None


def test_the_edge_of_a_narrow_road_is_where_it_is_left():
    course = RUN_UP + "5n" + RUN_OUT
    assert advise(in_lane(1.6, course), in_lane(0, course)).fault == "left_road"


def test_a_lap_that_never_steers_is_told_of_the_verge_and_not_of_the_ghosts_sand():
    course = RUN_UP + "7sr7sr7sr777" + RUN_OUT
    assert advise(lap(lambda race: ACCELERATE, course), in_lane(1, course)).fault == "ran_wide"
