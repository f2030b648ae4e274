import ast
from pathlib import Path

import pytest

from game_core import sim
from game_core.formats.inputs import unpack_inputs
from game_core.formats.run_file import read_run
from game_core.play.replay import race_of, replay
from game_core.sim import events
from game_core.sim.modes import LASER_RUN, RACES
from game_core.sim.pieces import SHIP_KINDS
from tests.game_core.known_laps import GOLDEN_LAPS, KNOWN_LAPS
from tests.golden.checksum import lap_checksum


@pytest.mark.parametrize("lap", GOLDEN_LAPS, ids=lambda lap: f"{lap['mode']}: {lap['note']}")
def test_a_golden_lap_keeps_its_time_and_every_bit_of_its_state(lap):
    run = read_run(lap)
    assert (replay(run), lap_checksum(run)) == (lap["time_ms"], lap["checksum"])


@pytest.mark.parametrize("lap", KNOWN_LAPS.values(), ids=KNOWN_LAPS)
def test_a_laser_run_lap_that_never_fires_takes_its_time_attack_time(lap):
    assert replay(read_run({**lap, "mode": LASER_RUN})) == lap["time_ms"]


def test_the_golden_laps_destroy_every_gunship_and_hold_all_that_can_happen_in_a_fight():
    happened, destroyed = set(), set()
    for run in (read_run(lap) for lap in GOLDEN_LAPS if lap["mode"] == LASER_RUN):
        race = race_of(run)
        for buttons in unpack_inputs(run.inputs):
            race.step(buttons)
            happened |= {event.kind for event in race.events}
        destroyed |= {ship.kind for ship in race.ships[: race.ships_met - bool(race.fight)]}
    assert destroyed == set(SHIP_KINDS)
    assert happened >= {events.STRUCK, events.DODGED, events.SHIELDED, events.SHUT_OUT}


def test_every_rules_version_has_golden_laps():
    versions = {(mode, rules) for mode in RACES for rules in RACES[mode]}
    assert {(lap["mode"], lap["rules"]) for lap in GOLDEN_LAPS} == versions


@pytest.mark.parametrize("file", sorted(Path(sim.__file__).parent.glob("*.py")), ids=lambda file: file.name)
def test_the_rules_use_only_arithmetic_that_is_the_same_everywhere(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        assert not isinstance(node, ast.Pow | ast.Import)
        assert not (isinstance(node, ast.Name) and node.id in {"pow", "sum", "round"})
        if isinstance(node, ast.ImportFrom) and node.module == "math":
            assert {alias.name for alias in node.names} <= {"floor", "sqrt"}
