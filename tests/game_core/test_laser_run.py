from itertools import pairwise
from random import Random

import pytest

from game_core.formats.inputs import unpack_inputs
from game_core.play.replay import race_of
from game_core.sim import events
from game_core.sim.buttons import ACCELERATE, FIRE
from game_core.sim.course import LINES_PER_DIGIT, Course
from game_core.sim.drones import CARRIER
from game_core.sim.laser_race import LaserRace
from game_core.sim.runner import Runner
from game_core.sim.sight import enters_sight, leaves_sight
from tests.game_core.known_laps import CAUSEWAY_LAP
from tests.game_core.sightings import DOOMED, LOCKED, MISSED, OPEN, sightings

STRAIGHT = Course("5" * 60)
LOCK_TICKS = LaserRace.laser_rules.lock_ticks


def aim(race):
    """Put the runner in line with the next drone, as perfect steering would."""
    if drones := race.in_sight or race.drones[race.next_drone :]:
        race.runner.offset = drones[0].offset(race.runner.distance)


def holding(locks):
    race = LaserRace(STRAIGHT)
    while len(race.locks) < locks:
        aim(race)
        race.step(ACCELERATE)
    return race


def happenings(race, buttons, ticks, kind):
    found = []
    for _ in range(ticks):
        race.step(buttons)
        found += [(race.tick, event) for event in race.events if event.kind == kind]
    return found


def state_of(race, drone_id):
    return next((seen.state for seen in sightings(race, 2000) if seen.id == drone_id), None)


@pytest.mark.parametrize(("offset", "locks"), [(0, 4), (38, 4), (-38, 4), (38.1, 0), (-38.1, 0)])
def test_the_sight_locks_what_passes_within_its_reach(offset, locks):
    race = LaserRace(STRAIGHT, Runner(offset=offset))
    assert len(happenings(race, ACCELERATE, 95, events.LOCK)) == locks


def test_a_drone_is_open_then_locked_then_doomed_then_gone():
    race = LaserRace(STRAIGHT)
    states = []
    for tick in range(150):
        race.step(ACCELERATE | (FIRE if tick == 60 else 0))
        states.append(state_of(race, 0))
    assert list(dict.fromkeys(states)) == [OPEN, LOCKED, DOOMED, None]


def test_a_locked_drone_keeps_pace_until_its_lock_lapses_and_is_then_left_behind():
    race = holding(1)
    happenings(race, ACCELERATE, LOCK_TICKS - 1, events.LAPSE)
    assert (state_of(race, 0), race.targets[0].y) == (LOCKED, pytest.approx(300))
    assert len(happenings(race, ACCELERATE, 1, events.LAPSE)) == 1
    assert state_of(race, 0) == MISSED
    happenings(race, ACCELERATE, 50, events.LAPSE)
    assert state_of(race, 0) is None


def test_a_lock_can_be_fired_on_its_last_tick():
    race = holding(1)
    happenings(race, 0, LOCK_TICKS - 1, events.LAPSE)
    assert 0 in [event.drone_id for _, event in happenings(race, FIRE, 90, events.DESTROYED)]


def test_a_carrier_takes_three_locks_and_three_hits_even_at_top_speed():
    carrier = next(drone for drone in LaserRace(STRAIGHT).drones if drone.kind is CARRIER)
    race = LaserRace(STRAIGHT, Runner(enters_sight(carrier) - 0.01, 31.8, carrier.lane))
    race.runner.surge = race.physics.max_surge
    locks = happenings(race, ACCELERATE, 15, events.LOCK)
    assert [event.drone_id for _, event in locks].count(carrier.id) == 3
    destroyed = happenings(race, FIRE, 80, events.DESTROYED)
    assert [event.number for _, event in destroyed if event.drone_id == carrier.id] == [3]


def test_holding_fire_fires_once():
    assert len(happenings(holding(1), ACCELERATE | FIRE, 200, events.FIRE)) == 1


@pytest.mark.parametrize("offset", [-110, -60, 0, 60, 100])
def test_a_full_volley_fans_out_backwards_is_all_in_the_air_and_lands_one_after_another(offset):
    race = holding(8)
    race.runner.offset = offset
    heads, hits, most_in_the_air = [], [], 0
    for _ in range(70):
        hits += happenings(race, ACCELERATE | FIRE, 1, events.HIT)
        heads += [(laser.x - offset, laser.y) for laser in race.lasers]
        most_in_the_air = max(most_in_the_air, len(race.lasers))
    across, along = zip(*heads, strict=True)
    assert min(across) < -90 and max(across) > 90 and min(along) < -30
    assert most_in_the_air == 8
    assert [event.number for _, event in hits] == [1, 2, 3, 4, 5, 6, 7, 8]
    assert all(earlier < later for (earlier, _), (later, _) in pairwise(hits))


@pytest.mark.parametrize(("size", "boost"), [(1, 0.5), (4, 32 / 7), (8, 16)])
def test_a_big_volley_gives_more_for_each_lock(size, boost):
    ((_, landed),) = happenings(holding(size), FIRE, 80, events.LANDED)
    assert (landed.number, landed.boost) == (size, pytest.approx(boost))


def test_leaving_the_road_ends_the_surge():
    race = holding(8)
    happenings(race, ACCELERATE | FIRE, 70, events.HIT)
    assert race.runner.surge > 10
    race.runner.offset = 140
    race.step(ACCELERATE)
    assert race.runner.surge == 0


@pytest.mark.parametrize("fire_chance", [0.004, 0.02, 0.5])
def test_the_limits_hold_and_every_laser_hits_a_target_that_is_there_and_ahead(fire_chance):
    race, random = LaserRace(Course("5" * 120)), Random(0)
    fired = hits = 0
    while race.time_ms is None:
        aim(race)
        before = race.runner.distance
        race.step(ACCELERATE | (FIRE if random.random() < fire_chance else 0))
        fired += sum(event.number for event in race.events if event.kind == events.FIRE)
        hits += sum(event.kind == events.HIT for event in race.events)
        assert len(race.locks) <= 8
        assert len(race.locks + race.waiting + race.lasers) <= 16
        assert all(race.targets[laser.drone_id].y > 100 and laser.age < 60 for laser in race.lasers)
        assert (race.runner.distance - before) * LINES_PER_DIGIT < 8 / 4  # the stripes must not flicker
    assert hits == fired - len(race.waiting + race.lasers) > 50


def test_a_copy_goes_its_own_way_and_then_the_same_way():
    race = race_of(CAUSEWAY_LAP)
    lap = list(unpack_inputs(CAUSEWAY_LAP.inputs))
    for start in range(0, len(lap), 17):
        twin, before = race.copy(), race.state()
        for buttons in lap[start : start + 17]:
            twin.step(buttons)
        assert race.state() == before
        for buttons in lap[start : start + 17]:
            race.step(buttons)
        assert race.state() == twin.state()


def test_a_rolling_start_locks_nothing_that_is_already_behind_the_sight():
    race = LaserRace(STRAIGHT, Runner(distance=30, speed=30))
    assert all(
        leaves_sight(race.drones[seen.id]) >= 30 for seen in sightings(race, 900) if seen.state == OPEN
    )
    race.step(ACCELERATE)
    assert all(leaves_sight(race.drones[lock.drone_id]) >= 30 for lock in race.locks)
