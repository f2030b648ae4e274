"""A Journey's routes are ordinary courses, and a run of one is an ordinary lap with forks and a clock."""

import json
from random import Random

import pytest

from game_core.campaign.cups import TOUR
from game_core.formats.course_text import read_course
from game_core.formats.errors import FormatError
from game_core.formats.inputs import pack_inputs
from game_core.formats.run_file import Run
from game_core.journey.fixed import FIXED
from game_core.journey.journey import (
    CHECKPOINTS,
    CHOICES,
    FORK,
    PARTING_DIGITS,
    ROUTES,
    ROWS,
    STAGE_DIGITS,
    Journey,
    JourneyStage,
    journey_from_json,
)
from game_core.journey.places import route_places
from game_core.journey.race import JourneyRace, Outcome, replay_journey
from game_core.play.replay import replay
from game_core.sim.buttons import ACCELERATE, FIRE, LEFT, RIGHT
from game_core.sim.course import LINES_PER_DIGIT, Course
from game_core.sim.laser_race import LaserRace
from game_core.sim.pieces import SHIP_KINDS
from game_core.view.track import VIEW_LINES

PIECES = ["", "", "dl", "dc", "dr", "wc", "hc", "xl", "xc", "xr", "xlxcxr", "pc", "jc", "sl", "i", "n"]


def random_journey(random):
    """Pieces lie anywhere, and drones come just before each fork, so that locks are held over it."""

    def stage(row):
        cells = [random.choice("34555567") + random.choice(PIECES) for _ in range(STAGE_DIGITS - len(FORK))]
        cells[-1] = "5dldcdr"
        if row == ROWS - 1:
            cells[random.randrange(3)] += random.choice(SHIP_KINDS).letter
        return JourneyStage(read_course("".join(cells) + FORK), "harbour", 100_000)

    return Journey("test", tuple(tuple(stage(row) for _ in range(row + 1)) for row in range(ROWS)))


def straight_journey(*times_ms):
    road = "5dl" + "5" * (STAGE_DIGITS - 1)
    rows = ((JourneyStage(road, "harbour", time_ms),) * (row + 1) for row, time_ms in enumerate(times_ms))
    return Journey("test", tuple(rows))


def hold_accelerate(journey):
    race = JourneyRace(journey)
    while not race.outcome:
        race.step(ACCELERATE)
    return race, Run(race.rules, race.mode, race.course.text, ((ACCELERATE, race.tick),))


@pytest.mark.parametrize("seed", range(8))
def test_live_play_stands_as_a_lap_of_its_route_does_after_every_tick(seed):
    random = Random(seed)
    journey, ways = random_journey(random), ROUTES[2 * seed + 1]
    live, plain = JourneyRace(journey), LaserRace(Course(journey.course(ways)))
    pressed, locks_at_forks = [], 0
    while not live.outcome:
        aim = -30 if ways[min(live.row, 3)] == "l" else 30
        off = live.runner.offset - aim
        buttons = ACCELERATE | (LEFT if off > 9 else RIGHT if off < -9 else 0)
        holding = live.row % 2 and live.runner.distance % STAGE_DIGITS > STAGE_DIGITS - len(FORK) - 1
        pressed.append(buttons | (FIRE if random.random() < 0.01 and not holding else 0))
        chosen = live.ways
        live.step(pressed[-1])
        plain.step(pressed[-1])
        assert (live.state(), live.events, live.gone) == (plain.state(), plain.events, plain.gone)
        if live.ways != chosen:
            locks_at_forks += len(live.locks)
            live = live.copy()
    assert locks_at_forks
    assert (live.drones, live.runner.cleared) == (plain.drones, plain.runner.cleared)
    assert live.runner.cleared
    assert live.ships_met == 1
    run = Run(live.rules, live.mode, live.course.text, pack_inputs(pressed))
    assert live.outcome == replay_journey(journey, run)
    assert live.outcome == Outcome(14_166, 500_000 - replay(run), ways, replay(run))


def test_the_way_is_chosen_before_the_next_stage_can_be_seen():
    assert (PARTING_DIGITS - 0.5) * LINES_PER_DIGIT > VIEW_LINES  # a bend blends in from half a digit before


def test_a_checkpoint_adds_the_next_stage_to_the_time_left():
    race, _ = hold_accelerate(straight_journey(40_000, 30_000, 10_000, 90_000, 90_000))
    assert race.passed_ms == (33_736, 65_822)
    assert (race.tick, race.row, race.time_left_ms) == (80 * 60, 2, 0)
    assert race.outcome == Outcome(6_918, 0, "ll", None)


def test_the_last_tick_on_the_clock_still_passes_a_checkpoint():
    late, _ = hold_accelerate(straight_journey(33_700, 1_000, 0, 0, 0))
    in_time, _ = hold_accelerate(straight_journey(33_800, 1_000, 0, 0, 0))
    assert (late.row, late.outcome.ways, in_time.row) == (0, "l", 1)
    assert CHOICES[0] < late.runner.distance < CHECKPOINTS[0]


def test_a_run_that_ends_inches_short_ranks_below_a_finish_with_no_time_left():
    ended = []
    for short in (0.001, 0):
        race = JourneyRace(straight_journey(100, 0, 0, 0, 0))
        race.ways, race.passed_ms, race.tick = "llll", (0, 0, 0, 0), 5
        race.runner.distance = CHECKPOINTS[-1] - short
        race.step(0)
        ended.append((race.outcome.metres, race.outcome.time_ms is not None))
    assert ended == [(14_165, False), (14_166, True)]


def test_the_outcome_stands_while_the_runner_runs_on():
    race, _ = hold_accelerate(straight_journey(25_000, 90_000, 0, 0, 0))
    outcome = race.outcome
    for _ in range(1_000):
        race.step(ACCELERATE)
    assert (race.outcome, race.ways, race.passed_ms, race.time_left_ms) == (outcome, "", (), 0)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"inputs": ((ACCELERATE, 599),)}, "journey_not_over"),
        ({"inputs": ((ACCELERATE, 601),)}, "journey_overrun"),
        ({"course": "5555"}, "journey_route"),
        ({"mode": "time-attack"}, "journey_route"),
    ],
)
def test_a_replay_refuses_a_run_that_did_not_end_so(change, code):
    journey = straight_journey(10_000, 0, 0, 0, 0)
    race, run = hold_accelerate(journey)
    assert replay_journey(journey, run) == race.outcome
    with pytest.raises(FormatError) as refused:
        replay_journey(journey, run._replace(**change))
    assert refused.value.code == code


def test_a_journey_travels_as_json():
    assert journey_from_json(json.loads(json.dumps(FIXED.as_json()))) == FIXED


@pytest.mark.parametrize("ways", ROUTES)
def test_a_route_is_an_ordinary_course_that_tells_its_places(ways):
    text = FIXED.course(ways)
    assert read_course(text) == text
    assert route_places(Course(text)) == tuple(stage.place for stage in FIXED.stages(ways))


def test_no_other_course_is_taken_for_a_route():
    route = FIXED.course("")
    others = [route + "5", "5" * 255, route.replace(FORK, FORK[1:] + "6"), "6" + route[1:]]
    assert not any(route_places(Course(text)) for text in others + [course.text for course in TOUR])
