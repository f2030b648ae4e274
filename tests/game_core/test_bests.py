import json

import pytest

from game_core.campaign.cups import CUPS, shipped_solution
from game_core.client.game import Game
from game_core.saved.bests import Best, BestTime, BoardKey, compare, merge

BOARD = BoardKey("5555", "time-attack", 1)
FLAT_OUT = {"time_ms": 4020, "inputs": [[4, 242]], "sectors": [4020], "medal": None, "unconfirmed": False}


def ask(request, **values):
    return json.loads(Game(print).ask(f"bests.{request}", json.dumps(values)))["answer"]


def read(name, stored):
    return json.loads(Game(print).ask("saved.read", json.dumps({"name": name, "stored": stored})))["answer"]


def replayed(stored):
    held = read("best", stored)
    return held and ask("replayed", held=held, board=BOARD._asdict())


def test_a_merge_keeps_the_faster_lap_and_the_best_sectors_and_medal_of_both():
    slow, fast = Best(900, ((4, 9),), [400, 500], "gold"), Best(800, ((4, 8),), [450, 350], "bronze")
    assert merge(slow, fast) == merge(fast, slow) == Best(800, ((4, 8),), [400, 350], "gold")
    assert merge(slow, fast._replace(sectors=[])).sectors == [400, 500]


def test_only_a_faster_lap_beats_a_best():
    lap = {**BOARD._asdict(), "inputs": [[4, 242]]}
    late = ask("with_lap", held=None, lap={**lap, "inputs": [[0, 3], [4, 242]]})
    assert (late["best"]["time_ms"], late["beaten"]) == (4070, False)
    assert ask("with_lap", held=late["best"], lap=lap) == {"best": FLAT_OUT, "beaten": True}
    assert ask("with_lap", held=FLAT_OUT, lap=lap) == {"best": FLAT_OUT, "beaten": False}


@pytest.mark.parametrize(
    ("here", "server", "expected"),
    [
        (BestTime(900, None), None, "resend"),
        (BestTime(800, None), BestTime(900, None), "resend"),
        (BestTime(800, None, unconfirmed=True), BestTime(900, None), None),
        (None, BestTime(900, None), "download"),
        (BestTime(900, None), BestTime(800, None), "download"),
        (BestTime(900, None, unconfirmed=True), BestTime(900, None), "confirm"),
        (BestTime(900, "bronze"), BestTime(900, "gold"), "confirm"),
        (BestTime(900, "gold"), BestTime(900, None), None),
    ],
)
def test_what_a_difference_from_the_server_calls_for(here, server, expected):
    found = compare(*({BOARD: time} if time else {} for time in (here, server)))
    assert {step: boards for step, boards in found._asdict().items() if boards} == (
        {expected: [BOARD]} if expected else {}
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
    rows = [{**board, "time_ms": 99_000}, {**board, "time_ms": silver}, {**BOARD._asdict(), "time_ms": None}]
    assert ask("overview", rows=read("server_bests", [row | {"run_id": "r"} for row in rows])) == {
        "records": [{**board, "time_ms": silver, "medal": "silver"}],
        "medals": {"bronze": 0, "silver": 1, "gold": 0, "ace": 0},
    }
