import pytest

from game_core.formats.inputs import pack_inputs
from game_core.formats.run_file import Run, read_run
from game_core.play.coach import advise, gap_trace
from game_core.play.recording import Recording
from game_core.play.splits import Corner, corners, sector_times
from game_core.sim.buttons import ACCELERATE, LEFT, RIGHT
from game_core.sim.course import DEFAULT_COURSE, Course
from game_core.sim.race import Race
from tests.game_core.known_laps import KNOWN_LAPS

TWO_BENDS = "5555655555555455555555"


def lap(mistake=lambda race: None, digits=TWO_BENDS):
    """Flat out without steering, except for the ticks on which `mistake` gives other buttons."""
    race, pressed = Race(Course(digits)), []
    while race.time_ms is None:
        buttons = mistake(race)
        pressed.append(ACCELERATE if buttons is None else buttons)
        race.step(pressed[-1])
    return Recording(Run(1, "time-attack", digits, pack_inputs(pressed)))


def weave(race):
    return ACCELERATE | (LEFT, RIGHT)[race.tick % 2] if 3 < race.runner.distance < 6 else None


def lift(race):
    return 0 if 13 < race.runner.distance < 13.5 else None


def dawdle(race):
    return 0 if race.tick < 40 else None


def run_wide(race):
    if 4.9 < race.runner.distance < 5.2 and race.runner.offset > -135:
        return ACCELERATE | LEFT
    return ACCELERATE | RIGHT if race.runner.offset < -110 else None


@pytest.mark.parametrize(
    ("mistake", "fault", "corner"),
    [(dawdle, "late_start", 0), (weave, "steered", 0), (lift, "lifted", 1), (run_wide, "left_road", 0)],
)
def test_the_coach_names_the_mistake_its_corner_and_about_what_it_cost(mistake, fault, corner):
    clean, spoilt = lap(), lap(mistake)
    advice = advise(spoilt, clean)
    assert (advice.fault, advice.corner) == (fault, corner)
    assert advice.cost_ms == pytest.approx(spoilt.time_ms - clean.time_ms, rel=0.25)


def test_there_is_nothing_to_say_to_a_lap_that_made_no_mistake():
    assert advise(lap(), lap()) is None
    assert advise(lap(), lap(lift)) is None


def test_a_straight_course_has_advice_but_no_corner():
    assert advise(lap(weave, "5" * 9), lap(digits="5" * 9)).corner is None


def test_the_gap_is_nothing_until_the_mistake_and_ends_at_the_difference_in_time():
    clean, spoilt = lap(), lap(lift)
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
