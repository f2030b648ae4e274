"""The rules of a fight, whoever is driving."""

import pickle
from copy import deepcopy
from itertools import product
from random import Random

import pytest

from game_core import start_race
from game_core.sim import events
from game_core.sim.buttons import ACCELERATE, ALL_BUTTONS, FIRE, LEFT, RIGHT
from game_core.sim.course import Course
from game_core.sim.fight import ARRIVAL_TICKS, FIRST_MARK, LANE_WIDTH, WARNING_TICKS
from game_core.sim.fight_advice import is_good_moment, refuge, should_fire
from game_core.sim.laser_race import LaserRace
from game_core.sim.pieces import ICE, LANES, SHIP_KINDS
from game_core.sim.race import Race
from game_core.sim.runner import Runner
from game_core.sim.ships import SHIPS
from game_core.sim.targets import MAX_LOCKS

LETTERS = [kind.letter for kind in SHIP_KINDS]
REACTION_TICKS = 21  # 350 ms


def meeting(letters, road="5"):
    """A ship on the first digit of a long road. The drones are out of the way, on its last."""
    return LaserRace(Course(road + letters + road * 99 + "5dl"), Runner(speed=30.0))


def mashing(seed, ticks):
    random = Random(seed)
    return [held for _ in range(ticks // 10) for held in [random.randint(0, ALL_BUTTONS) | ACCELERATE] * 10]


def history(race, lap):
    states = []
    for buttons in lap:
        race.step(buttons)
        states.append((race.state(), list(race.events)))
    return states


def kinds_of(states):
    return [event.kind for _, happened in states for event in happened]


def fight_well(race):
    """Run a tick from the best place, as perfect steering would."""
    if fight := race.fight:
        free = refuge(race, race.runner.offset)
        race.runner.offset = (fight.shield_offset or 0.0) if free is None else free
    race.step(ACCELERATE | FIRE * bool(fight and should_fire(race, fight, race.runner.offset)))
    return race.events


@pytest.mark.parametrize("road", ["55{0}66{0}4433577555", "55pc5{0}6xl6jc5i{0}4sr4n5dc5"])
@pytest.mark.parametrize("letter", LETTERS)
def test_time_attack_ignores_a_ships_letter(letter, road):
    plain, with_ship = Race(Course(road.format(""))), Race(Course(road.format(letter)))
    for buttons in mashing(letter, 2000):
        plain.step(buttons)
        with_ship.step(buttons)
        assert with_ship.state()[:5] == plain.state()[:5]
    assert with_ship.time_ms == plain.time_ms is not None


@pytest.mark.parametrize("letter", LETTERS)
def test_laser_run_is_the_same_until_the_ship_comes(letter):
    plain, with_ship = (start_race(f"55667{each}544555", "laser-run") for each in ("", letter))
    assert with_ship.drones == plain.drones[: len(with_ship.drones)]
    for buttons in mashing(letter, 1000):
        plain.step(buttons)
        with_ship.step(buttons)
        if with_ship.fight:
            break
        assert (with_ship.state()[:5], with_ship.events) == (plain.state()[:5], plain.events)
    assert 4 <= with_ship.runner.distance < 4.1


@pytest.mark.parametrize("twin_of", [LaserRace.copy, deepcopy, lambda race: pickle.loads(pickle.dumps(race))])
@pytest.mark.parametrize("letter", LETTERS)
def test_the_same_buttons_give_the_same_fight_and_so_does_a_copy_made_during_it(letter, twin_of):
    lap = mashing(letter, 900)
    expected = history(meeting(letter), lap)
    assert events.HIT in kinds_of(expected)
    race = meeting(letter)
    for tick in range(0, 900, 180):
        assert history(twin_of(race), lap[tick:]) == expected[tick:]
        assert history(race, lap[tick : tick + 180]) == expected[tick : tick + 180]


def marked_at(letter, road, offset):
    race = meeting(letter, road)
    while not (race.fight and race.fight.marked):
        race.runner.offset = offset
        race.step(ACCELERATE)
    return race


def outcome(race, lane):
    """React late, and then steer for the middle of `lane`, allowing for the runner's drift."""
    runner, reacts_at, drift = race.runner, race.tick + REACTION_TICKS, 0.0
    while race.fight.marked:
        before = runner.offset
        error = (
            race.course.lane_centre(lane, runner.distance)
            - before
            - drift * (6 if runner.touches(ICE) else 1)
        )
        steer = RIGHT if error > 6 else LEFT if error < -6 else 0
        race.step(ACCELERATE | (steer if race.tick >= reacts_at else 0))
        drift = runner.offset - before
    return next(event.kind for event in race.events if event.kind in (events.STRUCK, events.DODGED))


@pytest.mark.parametrize("road", ["5", "5i", "5n", "5slscsr", "6", "4i", "7", "5jljcjr5555"])
@pytest.mark.parametrize("letter", ["g", "q"])
def test_a_strike_can_be_dodged_with_a_350_ms_reaction_from_anywhere(letter, road):
    for offset in range(-128, 129, 8):
        race = marked_at(letter, road, offset)
        assert events.DODGED in [outcome(race.copy(), lane) for lane in LANES.values()], offset


@pytest.mark.parametrize(("letter", "lane"), list(product(LETTERS, LANES.values())))
def test_a_runner_who_stays_is_struck_and_slowed(letter, lane):
    race = marked_at(letter, "5", lane * LANE_WIDTH)
    marked_tick, speed = race.tick, race.runner.speed
    assert outcome(race, lane) == events.STRUCK
    assert race.tick - marked_tick == WARNING_TICKS and race.runner.speed < speed * 0.65


def test_a_strike_waits_for_as_long_as_the_runner_is_in_the_air():
    race = marked_at("g", "5", 0)
    race.runner.airborne = race.runner.flight = 60
    assert outcome(race, 0) == events.STRUCK
    assert race.fight.age == FIRST_MARK + WARNING_TICKS + 59


def volley_from(race, offset):
    race.runner.offset = offset
    return kinds_of(history(race, [ACCELERATE | FIRE] + [ACCELERATE] * 70))


def loaded(letter):
    race = meeting(letter)
    while len(race.locks) < MAX_LOCKS:
        race.step(ACCELERATE)
    return race


def test_a_volley_curves_round_a_shield_from_behind_it_and_not_from_beside_it():
    assert volley_from(loaded("k"), 0.0).count(events.HIT) == 8
    for side in (-LANE_WIDTH, LANE_WIDTH):
        happened = volley_from(loaded("k"), side)
        assert happened.count(events.SHIELDED) == 8 - happened.count(events.HIT) >= 3


def test_a_shutter_that_is_seen_to_be_open_is_shut_before_the_volley_is_in():
    race = loaded("z")
    while not is_good_moment(race.fight):
        race.step(ACCELERATE)
    assert not race.fight.is_open() and volley_from(race.copy(), 0.0).count(events.HIT) == 8
    while not race.fight.is_open(-REACTION_TICKS):
        race.step(ACCELERATE)
    assert volley_from(race, 0.0).count(events.SHUT_OUT) >= 4


def test_ships_queue_and_each_point_is_broken_once():
    race, happened = meeting("".join(LETTERS)), []
    while race.ships_met < len(LETTERS) or race.fight:
        assert race.time_ms is None
        happened += fight_well(race)
    kinds = [event.kind for event in happened if event.kind in (events.SHIP_COMES, events.SHIP_DESTROYED)]
    assert kinds == [events.SHIP_COMES, events.SHIP_DESTROYED] * len(LETTERS)
    broken = [event.drone_id for event in happened if event.kind == events.DESTROYED]
    assert len(set(broken)) == len(broken) == sum(len(ship.points) for ship in SHIPS.values())
    assert not race.targets


def test_a_ship_does_nothing_as_it_flies_in_or_after_the_finish():
    race = LaserRace(Course("5g5555dl"), Runner(speed=30.0))
    assert kinds_of(history(race, [ACCELERATE] * (ARRIVAL_TICKS - 1))) == [events.SHIP_COMES]
    while race.time_ms is None:
        race.step(ACCELERATE)
    assert set(kinds_of(history(race, [ACCELERATE] * 600))) <= {events.LAPSE}


def test_a_ship_on_the_first_digit_waits_for_the_runner_to_set_off():
    assert kinds_of(history(LaserRace(Course("5g5555dl")), [0] * 200)) == []


def test_automatic_drones_keep_out_of_a_fight():
    distances = [drone.distance for drone in start_race("555g" + "5" * 30, "laser-run").drones]
    assert min(distances) < 3 and max(distances) > 20
    assert [distance for distance in distances if 4 < distance < 16] == []


@pytest.mark.parametrize("offset", range(-12, 13, 6))
def test_a_whole_volley_goes_round_the_shield_from_near_its_middle(offset):
    race = start_race("5k5dc" + "5" * 30, "laser-run")
    race.step(ACCELERATE)
    race.runner.offset = offset
    while len(race.locks) < 8:
        race.step(0)
    race.step(FIRE)
    while race.lasers or race.waiting:
        race.step(0)
    assert len(race.fight.standing) == len(race.fight.ship.points) - 8
