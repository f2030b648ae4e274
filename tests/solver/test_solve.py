import os
import pickle
import signal
import subprocess
import sys
import time
from itertools import count

import pytest

from game_core.campaign.cups import shipped_solution
from game_core.medals.medals import medal_for, spaced
from game_core.play.replay import replay
from game_core.sim.course import DEFAULT_COURSE, Course
from game_core.sim.laser_race import LaserRace
from game_core.sim.modes import LASER_RUN, RACES, TIME_ATTACK
from harness.tactics import GOOD_SHOOTING, MASHING, NEVER_FIRING, PLAIN_LINE
from server.solver import solve, solving
from server.solver.budget import Budget
from server.solver.drivers import EXPERT, NOVICE, SCRAPPY, Driver

AMPLE = 3600.0


def lap_time(race, driver):
    driver.drive(race)
    return race.time_ms


def assert_sound(solution):
    run, time_ms, medals = solution
    assert replay(run) == time_ms <= medals.ace < medals.gold < medals.silver < medals.bronze


def test_the_default_course_is_solved_to_within_three_thousandths_with_the_medals_that_ship():
    solution = solve(DEFAULT_COURSE, TIME_ATTACK, 1, AMPLE)
    assert_sound(solution)
    assert solution.time_ms <= 19_849 * 1.003
    assert solution.medals == shipped_solution(DEFAULT_COURSE, TIME_ATTACK).medals


def test_in_laser_run_it_beats_every_scripted_driver():
    course = "55678864325"
    solution = solve(course, LASER_RUN, 1, 2.0)
    assert_sound(solution)
    tactics = (GOOD_SHOOTING, MASHING, NEVER_FIRING, PLAIN_LINE)
    drivers = [Driver(EXPERT, 1000 + seed, tactic) for tactic in tactics for seed in range(10)]
    best_driver_ms = min(lap_time(LaserRace(Course(course)), driver) for driver in drivers)
    assert solution.time_ms < min(best_driver_ms, solution.medals.ace)


@pytest.mark.parametrize("mode", RACES)
@pytest.mark.parametrize("course", ["5", "9", "19"])
def test_the_shortest_courses_get_four_distinct_medals(course, mode):
    solution = solve(course, mode, 1, AMPLE)
    assert_sound(solution)
    assert pickle.loads(pickle.dumps(solution)) == solution


def test_a_perfect_lap_wins_ace_where_everyone_ties():
    solution = solve("5", TIME_ATTACK, 1, AMPLE)
    assert (solution.time_ms, medal_for(1680, solution.medals)) == (1680, "ace")


@pytest.mark.parametrize("mode", RACES)
@pytest.mark.parametrize("course", ["9" * 256, "19" * 128], ids=["one hairpin", "zigzag"])
def test_with_no_time_at_all_the_longest_courses_still_get_a_lap_and_medals(course, mode):
    assert_sound(solve(course, mode, 1, 0))


@pytest.mark.parametrize("mode", RACES)
def test_a_solve_that_runs_out_of_budget_is_the_same_whatever_the_clocks_say(mode, monkeypatch):
    budgets = []
    monkeypatch.setattr(solving, "Budget", lambda seconds: budgets.append(Budget(seconds)) or budgets[-1])
    first = solve(DEFAULT_COURSE * 2, mode, 1, 0.5)
    assert_sound(first)
    assert 0.4e6 < budgets[0].spent <= 0.5e6
    for clock in ("process_time", "perf_counter", "monotonic", "time"):
        monkeypatch.setattr(time, clock, count().__next__)
    assert solve(DEFAULT_COURSE * 2, mode, 1, 0.5) == first


def test_the_solvers_process_ends_when_its_parent_is_killed():
    code = """if True:
        import anyio, subprocess, sys
        from server.services.courses.solver_queue import SolverQueue
        from server.store.boards import BoardKey

        class Announced(subprocess.Popen):
            def __init__(self, *arguments, **options):
                super().__init__(*arguments, **options | {"stderr": sys.stdout})
                print(self.pid, flush=True)

        subprocess.Popen = Announced
        anyio.run(lambda: SolverQueue(None, 600)._solve(BoardKey("19" * 128, "laser-run", 1)))
    """
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as parent:
        solver = int(parent.stdout.readline())
        parent.kill()
        try:
            parent.communicate(timeout=30)  # the solver shares this pipe, so it closes when both are gone
        except subprocess.TimeoutExpired:
            os.kill(solver, signal.SIGTERM)
            pytest.fail("the solver outlived its parent")


@pytest.mark.parametrize("mode", RACES)
@pytest.mark.parametrize(
    ("skill", "medal"), [(EXPERT, "gold"), (NOVICE, "silver"), (SCRAPPY, "bronze")], ids=str
)
def test_a_driver_wins_its_medal_about_half_the_time_on_gentle_and_twisty_courses_alike(skill, medal, mode):
    for course in ("555666544456665444555", "558999852111258999855"):
        medals = shipped_solution(course, mode).medals
        limit_ms, eased = getattr(medals, medal), spaced(medals._replace(**{medal: 0})) == medals
        times = [lap_time(RACES[mode][1](Course(course)), Driver(skill, 1000 + seed)) for seed in range(30)]
        assert 7 <= sum(time_ms <= limit_ms for time_ms in times) <= (30 if eased else 23)


def test_the_drivers_react_in_150_to_250_ms():
    assert all(150 <= skill.delay * 1000 / 60 <= 250 for skill in (EXPERT, NOVICE, SCRAPPY))


def test_the_web_process_can_import_the_solver_without_numpy():
    code = "import sys, server.solver.generator; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
