import json
import random
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from game_core.formats.look import DEFAULT_LOOK
from game_core.sim.buttons import ACCELERATE, FIRE
from game_core.sim.race import MAX_TICKS
from harness.crowds import make_board
from server.services.laps.checking import check_lap
from server.services.laps.storing import Submission, store_all
from server.store import boards
from server.store.places import drop_empty_tallies, place_of, rank
from tests.server.laps import STRAIGHT_MS, TWISTY, driven, lap, steered, time_of
from tests.server.visitors import refusal


def test_the_time_comes_from_the_inputs_and_never_from_the_client(site):
    player = site.player("Aoi")
    posted = player.run(lap() | {"time_ms": 1, "course": "５５-５５"})
    assert (posted["time_ms"], posted["rank"], posted["total"], posted["unranked"]) == (
        STRAIGHT_MS,
        1,
        1,
        None,
    )
    owner = {"name": "Aoi", "player_id": player.id, "time_ms": STRAIGHT_MS}
    fetched = site.read(f"/api/runs/{posted['id']}")
    posted_at = fetched.pop("posted_at")
    assert fetched == lap() | owner | {
        "id": posted["id"],
        "program": False,
        "assisted": False,
        "look": DEFAULT_LOOK,
    }
    assert site.board()["entries"] == [owner | {"rank": 1, "run_id": posted["id"], "posted_at": posted_at}]


def test_a_board_holds_each_players_best_and_a_tie_goes_to_the_first(site):
    first, second, third = (site.player(name) for name in ("First", "Second", "Third"))
    second.run(lap(20))
    best = first.run(lap(10))
    assert second.run(lap(10))["rank"] == 2
    assert third.run(lap(5))["rank"] == 1
    slower = first.run(lap(30))
    equal = first.run(driven("5555", [FIRE] * 10))
    for posted in (slower, equal):
        assert (posted["rank"], posted["best_run_id"], posted["best_ms"]) == (2, best["id"], best["time_ms"])
    assert site.names() == ["Third", "First", "Second"]


def test_a_board_pages_and_finds_a_player_and_the_one_above(site):
    players = [site.player(f"P{late}") for late in range(5)]
    for late, player in enumerate(players):
        player.run(lap(late))
    board = site.board(limit=2, offset=1, player=players[4].id)
    assert (board["total"], [entry["rank"] for entry in board["entries"]]) == (5, [2, 3])
    assert [(board[key]["rank"], board[key]["name"]) for key in ("own", "above")] == [(5, "P4"), (4, "P3")]
    assert site.board(player=players[0].id)["above"] is None
    assert site.board(player="nobody")["own"] is None
    assert site.board(offset=5)["entries"] == []


def test_each_course_and_mode_has_its_own_board(site):
    laser_lap = steered(1, mode="laser-run")
    assert site.player("Laser").run(laser_lap)["time_ms"] == time_of(laser_lap)
    assert site.names(f"https://example.test/c/{TWISTY}?t=x", mode=" Laser-Run") == ["Laser"]
    assert site.board(TWISTY)["total"] == site.board(mode="laser-run")["total"] == 0


def test_the_same_lap_again_is_the_same_lap(site):
    player = site.player()
    first = player.run(lap())
    assert player.run(lap() | {"inputs": [[4, 200], [4, 42]]}, status=200)["id"] == first["id"]


def test_a_lap_sent_many_times_at_once_is_stored_once(site):
    players = [site.player(), site.player()]
    with ThreadPoolExecutor(12) as pool:
        replies = list(pool.map(lambda player: player.send("POST", "/api/runs", lap()), players * 6))
    assert sorted(reply.status_code for reply in replies) == [200] * 10 + [201] * 2
    assert len({reply.json()["id"] for reply in replies}) == site.board()["total"] == 2


def test_the_longest_and_busiest_lap_is_accepted(site):
    longest = driven("5555", [0, FIRE] * ((MAX_TICKS - 242) // 2) + [ACCELERATE])
    posted = site.player().run(longest)
    assert posted["time_ms"] == 599_987
    assert site.read(f"/api/runs/{posted['id']}")["inputs"] == longest["inputs"]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"inputs": [[4, 241]]}, "lap_unfinished"),
        ({"inputs": []}, "lap_unfinished"),
        ({"inputs": [[4, 243]]}, "lap_overrun"),
        ({"inputs": [[4, 10**30]]}, "inputs_too_long"),
        ({"inputs": [[16, 242]]}, "inputs_entry"),
        ({"inputs": [[4, float("nan")]]}, "inputs_entry"),
        ({"rules": 10**40}, "rules_unknown"),
        ({"rules": True}, "run_field"),
        ({"mode": "\ud800\0"}, "mode_unknown"),
        ({"course": "55\ud8005"}, "course_character"),
        ({"course": "5" * 257}, "course_too_long"),
    ],
)
def test_what_is_not_a_lap_is_refused_by_name(any_site, change, code):
    reply = any_site.player().send("POST", "/api/runs", content=json.dumps(lap() | change))
    assert refusal(reply) == (422, code)
    assert any_site.dump()["runs"] == []


def test_ranks_from_tallies_equal_ranks_by_sorting(site):
    chance = random.Random(1)
    ids = [site.player().id for _ in range(25)]
    places = {}
    with site.db.write() as tx:
        board = make_board(tx, "5555")
        for number in range(1, 12_000, 97):  # arrivals and times on both sides of their buckets' edges
            player_id, time_ms = (
                chance.choice(ids),
                chance.choice([4095, 4096, 4096, 4096, 4097, 4352, 599_999]),
            )
            new = place_of(time_ms, number) if chance.random() < 0.85 else None
            size = boards.move(tx, board, player_id, places.get(player_id), new)
            places[player_id] = new
            order = sorted(filter(None, places.values()))
            assert size == len(order)
            if new:
                assert rank(tx, board, new) == order.index(new) + 1
        drop_empty_tallies(tx)
        assert [rank(tx, board, place) for place in order] == list(range(1, len(order) + 1))


def test_laps_that_arrive_together_each_get_their_own_answer(site):
    player = site.player()
    run_files = [
        lap(late, "5" * (1 + late % 3)) | ({"rules": 9} if late % 4 == 0 else {}) for late in range(16)
    ]
    with ThreadPoolExecutor(16) as pool:
        replies = list(
            pool.map(lambda run_file: player.send("POST", "/api/runs", run_file).json(), run_files)
        )
    for run_file, reply in zip(run_files, replies, strict=True):
        assert reply.get("time_ms", reply.get("code")) == (
            time_of(run_file) if run_file["rules"] == 1 else "rules_unknown"
        )
    assert site.board("5")["entries"][0]["time_ms"] == time_of(lap(3, "5"))


def test_a_player_deleted_while_their_lap_waited_spoils_no_other_lap(site):
    checked = check_lap(site.database, site.player().id, json.dumps(lap()).encode())
    waiting = [
        Submission(one, quotas=(), arrived=int(time.time()))
        for one in (checked._replace(player_id="gone"), checked)
    ]
    refused, posted = store_all(site.db, waiting)
    assert (refused.code, posted.rank) == ("token_unknown", 1)
