"""A race, as a program holds it: copied, pickled, and given buttons that do not exist."""

import pickle
from copy import deepcopy

import pytest

from game_core import start_race
from game_core.sim.buttons import ACCELERATE, FIRE
from game_core.sim.modes import MODES

EVERY_PIECE = "55pc5sc5i5n5dc5wc5hc5xc5xc5jc555"
COPIERS = {"deepcopy": deepcopy, "pickle": lambda race: pickle.loads(pickle.dumps(race))}


@pytest.mark.parametrize("copier", COPIERS.values(), ids=COPIERS)
def test_a_copied_race_keeps_its_pads(copier):
    race = copier(start_race("55pc5pc55"))
    while race.time_ms is None:
        race.step(ACCELERATE)
    assert race.time_ms == 4028


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("copier", COPIERS.values(), ids=COPIERS)
def test_a_race_that_is_copied_as_it_goes_runs_like_the_original(copier, mode):
    race, twin = start_race(EVERY_PIECE, mode), start_race(EVERY_PIECE, mode)
    while race.time_ms is None:
        if race.tick % 20 == 0:
            twin = copier(twin)
        buttons = ACCELERATE | (FIRE if race.tick % 50 == 0 else 0)
        race.step(buttons)
        twin.step(buttons)
        assert twin.state() == race.state()
    assert twin.time_ms == race.time_ms


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("buttons", [-1, 16])
def test_buttons_that_do_not_exist_are_refused_and_change_nothing(mode, buttons):
    race = start_race("5pc5", mode)
    before = race.state()
    with pytest.raises(ValueError, match=f"from 0 to 15, not {buttons}"):
        race.step(buttons)
    assert race.state() == before
