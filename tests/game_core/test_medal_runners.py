"""Medal runners are real laps in their medals' times, and passing one is noticed."""

import pytest

from game_core.campaign.cups import TOUR, shipped_solution
from game_core.client.overtaking import Overtaking
from game_core.medals.medals import Medals, next_medal
from game_core.medals.runners import REACTION_TICKS, medal_run
from game_core.play.recording import Recording
from game_core.sim.modes import LASER_RUN, MODES
from game_core.sim.pieces import BARRIER


@pytest.mark.parametrize("course", TOUR, ids=lambda course: course.id)
def test_a_runner_sets_off_at_once_runs_clear_and_finishes_in_its_medals_time(course):
    """But on one board, where bronze sets off late and a runner may finish up to a tick early."""
    for mode in MODES:
        solution = shipped_solution(course.text, mode)
        for time_ms in solution.medals:
            lap = Recording(medal_run(solution.run, time_ms))
            rough = (course.id, mode) == ("blast-furnace", LASER_RUN)
            assert 0 <= time_ms - lap.time_ms <= (17 if rough else 8)
            assert lap.speed[REACTION_TICKS + 1] > 0 or (rough and time_ms == solution.medals.bronze)
            assert min(lap.speed[tick] + lap.surge[tick] for tick in range(120, lap.ticks)) > 9
            assert [piece.digit for piece in lap.pieces_taken() if piece.kind is BARRIER] == []


def test_the_next_medal_is_above_both_the_best_time_and_a_medal_that_was_kept():
    medals = Medals(400, 300, 200, 100)
    standings = [(None, None), (401, None), (400, None), (400, "gold"), (100, "bronze")]
    assert [next_medal(*each, medals) for each in standings] == ["bronze", "bronze", "silver", "ace", None]


def test_a_runner_is_passed_once_and_only_from_behind():
    solution = shipped_solution(TOUR[0].text, "time-attack")
    runner = Recording(solution.run)

    def passes(leads):
        overtaking = Overtaking({2: runner})
        return [overtaking.passed(300, runner.distance[300] + lead) for lead in leads]

    assert passes([0, 0.2, 0.5]) == [None] * 3
    assert passes([-0.2, 0.01, 0.2, -0.2, 0.2]) == [None, None, 2, None, None]
