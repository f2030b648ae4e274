"""The field near a player's pace, and their place in it."""

import pytest

from game_core.campaign.cups import CUPS, shipped_solution
from game_core.client.clock import TICK_MS
from game_core.client.field import field_times
from game_core.medals.medals import Medals
from game_core.medals.runners import paced_run
from game_core.play.replay import replay
from game_core.sim.modes import RACES, TIME_ATTACK
from tests.game_core.test_loop import GO_MS, Page

MEDALS = Medals(bronze=36000, silver=33000, gold=31000, ace=30000)


def best_at(course, medal):
    time_ms = getattr(shipped_solution(course.text, TIME_ATTACK).medals, medal)
    return {"course": course.text, "mode": TIME_ATTACK, "rules": 1, "time_ms": time_ms, "medal": medal}


@pytest.mark.parametrize("best_ms", [30000, 30400, 33000, 36000, 50000])
def test_there_is_one_to_chase_and_one_to_stay_ahead_of_within_two_seconds_of_the_best(best_ms):
    quicker, slower = field_times(MEDALS, best_ms, [], 2)
    assert best_ms - 2000 <= quicker < best_ms < slower <= best_ms + 2000


def test_it_makes_the_rivals_up_to_four_and_is_never_under_two():
    assert [len(field_times(MEDALS, 33000, [], others)) for others in range(5)] == [4, 3, 2, 2, 2]


def test_a_lap_that_was_left_standing_does_not_bring_a_field_that_crawls():
    assert max(field_times(MEDALS, 500_000, [], 0)) < 60000


def test_a_newcomers_field_runs_from_quicker_than_gold_to_slower_than_bronze():
    times = field_times(MEDALS, None, [], 1)
    assert min(times) < MEDALS.gold < MEDALS.bronze < max(times)
    unknown = {**best_at(CUPS[0].courses[0], "ace"), "course": "5555"}
    assert field_times(MEDALS, None, [unknown], 1) == times


def test_a_first_lap_goes_by_the_players_times_elsewhere():
    quick, slow = ([best_at(course, medal) for course in CUPS[0].courses] for medal in ("ace", "bronze"))
    assert max(field_times(MEDALS, None, quick, 1)) < MEDALS.silver < min(field_times(MEDALS, None, slow, 1))


@pytest.mark.parametrize("mode", RACES)
@pytest.mark.parametrize("cup", CUPS, ids=[cup.id for cup in CUPS])
def test_its_laps_are_real_and_near_their_times_from_ace_to_far_behind_bronze(cup, mode):
    run, _, medals = shipped_solution(cup.courses[-1].text, mode)
    for best_ms in medals.ace, medals.bronze, 500_000:
        for time_ms in field_times(medals, best_ms, [], 2):
            assert replay(paced_run(run, time_ms)) == pytest.approx(time_ms, rel=0.12)


@pytest.mark.parametrize(("late", "place"), [(0, 1), (10, 1), (15, 2), (35, 4), (50, 5)])
def test_the_place_is_reported_on_the_way_and_at_the_finish_and_a_dead_heat_is_the_players(late, place):
    """Each lap is flat out after a wait of so many ticks."""
    page, board = Page(), {"course": "5555", "mode": TIME_ATTACK, "rules": 1}
    page.ask("lap.line_up", **board)
    page.ask("lap.ghosts", laps=[{**board, "inputs": [[0, wait], [4, 242]]} for wait in (40, 30, 20, 10)])
    page.go()
    page.game.press(GO_MS + (late - 0.5) * TICK_MS, 4)
    page.run(6000)
    assert page.heard["place"] == page.heard["finished"]["place"] == {"place": place, "of": 5}


def test_a_lap_alone_has_no_place():
    page = Page()
    page.start()
    page.game.press(0, 4)
    page.run(6000)
    assert "place" not in page.heard
    assert page.heard["finished"]["place"] is None
