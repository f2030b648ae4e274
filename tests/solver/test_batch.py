"""The solver's NumPy copy of the physics moves a runner as `game_core` does, in every mode and version."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game_core.sim.buttons import FIRE
from game_core.sim.course import Course
from game_core.sim.laser_race import LaserRace
from game_core.sim.modes import MODES
from game_core.sim.pieces import SHIP_KINDS
from game_core.sim.runner import Runner
from server.solver.search import batch_type
from tests.game_core.roads import roads

VERSIONS = [race for races in MODES.values() for race in races]
NO_SHIPS = dict.fromkeys(ord(kind.letter) for kind in SHIP_KINDS)  # a batch never imagines a fight

courses = st.text("123456789", min_size=1, max_size=12) | roads(5).map(lambda road: road.translate(NO_SHIPS))
runners = st.builds(Runner, st.floats(0, 2), st.floats(0, 32), st.floats(-190, 190))
presses = st.lists(st.tuples(st.integers(0, FIRE - 1), st.integers(1, 30)), min_size=1, max_size=10)
# Each number of the physics may be off by a tenth, so a batch that kept a number of its own is caught.
retuning = st.dictionaries(st.sampled_from(sorted(vars(VERSIONS[0].physics))), st.floats(0.9, 1.0))


def assert_moves_alike(race, presses):
    batch = batch_type(race)(race).pick(np.array([0, 0]))  # its neighbour presses other buttons
    for buttons, ticks in presses:
        batch.run(np.array([buttons, buttons ^ 7]), ticks)
        for _ in range(ticks):
            race.step(buttons)
        for name in ("distance", "speed", "offset", "surge", "airborne"):
            assert getattr(batch, name)[0] == pytest.approx(getattr(race.runner, name), abs=0.01), name


@pytest.mark.parametrize("version", VERSIONS, ids=lambda race: f"{race.mode} {race.rules}")
@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(courses, runners, presses, retuning)
def test_a_batch_moves_as_the_race_does_on_and_off_the_road(version, digits, runner, presses, retuning):
    changes = {name: getattr(version.physics, name) * share for name, share in retuning.items()}

    class Retuned(version):
        physics = version.physics.changed(**changes)

    assert_moves_alike(Retuned(Course(digits), runner), presses)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(courses, runners, presses, st.floats(2, 20), st.floats(0, 16))
def test_charge_and_surge_move_a_batch_as_they_do_the_race(digits, runner, presses, surge, charge):
    race = LaserRace(Course(digits), runner)
    runner.surge, race.charge = surge, charge
    assert_moves_alike(race, presses)
