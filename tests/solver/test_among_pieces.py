"""The solver and the drivers on roads with pieces, and the least steps between medals."""

from itertools import pairwise
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game_core.medals.medals import Medals, spaced
from game_core.play.replay import replay
from game_core.sim.course import MAX_DIGITS, Course
from game_core.sim.modes import LASER_RUN, MODES, TIME_ATTACK, race_type
from game_core.sim.race import MAX_TICKS
from harness.road_laps import driven_lap, pieces_taken, quick_lap
from server.solver import solve
from server.solver.budget import Budget
from server.solver.drivers import EXPERT, NOVICE, SCRAPPY
from server.solver.pacing import practised
from tests.game_core.roads import roads
from tests.solver.roads import PIECE_ROADS


def letters(run):
    return [piece.letters for piece in pieces_taken(run)]


@pytest.mark.parametrize(
    ("road", "mode", "taken"),
    [
        ("5pl5xl55pr", TIME_ATTACK, ["pl", "pr"]),
        ("5jr5xlxcxr", TIME_ATTACK, ["jr"]),
        ("55xlxcxr", LASER_RUN, []),
    ],
)
def test_the_search_finds_the_way_through(road, mode, taken):
    assert letters(quick_lap(f"555555{road}5555", mode)) == taken


@pytest.mark.parametrize("skill", [EXPERT, NOVICE], ids=["expert", "novice"])
@pytest.mark.parametrize(
    ("road", "mode", "taken"),
    [
        ("5xcxr555pr", TIME_ATTACK, ["pr"]),
        ("5jl5xlxcxr", TIME_ATTACK, ["jl"]),
        ("55xlxcxr", LASER_RUN, []),
    ],
)
def test_a_driver_reads_the_road(skill, road, mode, taken):
    laps = [letters(driven_lap(f"555555{road}5555", skill, seed, mode)) for seed in range(10)]
    assert laps.count(taken) >= 8


def test_the_novice_leaves_a_pad_before_a_bend_that_the_expert_takes():
    def pads(skill):
        return sum(len(letters(driven_lap("555555pr77755", skill, seed))) for seed in range(10))

    assert pads(EXPERT) >= 9 and pads(NOVICE) <= 5


@pytest.mark.parametrize("mode", MODES)
def test_better_drivers_are_faster_among_pieces(mode):
    for course in PIECE_ROADS.values():
        expert, novice, scrappy = (
            median(replay(driven_lap(course, skill, seed, mode)) for seed in range(5))
            for skill in (practised(race_type(mode)(Course(course)), Budget(1)), NOVICE, SCRAPPY)
        )
        assert expert < novice < scrappy


@pytest.mark.parametrize("mode", MODES)
@settings(derandomize=True, database=None, max_examples=12, deadline=None)
@given(roads(7))
def test_any_road_gets_a_lap_that_proves_its_medals(mode, course):
    run, time_ms, medals = solve(course, mode, 1, 0.15)
    assert replay(run) == time_ms <= medals.ace and spaced(medals) == medals


@pytest.mark.parametrize("cell", ["9xlxcxr", "9xcin1xcin", "9pcjcin", "9xlxcxrin"])
def test_the_solvers_lap_of_the_cruellest_roads_is_short_enough_to_be_read(cell):
    course = cell * 20
    ticks = sum(ticks for _, ticks in solve(course, TIME_ATTACK, 1, 0.4).run.inputs)
    assert ticks < Course(course).length * MAX_TICKS / MAX_DIGITS


@settings(derandomize=True, database=None)
@given(st.lists(st.integers(1_000, 2_000) | st.integers(2_000, 600_000), min_size=4, max_size=4))
def test_spacing_only_eases_medals_and_leaves_even_steps(times):
    medals = Medals(*times)
    bronze, silver, gold, ace = eased = spaced(medals)
    assert all(now >= then for now, then in zip(eased, medals, strict=True))
    assert all(1.01 <= easier / harder <= 1.15 for easier, harder in pairwise(eased))
    assert gold - ace >= 40 and silver - gold >= 100 and bronze - silver >= 250
    assert spaced(eased) == eased


@pytest.mark.parametrize(
    ("times", "eased"),
    [
        ((24_000, 22_000, 21_000, 20_000), (24_000, 22_000, 21_000, 20_000)),
        ((24_837, 21_382, 20_154, 20_033), (24_837, 21_598, 20_234, 20_033)),
        ((32_000, 20_500, 20_100, 20_000), (32_000, 27_827, 24_198, 21_042)),
        ((1_822, 1_572, 1_472, 1_432), (1_917, 1_667, 1_472, 1_432)),
    ],
)
def test_a_medal_is_eased_no_further_than_its_steps_need(times, eased):
    assert spaced(Medals(*times)) == eased
