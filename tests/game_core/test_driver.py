"""What a driver sees, and what it is told when it goes wrong."""

import pytest

from game_core import start_race
from game_core.driver import MAX_PRINTED
from game_core.driver.road import Drone, Piece, Road, readings
from game_core.words import format_message
from tests.game_core.drivers import run_driver as run


def on_tick_5(line):
    return f"def drive(road):\n    if road.tick == 5:\n        {line}\n    return ACCELERATE\n"


def test_a_lap_has_its_buttons_and_what_was_printed_on_each_tick():
    outcome = run("print('loaded')\n" + on_tick_5("print('a', 1); print(road.tick)"))
    assert outcome == (((4, 242),), {0: "loaded\n", 5: "a 1\n5\n"}, None)


@pytest.mark.parametrize(
    ("line", "code", "said"),
    [
        ("return", "no_return", "returned nothing"),
        ("return 'left'", "buttons", "'left'"),
        ("return 16", "buttons", "16"),
        ("return True", "buttons", "True"),
        ("return 4.0", "buttons", "4.0"),
        ("return LEFT, FIRE", "buttons", "(1, 8)"),
        ("return left", "name", "“left”"),
        ("count += 1", "global", "global count"),
        ("road.sped", "reading", "“sped”"),
        ("road.speed = 99", "read_only", "not changed"),
        ("road.mine = 1", "read_only", "not changed"),
        ("import no_such_thing", "module", "no_such_thing"),
        ("1 / 0", "zero", "zero"),
        ("road.pieces[0]", "index", "empty"),
        ("drive(road)", "recursion", "itself"),
        ("input()", "input", "input()"),
        ("import sys; sys.exit(0)", "exit", "quit"),
        ("road.after(99)", "exception", "ValueError: Buttons are a whole number from 0 to 15, not 99"),
        ("raise KeyboardInterrupt", "exception", "KeyboardInterrupt"),
        ("while True: print('flood')", "flood", str(MAX_PRINTED)),
    ],
)
def test_an_error_names_its_line_and_tick_and_keeps_the_lap_so_far(line, code, said):
    inputs, prints, error = run(on_tick_5(line))
    assert (inputs, error.code, error.line, error.tick) == (((4, 5),), f"driver_{code}", 3, 5)
    assert said in format_message(f"error-{error.code}", error.values)
    assert format_message(f"error-{error.code}", error.values, "ja")
    assert sum(map(len, prints.values())) <= MAX_PRINTED


@pytest.mark.parametrize(
    ("source", "code", "line", "tick"),
    [
        ("\ndef drive(road)\n    return 4", "syntax", 2, None),
        ("def drive(road):\nreturn 4", "indent", 2, None),
        ("\nreturn 4", "syntax", 2, None),
        ("", "missing", None, None),
        ("\ndef drive():\n    return 4", "missing", 2, None),
        ("\n\n1 / 0", "zero", 3, None),
        ("\ndef drive(road):\n    def inner():\n        return 4\n    inner()", "no_return", 2, 0),
        ("def drive(road):\n\u3000return 4", "character", 2, None),
        ("def drive(road):\n    return 4｜1", "character", 2, None),
    ],
)
def test_a_file_that_never_gets_going(source, code, line, tick):
    error = run(source).error
    assert (error.code, error.line, error.tick) == (f"driver_{code}", line, tick)


@pytest.mark.parametrize(
    ("buttons", "code", "ticks"),
    [
        ("LEFT", "driver_still", 3600),
        ("4 * (road.tick == 0)", "driver_unfinished", 36_000),
        ("4 * (road.tick >= 3599)", None, 3599 + 242),
    ],
)
def test_a_driver_has_a_minute_to_start_and_ten_to_finish(buttons, code, ticks):
    inputs, _, error = run(f"drive = lambda road: {buttons}")
    assert (error and error.code, sum(held for _, held in inputs)) == (code, ticks)


def test_each_run_starts_afresh_with_the_same_chance():
    source = "import random\nprint('seen' in globals(), random.random())\nseen = 1\ndrive = lambda road: 4"
    assert run(source).prints == run(source).prints == {0: "False 0.8444218515250481\n"}


def test_a_road_keeps_its_moment_and_tries_buttons_on_a_copy():
    race = start_race("5577", "laser-run")
    road = Road(race)
    before, later = readings(road), road.after(6, 30)
    for _ in range(30):
        race.step(6)
    assert readings(road) == before != readings(later) == readings(Road(race))
    assert (road.bend(), road.bend(2), road.bend(2.5), road.bend(99), road.length) == (0, 1, 2, 0, 4)
    assert road.after(4, 600).time_ms > 0


def test_pieces_are_listed_until_they_are_passed():
    road = Road(start_race("5xr5pldc555pc"))
    assert road.pieces == (Piece("barrier", 0.5, 1, 256 / 3), Piece("pad", 1.25, -1, -256 / 3))
    assert [(piece.kind, piece.lane) for piece in road.after(4, 160).pieces] == [("pad", 0)]
    assert (road.drones, road.locks, road.lapse_in, road.gunship) == ((), 0, None, None)


def test_a_drone_is_listed_until_it_has_all_its_locks():
    road = Road(start_race("555hc555", "laser-run"))
    assert road.drones == (Drone("scout", 2.9, 0, 1), Drone("carrier", pytest.approx(3.2), 0, 3))
    while road.locks < 4:
        assert len(road.drones) == (1 if road.locks else 2)
        road = road.after(4)
    assert road.drones == ()
    assert road.after(4, road.lapse_in - 1).locks == 4
    assert road.after(4, road.lapse_in).locks == 3


def test_a_gunship_strikes_when_it_says_and_is_hit_when_it_is_exposed():
    road = Road(start_race("5g" + "5" * 20, "laser-run")).after(4)
    while not road.gunship.marked:
        road = road.after(4)
    ship = road.gunship
    assert (ship.kind, ship.points, ship.marked, ship.exposed) == ("picket", 16, (0,), False)
    assert road.after(4, ship.strike_in).speed < 0.7 * road.after(4, ship.strike_in - 1).speed
    assert road.after(12, 80).gunship.points == 16
    while not road.gunship.exposed:
        road = road.after(4)
    assert road.after(12, 80).gunship.points < 16
