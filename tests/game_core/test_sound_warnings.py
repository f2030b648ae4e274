"""The sound cues for a coming bend or hazard."""

import pytest

from game_core.client.sounds import Sounds
from game_core.sim.buttons import ACCELERATE, LEFT, RIGHT
from game_core.sim.course import Course
from game_core.sim.events import STRUCK
from game_core.sim.laser_race import LaserRace
from game_core.sim.pieces import BARRIER, SAND
from game_core.sim.race import Race
from game_core.sim.runner import Runner
from game_core.view.codes import Cue
from tests.game_core.test_sounds import Ears

RUN_UP = "5" * 8
REACTION_TICKS = 27  # 450 ms


def warnings(race, buttons=lambda race, heard: ACCELERATE, warns=True, ticks=4000):
    """Each warning's tick, cue and two numbers."""
    ears, heard = Ears(), []
    sounds = Sounds(ears)
    sounds.warns = warns
    while race.time_ms is None and race.tick < ticks:
        race.step(buttons(race, heard))
        sounds.observe(race)
        heard += [(race.tick, *sound) for sound in ears if sound[0] >= Cue.BEND_AHEAD]
        ears.clear()
    return heard


def test_there_are_none_unless_they_are_asked_for():
    assert warnings(Race(Course(f"{RUN_UP}xc99")), warns=False) == []


def test_a_bend_is_told_when_it_begins_turns_the_other_way_or_tightens():
    heard = warnings(Race(Course("7555444559997733155")))
    assert [sound[2:] for sound in heard] == [(2, 1), (1, -1), (4, 1), (2, -1), (4, -1)]


@pytest.mark.parametrize(
    ("letters", "cue"),
    [
        ("9", Cue.BEND_AHEAD),
        ("5xc", Cue.BARRIER_AHEAD),
        ("5sc5sc5sc", Cue.SAND_AHEAD),
        ("5i5i", Cue.ICE_AHEAD),
        ("5n5n", Cue.NARROW_AHEAD),
    ],
)
def test_each_is_told_once_and_a_second_ahead(letters, cue):
    course = Course(f"{RUN_UP}{letters}55")
    ((tick, told, *_),) = warnings(Race(course))
    race = Race(course)
    while race.runner.distance < len(RUN_UP):
        race.step(ACCELERATE)
    assert told == cue
    assert race.tick - tick >= (
        45 if cue == Cue.BARRIER_AHEAD else 60
    )  # a barrier is half a digit further on


def test_another_lanes_hazard_is_silent_until_the_runner_moves_into_it():
    course = Course(f"{RUN_UP}5xlsr55")
    assert warnings(Race(course)) == []
    heard = warnings(Race(course), lambda race, _: ACCELERATE | LEFT * (7.2 < race.runner.distance < 7.5))
    assert [sound[1:3] for sound in heard] == [(Cue.BARRIER_AHEAD, 1)]


def test_a_barrier_with_no_way_round_has_no_side():
    assert [sound[1:3] for sound in warnings(Race(Course(f"{RUN_UP}5xlxcxr5")))] == [(Cue.BARRIER_AHEAD, 0)]


def by_ear(met):
    """Steers one lane to the side that was heard, after a slow reaction, and notes what it runs into."""

    def buttons(race, heard):
        met.extend(kind for kind in (BARRIER, SAND) if race.runner.touches(kind))
        met.extend(event for event in race.events if event.kind == STRUCK)
        sides = [side for tick, _, side, _ in heard if 0 <= race.tick - tick - REACTION_TICKS < 14]
        return ACCELERATE | ({-1: LEFT, 1: RIGHT}[sides[0]] if sides else 0)

    return buttons


@pytest.mark.parametrize("letters", ["xlxc", "xcxr", "xcsl", "scsr"])
def test_a_slow_driver_gets_round_by_ear_alone(letters):
    met = []
    assert warnings(Race(Course(f"{RUN_UP}5{letters}55"), Runner(speed=30)), by_ear(met))
    assert met == []


def test_a_flagships_strikes_are_dodged_by_ear_alone():
    met = []
    heard = warnings(LaserRace(Course(f"55q{'5' * 40}dc5")), by_ear(met), ticks=900)
    assert [sound[1] for sound in heard].count(Cue.STRIKE_AHEAD) >= 3
    assert met == []
