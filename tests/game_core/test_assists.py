"""The assists change only the buttons: enough to finish well, and no more than is needed."""

from itertools import groupby
from random import Random

import pytest

from game_core import start_race
from game_core.campaign.cups import CLASSIC_CUPS, CUPS, FIRST_CONTACT, shipped_solution
from game_core.formats.inputs import pack_inputs
from game_core.medals.medals import medal_for
from game_core.play.assists import Assistant, Assists
from game_core.play.presses import pressed_by_program
from game_core.play.replay import replay
from game_core.sim import events
from game_core.sim.buttons import ACCELERATE, ALL_BUTTONS, FIRE, LEFT, RIGHT
from game_core.sim.modes import LASER_RUN, RACES, TIME_ATTACK
from game_core.sim.pieces import BARRIER
from game_core.sim.runner import OUTER_LIMIT
from harness.slow_drivers import ALL_ASSISTS, clumsy, drive, lap_times, one_button, slow
from server.solver.drivers import EXPERT, Driver

STEERING, AUTOMATIC_FIRE = Assists(steering=True), Assists(fire=True)
GUNSHIP_COURSES = [FIRST_CONTACT, *(cup.courses[-1] for cup in CUPS)]


def name(course):
    return course.id


def holding(buttons):
    return iter(lambda: buttons, None)


def test_any_one_assist_counts():
    assert not Assists().any and all(each.any for each in (Assists(speed=80), STEERING, AUTOMATIC_FIRE))


@pytest.mark.parametrize(("assists", "mode"), [(Assists(speed=60), LASER_RUN), (AUTOMATIC_FIRE, TIME_ATTACK)])
def test_an_assist_with_nothing_to_do_changes_no_button(assists, mode):
    race, random = start_race("5599115", mode), Random(0)
    pressed = [random.randint(0, ALL_BUTTONS) for _ in range(10_000)]
    lap = list(drive(race, iter(pressed), assists))
    assert lap == pressed[: len(lap)]


@pytest.mark.parametrize("held", [0, LEFT, RIGHT])
@pytest.mark.parametrize("course", [*CUPS[0].courses, CUPS[4].courses[1]], ids=name)
def test_steering_help_keeps_to_the_road_and_clear_of_barriers_whatever_is_held(course, held):
    race = start_race(course.text)
    ticks = drive(race, holding(ACCELERATE | held), STEERING)
    assert not any(race.runner.off_road or race.runner.touches(BARRIER) for _ in ticks)


@pytest.mark.parametrize("side", [-1, 1])
def test_steering_help_brings_a_runner_back_from_the_verge_of_a_hairpin(side):
    race = start_race("999999")
    race.runner.offset = side * OUTER_LIMIT
    off_road = [race.runner.off_road for _ in drive(race, holding(ACCELERATE), STEERING)]
    assert off_road[0] and not any(off_road[20:])


def test_steering_help_leaves_safe_steering_alone_and_never_accelerates():
    weave = [ACCELERATE | LEFT] * 13 + [0] * 7 + [ACCELERATE | RIGHT] * 26 + [ACCELERATE | LEFT] * 13
    lap = list(drive(start_race("5" * 9), iter(weave * 20), STEERING))
    assert lap == (weave * 20)[: len(lap)]
    assert Assistant(ALL_ASSISTS).buttons(start_race("999", LASER_RUN), 0) == 0


@pytest.mark.parametrize("course", [cup.courses[2] for cup in CUPS + CLASSIC_CUPS], ids=name)
def test_steering_help_alone_wins_no_gold(course):
    [time_ms] = lap_times(course.text, TIME_ATTACK, one_button, STEERING, [0])
    assert medal_for(time_ms, shipped_solution(course.text, TIME_ATTACK).medals) in (None, "bronze", "silver")


@pytest.mark.parametrize("course", GUNSHIP_COURSES, ids=name)
def test_one_button_destroys_every_gunship_unstruck_and_wins_a_medal(course):
    race = start_race(course.text, LASER_RUN)
    kinds = [event.kind for _ in drive(race, holding(ACCELERATE), ALL_ASSISTS) for event in race.events]
    assert kinds.count(events.SHIP_DESTROYED) == len(race.ships) and events.STRUCK not in kinds
    assert race.time_ms <= shipped_solution(course.text, LASER_RUN).medals.bronze


@pytest.mark.parametrize("course", GUNSHIP_COURSES, ids=name)
def test_automatic_fire_alone_fights_for_a_driver_who_steers(course):
    race = start_race(course.text, LASER_RUN)
    mashing = (buttons | FIRE * (race.tick // 5 % 2) for buttons in Driver(EXPERT, 0).presses(race))
    list(drive(race, mashing, AUTOMATIC_FIRE))
    assert race.ships_met == len(race.ships) and not race.fight


@pytest.mark.parametrize("mode", RACES)
@pytest.mark.parametrize("driver", [slow, clumsy])
@pytest.mark.parametrize(
    "course", [cup.courses[4] for cup in CUPS] + [CLASSIC_CUPS[-1].courses[-1]], ids=name
)
def test_a_slow_drivers_assisted_lap_wins_bronze_replays_and_has_no_flick(course, driver, mode):
    race, (run, _, medals) = start_race(course.text, mode), shipped_solution(course.text, mode)
    lap = list(drive(race, driver(race, 0, 0.6), ALL_ASSISTS))
    assert replay(run._replace(inputs=pack_inputs(lap))) == race.time_ms <= medals.bronze
    for button in (LEFT, RIGHT, ACCELERATE, FIRE):
        presses = [len(list(ticks)) for held, ticks in groupby(each & button for each in lap) if held]
        assert 1 not in presses[:-1]
    assert not pressed_by_program(pack_inputs(lap))
