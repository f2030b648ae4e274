from game_core import start_race
from game_core.formats.course_text import read_course
from game_core.sim.course import Course
from game_core.sim.pieces import BARRIER, DRONE_KINDS, PAD, RAMP, SHIP_KINDS
from server.solver.drivers import NOVICE, Driver
from server.solver.generator import daily_course

COURSES = [Course(daily_course(seed)) for seed in range(365)]
FIGHT_DIGITS = 11


def test_a_course_depends_only_on_its_seed_and_a_year_repeats_none():
    assert daily_course(b"secret") == daily_course(b"secret") != daily_course("other")
    assert len({course.text for course in COURSES}) == len(COURSES)


def test_every_course_is_in_its_one_spelling_and_has_pads_drones_and_bends():
    for course in COURSES:
        kinds = {piece.kind for piece in course.pieces}
        assert read_course(course.text) == course.text
        assert 34 <= course.length - FIGHT_DIGITS * len(kinds.intersection(SHIP_KINDS)) <= 54
        assert PAD in kinds and kinds.intersection(DRONE_KINDS) and any(course.bends)


def test_a_wall_right_across_the_road_always_has_a_ramp_before_it():
    walls = [
        (course, digit)
        for course in COURSES
        for digit, pieces in course.pieces_on.items()
        if sum(piece.kind is BARRIER for piece in pieces) == 3
    ]
    assert walls
    assert all(RAMP in [piece.kind for piece in course.pieces_on[digit - 1]] for course, digit in walls)


def test_some_days_have_a_gunship_which_a_novice_has_the_road_to_destroy():
    days = [course for course in COURSES if any(piece.kind in SHIP_KINDS for piece in course.pieces)]
    assert 0.2 < len(days) / len(COURSES) < 0.4
    for seed, course in enumerate(days[:30]):
        race = start_race(course.text, "laser-run")
        Driver(NOVICE, seed).drive(race)
        assert (race.ships_met, race.fight) == (1, None), course.text
