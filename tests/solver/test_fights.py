"""Any string with gunships in it can be finished and solved."""

from random import Random

import pytest

from game_core import start_race
from game_core.formats.course_text import read_course
from game_core.medals.runners import medal_run
from game_core.play.replay import replay
from game_core.sim.buttons import ACCELERATE
from game_core.sim.course import MAX_DIGITS
from game_core.sim.modes import LASER_RUN
from game_core.sim.pieces import KINDS, LANES, SHIP_KINDS
from game_core.sim.race import MAX_TICKS
from server.solver import solve
from server.solver.drivers import SCRAPPY, Driver


def random_course(seed):
    random = Random(seed)
    stretches = random.choices("1234555556789", k=random.randint(1, 30))
    for kind in random.choices(SHIP_KINDS, k=3) + random.choices(list(KINDS.values()), k=len(stretches)):
        lane = random.choice(list(LANES)) if kind.has_lane else ""
        stretches[random.randrange(len(stretches))] += kind.letter + lane
    return read_course("".join(stretches))


@pytest.mark.parametrize("course", ["5g", "5gkvzq5", *map(random_course, range(12))])
def test_any_course_is_finished_with_no_steering_and_has_a_lap_for_each_medal(course):
    race = start_race(course, LASER_RUN)
    while race.time_ms is None and race.tick < MAX_TICKS:
        race.step(ACCELERATE)
    assert race.time_ms is not None
    run, time_ms, medals = solve(course, LASER_RUN, 1, 0.3)
    assert replay(run) == time_ms <= medals.ace < medals.gold < medals.silver < medals.bronze
    assert replay(medal_run(run, medals.bronze)) <= medals.bronze


def test_the_longest_and_worst_road_is_finished_within_the_limit_of_a_lap():
    race = start_race(read_course("9qi" + "9xlxcxr1slscsr" * (MAX_DIGITS // 2 - 1)), LASER_RUN)
    assert len(Driver(SCRAPPY, 0).drive(race)) < MAX_TICKS
