from itertools import permutations

import pytest

from game_core.coach.review import advise, gap_trace, ghost_to_compare
from game_core.formats.inputs import pack_inputs
from game_core.formats.run_file import Run, read_run
from game_core.play.recording import Recording
from game_core.play.splits import Corner, corners, sector_times
from game_core.sim.buttons import ACCELERATE, FIRE, LEFT, RIGHT
from game_core.sim.course import DEFAULT_COURSE, Course
from game_core.sim.laser_race import LaserRace
from game_core.sim.race import Race
from server.solver.drivers import EXPERT, Driver
from tests.game_core.known_laps import KNOWN_LAPS

TWO_BENDS = "5555655555555455555555"


def lap(mistake=lambda race: None, digits=TWO_BENDS, kind=Race):
    """Flat out without steering, except for the ticks on which `mistake` gives other buttons."""
    race, pressed = kind(Course(digits)), []
    while race.time_ms is None:
        buttons = mistake(race)
        pressed.append(ACCELERATE if buttons is None else buttons)
        race.step(pressed[-1])
    return Recording(Run(1, kind.mode, digits, pack_inputs(pressed)))


def driven(digits, kind=Race, seed=0):
    buttons = Driver(EXPERT, seed).drive(kind(Course(digits)))
    return Recording(Run(1, kind.mode, digits, pack_inputs(buttons)))


def between(start, end, buttons):
    return lambda race: buttons(race) if start < race.runner.distance < end else None


def weave(at):
    return between(at, at + 1, lambda race: ACCELERATE | (LEFT, RIGHT)[race.tick % 2])


def lift(at):
    return between(at, at + 0.4, lambda race: 0)


def dawdle(race):
    return 0 if race.tick < 40 else None


def leave(at, side):
    """Steers over the kerb on one side, and straight back."""
    out, back = (RIGHT, LEFT) if side > 0 else (LEFT, RIGHT)
    left_in = []

    def mistake(race):
        if race.runner.offset * side > 150 and race not in left_in:
            left_in.append(race)
        if race not in left_in:
            return ACCELERATE | out if race.runner.distance > at else None
        return ACCELERATE | back if race.runner.offset * side > 90 else None

    return mistake


def steady(race):
    """Steers back whenever the slide has carried it far out."""
    offset = race.runner.offset
    return ACCELERATE | (LEFT if offset > 0 else RIGHT) if abs(offset) > 100 else None


def first_of(*mistakes):
    return lambda race: next((held for held in (one(race) for one in mistakes) if held is not None), None)


# Where a mistake begins on TWO_BENDS, the corner to blame, the corners before it, and the inside.
PLACES = {
    "opening straight": (1.0, None, 0, 0),
    "right corner": (3.7, 0, 0, 1),
    "middle straight": (8.0, None, 1, 0),
    "left corner": (12.6, 1, 1, -1),
    "last straight": (18.0, None, 2, 0),
}


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("mistake", ["weave", "lift", "leave left", "leave right"])
def test_the_coach_names_the_mistake_its_place_and_about_what_it_cost(mistake, place):
    at, corner, corners_before, inside = PLACES[place]
    off_road = {0: "left_road", 1: "cut_inside", -1: "ran_wide"}
    plant, fault = {
        "weave": (weave(at), "steered"),
        "lift": (lift(at), "lifted"),
        "leave left": (leave(at - 0.5, -1), off_road[-inside]),
        "leave right": (leave(at - 0.5, 1), off_road[inside]),
    }[mistake]
    clean, spoilt = lap(steady), lap(first_of(plant, steady))
    advice = advise(spoilt, clean)
    assert (advice.fault, advice.corner, advice.corners_before) == (fault, corner, corners_before)
    assert advice.at * len(TWO_BENDS) == pytest.approx(at + 0.2, abs=0.8)
    assert advice.cost_ms == pytest.approx(
        spoilt.time_ms - clean.time_ms, rel=0.5 if "leave" in mistake else 0.1
    )


def test_a_lift_long_before_the_only_corner_is_not_that_corners():
    digits = "5555555555555555555565"
    advice = advise(lap(lift(1), digits), lap(digits=digits))
    assert (advice.fault, advice.corner, advice.corners_before) == ("lifted", None, 0)


def test_leaving_by_the_inside_is_told_from_running_wide():
    clean = driven("55755")
    assert advise(lap(first_of(leave(0.9, 1), steady), "55755"), clean).fault == "cut_inside"
    assert advise(lap(digits="55755"), clean).fault == "ran_wide"


@pytest.mark.parametrize("digits", ["555", "55655", TWO_BENDS])
def test_a_late_start_costs_exactly_the_wait_and_is_charged_to_nothing_else(digits):
    clean = lap(steady, digits)
    assert advise(lap(first_of(dawdle, steady), digits), clean)[:2] == ("late_start", 667)
    also_off_road = lap(first_of(dawdle, leave(0.5, -1), steady), digits)
    assert advise(also_off_road, clean)[:2] == ("late_start", 667)
    late_too = lap(first_of(dawdle, steady), digits)
    assert advise(also_off_road, late_too).cost_ms <= also_off_road.time_ms - late_too.time_ms


def firing(*places, then=lambda race: None):
    """A Laser Run lap of a straight, with one press of fire at each place."""
    presses = (between(at, at + 0.2, lambda race: ACCELERATE | FIRE) for at in places)
    return lap(first_of(*presses, then), "5" * 12, LaserRace)


def keep_left(race):
    """Moves over to the left, where there are more drones than down the middle."""
    return ACCELERATE | LEFT if race.runner.distance > 2 and race.runner.offset > -115 else None


@pytest.mark.parametrize("ghost", [firing(3), firing(), firing(then=dawdle)], ids=["fired", "same", "beaten"])
def test_a_lap_that_never_fired_is_told_so_whatever_the_ghost_did(ghost):
    assert advise(firing(), ghost).fault == "never_fired"
    held_all_the_way = lap(lambda race: ACCELERATE | FIRE, "5" * 12, LaserRace)
    assert advise(held_all_the_way, ghost).fault == "never_fired"


def test_a_lap_that_fired_with_nothing_locked_is_told_to_lock():
    unlocked = lap(between(3, 3.2, lambda race: ACCELERATE | FIRE), "5dl5555", LaserRace)
    assert advise(unlocked, unlocked).fault == "never_locked"


def test_never_firing_is_priced_by_the_ghosts_volleys_and_gives_way_to_a_worse_fault():
    ghost, unarmed = firing(3, 7), firing()
    assert advise(unarmed, ghost).cost_ms == pytest.approx(unarmed.time_ms - ghost.time_ms, rel=0.1)
    assert advise(firing(then=lambda race: 0 if race.tick < 300 else None), ghost).fault == "late_start"


def test_a_volley_that_was_left_unfired_is_charged_where_the_ghost_fired_it():
    ghost, once = firing(3, 7, then=keep_left), firing(7, then=keep_left)
    advice = advise(once, ghost)
    assert (advice.fault, advice.at * 12) == ("unfired_locks", pytest.approx(4.2, abs=0.6))
    assert advice.cost_ms == pytest.approx(once.time_ms - ghost.time_ms, rel=0.15)


def test_small_volleys_are_told_from_too_few_locks():
    ghost = firing(3, 7)
    singly = lap(lambda race: ACCELERATE | FIRE * (race.tick % 2), "5" * 12, LaserRace)
    assert advise(singly, ghost).fault == "boost"
    assert advise(ghost, firing(3, 7, then=keep_left)).fault == "few_locks"


@pytest.mark.parametrize("kind", [Race, LaserRace])
def test_a_beaten_lap_always_gets_advice(kind):
    laps = [driven("5566445775", kind, seed) for seed in range(8)]
    for one, other in permutations(laps, 2):
        if one.time_ms > other.time_ms:
            assert advise(one, other).cost_ms > 0


def test_the_ghost_compared_is_the_first_if_it_won_or_else_the_nearest_that_did():
    fast, quick, mine, slow = lap(), lap(weave(8)), lap(lift(8)), lap(dawdle)
    assert ghost_to_compare(mine, [slow, fast, quick]) == 2
    assert ghost_to_compare(mine, [fast, quick]) == 0
    assert ghost_to_compare(fast, [slow, quick]) == 0


def test_there_is_nothing_to_say_to_a_lap_that_made_no_mistake():
    assert advise(lap(), lap()) is None
    assert advise(lap(), lap(lift(13))) is None


def test_a_straight_course_has_advice_but_no_corner():
    assert advise(lap(weave(3), "5" * 9), lap(digits="5" * 9)).corner is None


def test_the_gap_is_nothing_until_the_mistake_and_ends_at_the_difference_in_time():
    clean, spoilt = lap(), lap(lift(13))
    gaps = gap_trace(spoilt, clean)
    assert set(gaps[: len(gaps) // 2]) == {0}
    assert gaps[-1] == spoilt.time_ms - clean.time_ms


@pytest.mark.parametrize("known", KNOWN_LAPS.values(), ids=KNOWN_LAPS)
def test_sectors_add_up_to_the_lap(known):
    assert sum(sector_times(Recording(read_run(known)))) == known["time_ms"]


def test_corners_are_runs_of_digits_that_bend_one_way():
    found = corners(Course(DEFAULT_COURSE))
    assert [DEFAULT_COURSE[start:end] for start, end, _ in found] == [
        "66",
        "44",
        "777",
        "333",
        "88",
        "224",
        "9999",
    ]
    assert found[1] == Corner(3, 5, "left")
