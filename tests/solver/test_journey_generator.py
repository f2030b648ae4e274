"""What holds for the fixed Journey and for each day's. `benchmarks/journey.py` measures who finishes."""

import zlib
from itertools import chain, pairwise
from statistics import mean

import pytest

from game_core.formats.course_text import read_course
from game_core.journey.fixed import FIXED
from game_core.journey.journey import ROUTES
from game_core.journey.places import route_places
from game_core.sim.course import Course
from game_core.sim.pieces import SHIP_KINDS
from harness.journeys import drive_journey
from server.solver.drivers import EXPERT, NOVICE
from server.solver.journey_generator import composed
from server.solver.journey_phrases import BENDS, FIGHT_ROADS, PLACE_PHRASES, RUN_INS


def bending(road):
    return sum(bend * bend for bend in Course(road).bends)


def test_any_phrase_can_follow_any_other():
    for phrase in chain(RUN_INS, *BENDS, *FIGHT_ROADS, *chain(*PLACE_PHRASES.values())):
        first, *_, last = bends = Course(phrase).bends
        assert (len(bends), abs(first) <= 1, abs(last) <= 1) == (8, True, True), phrase


@pytest.mark.parametrize("seed", [None, *range(12)])
def test_every_route_is_an_ordinary_course_with_one_gunship_at_its_end(seed):
    journey = FIXED if seed is None else composed("day", seed)
    for ways in ROUTES:
        course = Course(journey.course(ways))
        places = route_places(course)
        assert read_course(course.text) == course.text
        assert places == tuple(stage.place for stage in journey.stages(ways))
        assert all(place != following for place, following in pairwise(places))
        [ship] = (piece for piece in course.pieces if piece.kind in SHIP_KINDS)
        assert (ship.kind, ship.digit > 204) == (SHIP_KINDS[ways.count("r")], True)
        assert course.bends.count(0) < course.length / 2  # forks and all
    assert bending(journey.course("rrrr")) > 1.5 * bending(journey.course("llll"))


def test_each_column_bends_more_than_the_one_to_its_left():
    journeys = [composed("day", seed) for seed in range(12)]
    for row in range(1, 5):
        columns = [mean(bending(one.rows[row][column].road) for one in journeys) for column in range(row + 1)]
        assert columns == sorted(columns)


def test_a_seed_gives_one_journey():
    assert composed("day", b"a") == composed("day", b"a") != composed("day", b"b")


def test_the_rightmost_route_takes_an_expert():
    assert drive_journey(FIXED, "rrrr", EXPERT, seed=0)[1].time_ms
    assert not drive_journey(FIXED, "rrrr", NOVICE, seed=0)[1].time_ms


def test_the_fixed_journey_is_the_one_that_its_board_ranks():
    """Other roads or clocks need another id."""
    assert (FIXED.id, zlib.crc32(repr(FIXED.as_json()).encode())) == ("fixed", 2648272917)
