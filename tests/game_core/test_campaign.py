from itertools import islice, pairwise
from pathlib import Path

import pytest

from game_core import start_race
from game_core.campaign.cups import ALL_CUPS, CLASSIC_CUPS, CUPS, FIRST_CONTACT, TOUR, shipped_solution
from game_core.campaign.demo_lap import DEMO_LAP
from game_core.client.requests.campaign import following
from game_core.formats.course_text import read_course
from game_core.formats.inputs import unpack_inputs
from game_core.formats.scenery import SCENERIES
from game_core.medals.medals import Medals, medal_for
from game_core.play.copies import copies_solver
from game_core.play.replay import race_of, replay
from game_core.saved.bests import fastest
from game_core.sim import events
from game_core.sim.buttons import ACCELERATE
from game_core.sim.course import DEFAULT_COURSE, Course
from game_core.sim.modes import LASER_RUN, RACES, TIME_ATTACK
from game_core.sim.pieces import ROAD_KINDS, SHIP_KINDS
from game_core.sim.race import Race
from harness.slow_drivers import NO_ASSISTS, bronze_share, clumsy, slow
from harness.tactics import OnlyDodging
from server.solver.drivers import EXPERT, Driver
from tests.game_core.sloppy_driver import sloppy_lap

COURSES = [course for cup in CUPS for course in cup.courses]
CLASSICS = [course for cup in CLASSIC_CUPS for course in cup.courses]
CLIMAXES = [cup.courses[-1] for cup in CUPS]
NAMES = {course.text: course.id for course in TOUR}
FIRST = COURSES[0].text
RELEASED = {
    (course, mode): Medals(*map(int, times))
    for line in Path(__file__).with_name("released_medals.txt").read_text().splitlines()
    for course, mode, *times in [line.split()]
}


def kinds_on(course):
    return {piece.kind for piece in Course(course.text).pieces}


def test_ten_cups_of_different_courses_in_their_one_spelling():
    assert [(len(cup.courses), cup.classic) for cup in ALL_CUPS] == [(6, False)] * 5 + [(5, True)] * 5
    assert len(set(NAMES.values())) == len(NAMES) == 57
    assert [name for text, name in NAMES.items() if read_course(text) != text] == []


def test_a_cup_has_its_own_scenery_and_brings_in_one_or_two_pieces():
    known = set()
    for cup in CUPS:
        assert {course.scenery for course in cup.courses} == {cup.id} <= set(SCENERIES)
        new = set().union(*map(kinds_on, cup.courses)).intersection(ROAD_KINDS) - known
        assert 1 <= len(new) <= 2 and all(new & kinds_on(course) for course in cup.courses)
        known |= new
    assert known == set(ROAD_KINDS)


@pytest.mark.parametrize("mode", RACES)
def test_courses_run_20_to_45_seconds_from_the_solvers_lap_to_bronze_and_gunships_35_to_60(mode):
    for course in COURSES:
        solution = shipped_solution(course.text, mode)
        least, most = (35_000, 60_000) if course in CLIMAXES else (20_000, 45_000)
        assert least <= solution.time_ms < solution.medals.bronze <= most, course.id


def test_each_cup_ends_with_its_own_gunship_twice_and_has_it_nowhere_else():
    for cup, kind in zip(CUPS, SHIP_KINDS, strict=True):
        ships = [[ship.kind for ship in start_race(course.text, LASER_RUN).ships] for course in cup.courses]
        assert ships == [[]] * 5 + [[kind, kind]]


@pytest.mark.parametrize("course", [FIRST_CONTACT, *CLIMAXES], ids=lambda course: course.id)
def test_an_expert_who_ignores_a_gunship_wins_no_medal(course):
    race = start_race(course.text, LASER_RUN)
    Driver(EXPERT, 0, OnlyDodging()).drive(race)
    assert race.time_ms > shipped_solution(course.text, LASER_RUN).medals.bronze * 1.04


def test_next_leads_from_the_first_course_to_a_small_gunship_only_in_laser_run():
    after = [following(course, mode)["id"] for course in (FIRST, FIRST_CONTACT.text) for mode in RACES]
    assert after == ["stepping-stones", "first-contact", "stepping-stones", "stepping-stones"]
    assert following("5", LASER_RUN) is following(TOUR[-1].text, LASER_RUN) is None


@pytest.mark.parametrize("mode", RACES)
def test_a_sloppy_driver_wins_bronze_on_the_first_course_in_seven_laps_of_ten(mode):
    bronze, won = shipped_solution(FIRST, mode).medals.bronze, 0
    for seed in range(50):
        race = start_race(FIRST, mode)
        list(sloppy_lap(race, seed))
        won += race.time_ms <= bronze
    assert won >= 35


def test_the_first_bronze_is_not_won_without_steering():
    race = start_race(FIRST)
    while race.time_ms is None:
        race.step(ACCELERATE)
    assert race.time_ms > shipped_solution(FIRST, TIME_ATTACK).medals.bronze


@pytest.mark.parametrize("seed", range(10))
def test_a_sloppy_driver_fires_eight_within_15_seconds_of_the_first_course(seed):
    race = start_race(FIRST, LASER_RUN)
    ticks = islice(sloppy_lap(race, seed), 15 * 60)
    assert 8 in [event.number for _ in ticks for event in race.events if event.kind == events.FIRE]


def test_no_released_medal_has_gone_or_become_harder():
    for board, released in RELEASED.items():
        medals = shipped_solution(*board).medals
        assert all(now >= then for now, then in zip(medals, released, strict=True)), board


def test_a_stored_best_shows_the_better_medal_that_it_now_earns():
    time_ms = RELEASED[FIRST, TIME_ATTACK].gold + 1
    stored = {"course": FIRST, "mode": TIME_ATTACK, "rules": 1, "time_ms": time_ms, "medal": "silver"}
    assert fastest([stored]) == [stored | {"medal": "gold"}]


@pytest.mark.parametrize("mode", RACES)
def test_a_clumsy_driver_wins_bronze_on_the_first_course_in_seven_laps_of_ten(mode):
    assert bronze_share(COURSES[0], mode, clumsy, NO_ASSISTS, 50) >= 0.7


@pytest.mark.parametrize("mode", RACES)
def test_a_slow_driver_mostly_wins_bronze_on_the_second_course_and_seldom_on_the_last(mode):
    second, last = (bronze_share(COURSES[index], mode, slow, NO_ASSISTS, 20) for index in (1, -1))
    assert second >= 0.7 and last < 0.5


@pytest.mark.parametrize("mode", RACES)
@pytest.mark.parametrize("course", NAMES, ids=NAMES.get)
def test_a_shipped_lap_replays_to_its_time_and_wins_ace(course, mode):
    run, time_ms, medals = shipped_solution(course, mode)
    assert (run.course, run.mode, replay(run)) == (course, mode, time_ms)
    assert time_ms <= medals.ace
    assert all(1.01 <= easier / harder <= 1.15 for easier, harder in pairwise(medals))


@pytest.mark.parametrize("course", [DEFAULT_COURSE, *(course.text for course in CLASSICS)], ids=NAMES.get)
def test_in_laser_run_the_solver_beats_the_best_of_a_hundred_expert_laps(course):
    solution = shipped_solution(course, LASER_RUN)
    assert solution.time_ms < solution.medals.ace


@pytest.mark.parametrize("mode", RACES)
def test_a_shipped_lap_cannot_be_posted_as_ones_own(mode):
    runs = [shipped_solution(course, mode).run for course in NAMES]
    assert [run.course for run in runs if not copies_solver(run, run)] == []


def test_each_classic_course_costs_the_novice_more_than_the_one_before():
    """Silver was released as the novice's median, and has been eased since."""

    def hardness(digits):
        straight = Race(Course("5" * len(digits)))
        while straight.time_ms is None:
            straight.step(ACCELERATE)
        return RELEASED[digits, TIME_ATTACK].silver / straight.time_ms

    assert all(easier < harder for easier, harder in pairwise(hardness(course.text) for course in CLASSICS))


@pytest.mark.parametrize(
    ("course", "mode"), [("5", TIME_ATTACK), (DEFAULT_COURSE[1:], TIME_ATTACK), (DEFAULT_COURSE, "golf")]
)
def test_nothing_ships_for_other_boards(course, mode):
    assert shipped_solution(course, mode) is None


def test_the_title_screens_lap_is_clean_and_full_of_big_volleys_and_has_a_gunship_early():
    race, volleys, first_at = race_of(DEMO_LAP), [], {}
    for buttons in unpack_inputs(DEMO_LAP.inputs):
        race.step(buttons)
        assert not race.runner.off_road
        volleys += [event.number for event in race.events if event.kind == events.FIRE]
        first_at = {event.kind: race.tick for event in race.events} | first_at
    assert race.time_ms == replay(DEMO_LAP)
    assert sum(size >= 7 for size in volleys) >= 5
    assert first_at[events.SHIP_COMES] < 4 * 60 and first_at[events.SHIP_DESTROYED] < 13 * 60
    assert events.STRUCK not in first_at


@pytest.mark.parametrize(
    ("time_ms", "medal"),
    [(401, None), (400, "bronze"), (301, "bronze"), (300, "silver"), (200, "gold"), (100, "ace"), (1, "ace")],
)
def test_equalling_a_medals_time_wins_it(time_ms, medal):
    assert medal_for(time_ms, Medals(400, 300, 200, 100)) == medal
