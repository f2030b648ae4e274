import json

import pytest

from game_core.campaign.cups import CUPS, shipped_solution
from game_core.client.game import Game
from game_core.saved.bests import Best, compare, merge

BOARD = {"course": "5555", "mode": "time-attack", "rules": 1}
FLAT_OUT = {"time_ms": 4020, "inputs": [[4, 242]], "sectors": [4020], "medal": None, "unconfirmed": False}


def ask(request, **values):
    return json.loads(Game(print).ask(f"bests.{request}", json.dumps(values)))["answer"]


def read(name, stored):
    return json.loads(Game(print).ask("saved.read", json.dumps({"name": name, "stored": stored})))["answer"]


def row(time_ms, medal, unconfirmed=False):
    return {**BOARD, "time_ms": time_ms, "medal": medal, "unconfirmed": unconfirmed}


def replayed(stored):
    held = read("best", stored)
    return held and ask("replayed", held=held, board=BOARD)


def test_a_merge_keeps_the_faster_lap_and_the_best_sectors_and_medal_of_both():
    slow, fast = Best(900, ((4, 9),), [400, 500], "gold"), Best(800, ((4, 8),), [450, 350], "bronze")
    assert merge(slow, fast) == merge(fast, slow) == Best(800, ((4, 8),), [400, 350], "gold")
    assert merge(slow, fast._replace(sectors=[])).sectors == [400, 500]


def test_only_a_faster_lap_beats_a_best():
    lap = {**BOARD, "inputs": [[4, 242]]}
    late = ask("with_lap", held=None, lap={**lap, "inputs": [[0, 3], [4, 242]]})
    assert (late["best"]["time_ms"], late["beaten"]) == (4070, False)
    assert ask("with_lap", held=late["best"], lap=lap) == {"best": FLAT_OUT, "beaten": True}
    assert ask("with_lap", held=FLAT_OUT, lap=lap) == {"best": FLAT_OUT, "beaten": False}


@pytest.mark.parametrize(
    ("here", "server", "expected"),
    [
        (row(900, None), None, "resend"),
        (row(800, None), row(900, None), "resend"),
        (row(800, None, unconfirmed=True), row(900, None), None),
        (None, row(900, None), "download"),
        (row(900, None), row(800, None), "download"),
        (row(900, None, unconfirmed=True), row(900, None), "confirm"),
        (row(900, "bronze"), row(900, "gold"), "confirm"),
        (row(900, "gold"), row(900, None), None),
    ],
)
def test_what_a_difference_from_the_server_calls_for(here, server, expected):
    found = compare(*([time] if time else [] for time in (here, server)))
    assert {step: boards for step, boards in found._asdict().items() if boards} == (
        {expected: [here if expected == "resend" else server]} if expected else {}
    )


@pytest.mark.parametrize("stored", [{}, 7, [], {**FLAT_OUT, "inputs": "x"}, {**FLAT_OUT, "inputs": [[4, 9]]}])
def test_a_stored_best_that_is_no_lap_is_dropped(stored):
    assert replayed(stored) is None


def test_a_stored_best_gets_its_true_time_and_sectors():
    stored = {**FLAT_OUT, "time_ms": 1, "sectors": None, "medal": "tin"}
    assert replayed(stored) == FLAT_OUT


def test_the_overview_has_each_board_once_with_the_medal_that_was_won():
    course = CUPS[0].courses[0].text
    board = {"course": course, "mode": "time-attack", "rules": 1}
    silver = shipped_solution(course, "time-attack").medals.silver
    rows = [{**board, "time_ms": 99_000}, {**board, "time_ms": silver}, {**BOARD, "time_ms": None}]
    assert ask("overview", rows=read("server_bests", [each | {"run_id": "r"} for each in rows])) == {
        "records": [{**board, "time_ms": silver, "medal": "silver"}],
        "unassisted": [{**board, "time_ms": silver, "medal": "silver"}],
        "assisted": [],
        "medals": {"bronze": 0, "silver": 1, "gold": 0, "ace": 0},
    }
