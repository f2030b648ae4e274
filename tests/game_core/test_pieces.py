"""What each piece does to a runner, and to the drones."""

import re
from math import floor

import pytest
from hypothesis import given, settings

from game_core import start_race
from game_core.sim import events
from game_core.sim.buttons import ACCELERATE, FIRE, LEFT, RIGHT
from game_core.sim.course import MAX_DIGITS, Course, lane_at
from game_core.sim.formations import place_drones
from game_core.sim.modes import LASER_RUN, MODES
from game_core.sim.pieces import BARRIER, DRONE_KINDS, ICE, PAD, RAMP, SAND
from game_core.sim.race import MAX_TICKS
from tests.game_core.roads import roads

seeded = settings(derandomize=True, database=None, max_examples=40, deadline=None)
RUN_UP = "5" * 8
both_modes = pytest.mark.parametrize("mode", MODES)


def drive(course, mode="time-attack", offset=0.0, until=lambda race: False, buttons=lambda race: ACCELERATE):
    race = start_race(course, mode)
    race.runner.offset = offset
    while race.time_ms is None and race.tick < MAX_TICKS and not until(race):
        race.step(buttons(race))
    return race


def touching(kind):
    return lambda race: race.runner.touches(kind)


def keep_to_the_middle(race):
    runner = race.runner
    heading_for = runner.offset + 8 * runner.drift
    return ACCELERATE * (runner.speed < 17) | (
        LEFT if heading_for > 10 else RIGHT if heading_for < -10 else 0
    )


@both_modes
@pytest.mark.parametrize(("letter", "sign"), [("p", -1), ("x", 1), ("s", 1)])
def test_a_piece_changes_the_time_only_in_its_own_lane(mode, letter, sign):
    plain = drive(RUN_UP + "555").time_ms
    for lane, offset in zip("lcr", (-43, 42, 43), strict=True):
        for placed in "lcr":
            gap = drive(f"{RUN_UP}{letter}{placed}555", mode, offset).time_ms - plain
            assert gap * sign > 50 if placed == lane else gap == 0


def test_a_pads_surge_fades_and_a_barrier_ends_it():
    race = drive(RUN_UP + "pc5xc5", until=lambda race: race.runner.distance > 8.4)
    before = race.runner.copy()
    race.step(ACCELERATE)
    assert race.runner.surge == before.surge * 0.99 > 4
    while not race.runner.touches(BARRIER):
        before = race.runner.copy()
        race.step(ACCELERATE)
    assert (race.runner.surge, race.runner.speed) == (0, pytest.approx(0.6 * before.speed, abs=0.01))


def test_the_verge_is_no_way_round_a_barrier_and_has_no_pads_or_ramps():
    assert drive("5xr5", offset=150, until=touching(BARRIER)).time_ms is None
    assert drive("5prjrsr5", offset=150).time_ms == drive("55", offset=150).time_ms


def test_a_jump_has_turbo_and_no_steering_or_slide_and_clears_everything():
    race = drive(RUN_UP + "jc9pcxcscin5", until=touching(RAMP))
    runner = race.runner
    assert runner.airborne == runner.flight == floor(1.6 * runner.speed) > 45
    while runner.airborne:
        race.step(ACCELERATE | LEFT)
        assert (runner.offset, runner.turbo, runner.touched) == (0, True, ())
    assert runner.distance > 8.5


def test_sand_lessens_the_slide_and_ice_delays_the_steering():
    sand, road = (drive(f"5555{bend}5").runner.offset for bend in ("6slsc", "6"))
    assert 0.5 < sand / road < 0.7
    race = drive("55i5i", until=touching(ICE))
    race.step(RIGHT)
    assert race.runner.offset == pytest.approx(6 * 0.07)
    race.step(0)
    assert race.runner.offset == pytest.approx(6 * 0.07 * 1.93)


def test_a_narrow_road_blends_in_and_its_lanes_narrow_with_it():
    course = Course("55n5n5")
    assert [course.edge(distance) for distance in (0.5, 1, 1.5, 2.2, 3, 9)] == [128, 100, 72, 72, 100, 128]
    assert drive("55n5", offset=80, until=lambda race: race.runner.off_road).time_ms is None
    assert drive("55prn5", offset=30, until=touching(PAD)).time_ms is None
    assert drive("55sr5", offset=30, until=touching(SAND)).time_ms is not None


@both_modes
@seeded
@given(roads(8))
def test_every_road_is_finished_at_a_pace_that_would_finish_the_longest(mode, course):
    race = drive(course, mode, buttons=keep_to_the_middle)
    assert race.tick < 60 + race.course.length * MAX_TICKS / MAX_DIGITS


@pytest.mark.parametrize("cell", ["9xlxcxr", "9xcscin", "9xcin1xcin", "9pcjcin", "9xlxcxrslscsrin"])
def test_the_cruellest_roads_are_finished_in_time(cell):
    race = drive(cell * 100, buttons=keep_to_the_middle)
    assert race.tick < race.course.length * MAX_TICKS / MAX_DIGITS


@pytest.mark.parametrize("offset", [-120, -60, 0, 40, 100])
def test_a_barrier_shot_a_third_of_a_second_after_it_locks_is_out_of_the_way(offset):
    race = drive(f"{RUN_UP}xlxcxr55555dc", LASER_RUN, offset, until=lambda race: race.locks)
    destroyed = []
    for tick in range(120):
        race.step(ACCELERATE | FIRE * (tick == 20))
        assert not race.runner.touches(BARRIER)
        destroyed += [
            race.drones[event.drone_id].barrier for event in race.events if event.kind == events.DESTROYED
        ]
    assert [piece.lane for piece in destroyed] == [lane_at(offset, 128)]


def test_a_lock_on_a_barrier_ends_when_it_is_reached_and_a_late_shot_is_too_late():
    course = f"5dl{RUN_UP}5xc555"
    assert drive(course, LASER_RUN, until=lambda race: race.runner.distance > 9.4).locks
    assert not drive(course, LASER_RUN, until=touching(BARRIER)).targets
    late = drive(
        course, LASER_RUN, 0, touching(BARRIER), lambda race: 4 + FIRE * (race.runner.distance > 9.4)
    )
    assert late.time_ms is None and late.lasers
    for _ in range(100):
        late.step(ACCELERATE)
    assert not late.lasers and not late.targets


@pytest.mark.parametrize("kind", DRONE_KINDS, ids=lambda kind: kind.name)
def test_placed_drones_are_the_only_ones_and_give_four_locks_in_their_lane(kind):
    course = f"55555{kind.letter}r555"
    assert [len(drive(course, LASER_RUN, offset).locks) for offset in (85, 0)] == [4, 0]
    assert drive(course).time_ms == drive("5" * 8).time_ms


@seeded
@given(roads(14).map(lambda course: re.sub("[dwh].", "", course)))
def test_automatic_drones_keep_on_the_road_and_clear_of_pieces(text):
    course = Course(text)
    for drone in place_drones(text):
        edge = course.edge(drone.distance)
        under = [piece.lane for piece in course.pieces_on.get(int(drone.distance), ()) if piece.kind.has_lane]
        assert drone.barrier or (abs(drone.lane) < edge and lane_at(drone.lane, edge) not in under)
