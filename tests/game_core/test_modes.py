"""A mode and a rules version are registered in one place, and nothing else asks which mode it has."""

import re
from pathlib import Path

import pytest

import game_core
from game_core.sim.buttons import ACCELERATE
from game_core.sim.course import Course
from game_core.sim.laser_race import LaserRace
from game_core.sim.modes import MODES, RACES
from game_core.sim.race import Race
from game_core.view.stage import LAYERS
from server.solver import solve
from server.solver.model import MODELS
from server.solver.search import BATCHES
from tests.game_core.view.pictures import Show

ROOT = Path(game_core.__file__).parents[1]


class Slow(Race):
    mode = "slow"
    physics = Race.physics.changed(drive=0.1)


def flat_out(race):
    while race.time_ms is None:
        race.step(ACCELERATE)
    return race.time_ms


@pytest.mark.parametrize("table", [LAYERS, MODELS, BATCHES])
def test_the_views_and_the_solvers_tables_name_only_registered_modes(table):
    assert table.keys() <= MODES.keys()


def test_a_mode_that_is_only_registered_is_raced_drawn_and_solved_by_its_own_physics(monkeypatch):
    monkeypatch.setitem(MODES, Slow.mode, (Slow,))
    monkeypatch.setitem(RACES, Slow.mode, {1: Slow})
    time_ms = flat_out(game_core.start_race("55", "slow"))
    assert time_ms > 1.4 * flat_out(Race(Course("55")))
    assert Show(Slow(Course("55"))).run(ACCELERATE, 30).picture().rows()
    assert solve("55", "slow", 1, 0.3).time_ms == time_ms


def test_no_code_asks_which_kind_of_race_it_has():
    files = [*ROOT.glob("game_core/**/*.py"), *ROOT.glob("server/**/*.py")]
    assert [file for file in files if re.search(r"isinstance\(.*Race\)", file.read_text("utf-8"))] == []


@pytest.mark.parametrize(("rules", "field"), [(Race.physics, "grip"), (LaserRace.laser_rules, "lock_ticks")])
def test_rules_cannot_be_changed_in_place_or_given_an_unknown_number(rules, field):
    with pytest.raises(AttributeError, match="frozen"):
        setattr(rules, field, 1)
    with pytest.raises(TypeError, match="gravity"):
        rules.changed(gravity=1)
    assert getattr(rules.changed(**{field: 1}), field) == 1 != getattr(rules, field)


@pytest.mark.parametrize("course", ["5555", " ５５ 55\n", "https://example.org/c/5555"])
@pytest.mark.parametrize("mode", [(), ("laser-run",), (" Time-Attack ",)])
def test_start_race_takes_a_course_as_people_type_it(course, mode):
    race = game_core.start_race(course, *mode)
    runner = race.runner
    assert (race.tick, race.time_ms) == (0, None)
    assert runner.distance == runner.offset == runner.speed == runner.surge == 0
    assert flat_out(race.copy()) == 4020
    assert race.tick == 0


@pytest.mark.parametrize(("arguments", "cause"), [(("5505",), "0"), (("55", "rally"), "rally")])
def test_start_race_names_what_is_wrong(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        game_core.start_race(*arguments)
