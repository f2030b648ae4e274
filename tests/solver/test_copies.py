from itertools import permutations
from random import Random

import pytest

from game_core.campaign.cups import CLASSIC_CUPS, shipped_solution
from game_core.formats.inputs import pack_inputs, unpack_inputs
from game_core.formats.run_file import Run
from game_core.play.copies import copies_solver, fingerprints, is_copy, probes, steering_changes
from game_core.play.replay import race_of, replay
from game_core.sim.buttons import ACCELERATE, FIRE, LEFT, RIGHT, STEER
from game_core.sim.course import DEFAULT_COURSE, Course
from game_core.sim.modes import RACES, TIME_ATTACK
from game_core.sim.race import Race
from harness.copies import expert_laps, is_caught, nudged
from server.solver.drivers import EXPERT, Driver

ORIGINALS = {
    **{f"solver, {mode}": shipped_solution(DEFAULT_COURSE, mode).run for mode in RACES},
    **{f"expert, {mode}": expert_laps(DEFAULT_COURSE, mode, 1)[0] for mode in RACES},
}


@pytest.fixture(params=ORIGINALS)
def original(request):
    return ORIGINALS[request.param]


def edited(run, edit):
    return run._replace(inputs=pack_inputs(edit(list(unpack_inputs(run.inputs)))))


def taps(changes):
    inputs = [(ACCELERATE | (LEFT if change % 2 else 0), 5 + change) for change in range(changes + 1)]
    return Run(1, TIME_ATTACK, DEFAULT_COURSE, tuple(inputs))


def test_an_exact_copy_is_caught(original):
    assert is_caught(original, original)


@pytest.mark.parametrize("nudges", [1, 2, 3, 4])
def test_a_nudged_copy_is_caught(original, nudges):
    assert all(is_caught(nudged(original, nudges, Random(seed)), original) for seed in range(10))


@pytest.mark.parametrize(
    "edit",
    [
        lambda lap: [buttons | FIRE * (tick % 2) for tick, buttons in enumerate(lap)],
        lambda lap: [buttons if STEER[buttons] else buttons | LEFT | RIGHT for buttons in lap],
        lambda lap: [0] * 100 + lap,
        lambda lap: [ACCELERATE | LEFT, ACCELERATE | RIGHT, *lap[2:]],
        lambda lap: lap[:-8] + [ACCELERATE | LEFT, ACCELERATE] * 4,
    ],
    ids=["fire", "left with right", "waiting on the line", "a wiggle at the start", "a wiggle at the end"],
)
def test_disguises_hide_nothing(original, edit):
    assert is_caught(edited(original, edit), original)


@pytest.mark.parametrize("mode", RACES)
def test_steering_in_the_air_hides_nothing(mode):
    original, *honest = expert_laps("5555jljcjr55667744jljcjr335577553355jljcjr557755335577553355", mode, 6)
    race, lap = race_of(original), []
    for buttons in [0] * 50 + list(unpack_inputs(original.inputs)):
        wiggle = (LEFT, RIGHT)[race.tick % 2]
        lap.append(buttons & ~(LEFT | RIGHT) | wiggle if race.runner.airborne else buttons)
        race.step(buttons)
    disguised = original._replace(inputs=pack_inputs(lap))
    assert replay(disguised) == race.time_ms and len(disguised.inputs) > 2 * len(original.inputs)
    assert is_caught(disguised, original) and copies_solver(disguised, original)
    assert not any(is_copy(run, original) for run in honest)


@pytest.mark.parametrize(("changes", "judged"), [(0, False), (19, False), (20, True)])
def test_only_a_lap_of_twenty_steering_changes_is_judged(changes, judged):
    run = taps(changes)
    assert len(steering_changes(run)) == changes
    assert (is_copy(run, run), bool(fingerprints(run)), bool(probes(run))) == (judged,) * 3


def test_the_solvers_lap_is_guarded_even_when_it_steers_little():
    solver_lap = shipped_solution(CLASSIC_CUPS[-1].courses[3].text, TIME_ATTACK).run
    assert len(steering_changes(solver_lap)) < 20
    assert copies_solver(nudged(solver_lap, 2, Random(0)), solver_lap)
    for seed in range(20):
        honest = Driver(EXPERT, seed).drive(Race(Course(solver_lap.course)))
        assert not copies_solver(solver_lap._replace(inputs=pack_inputs(honest)), solver_lap)


@pytest.mark.parametrize("changes", [0, 7])
def test_a_lap_that_anyone_could_drive_is_not_the_solvers_own(changes):
    assert not copies_solver(taps(changes), taps(changes))


def test_the_same_buttons_on_another_course_are_no_copy():
    assert not is_copy(taps(30), taps(30)._replace(course="5555"))


def test_the_busiest_lap_needs_few_rows_and_few_lookups():
    run = edited(taps(0), lambda _: [ACCELERATE | Random(tick).randrange(3) for tick in range(2000)] * 18)
    assert len(fingerprints(run)) <= 8 and len(probes(run)) <= 200
    assert all(0 <= number < 2**63 for number in probes(run))
    assert is_caught(run, run)


@pytest.mark.parametrize("course", [DEFAULT_COURSE, "555666666666666665555", "5577755333"])
def test_honest_laps_count_even_when_their_times_are_close(course):
    laps = expert_laps(course, TIME_ATTACK, 30)
    assert min(abs(one - other) for one, other in permutations(map(replay, laps), 2)) <= 2
    assert not any(is_copy(one, other) for one, other in permutations(laps, 2))


def test_drivers_who_tap_steadily_along_different_lines_are_honest():
    def hold_within(band):
        race, lap = Race(Course(DEFAULT_COURSE)), []
        while race.time_ms is None:
            offset = race.runner.offset
            lap.append(ACCELERATE | (LEFT if offset > band else RIGHT if offset < -band else 0))
            race.step(lap[-1])
        return Run(1, TIME_ATTACK, DEFAULT_COURSE, pack_inputs(lap))

    assert not any(is_copy(one, other) for one, other in permutations(map(hold_within, range(3, 60, 8)), 2))
