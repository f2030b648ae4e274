"""The day's Journey, runs of a Journey, and their boards."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest

from game_core.formats.run_file import read_run
from game_core.journey.fixed import FIXED
from game_core.journey.journey import ROUTES, journey_from_json
from game_core.journey.race import JourneyRace, replay_journey
from harness.journeys import drive_journey
from server.services.hosting import moderation
from server.services.hosting.cleanup import clean_up
from server.services.journeys import daily
from server.services.limits import quotas
from server.solver.drivers import EXPERT, NOVICE, SCRAPPY
from tests import loops
from tests.server.laps import journey_run
from tests.server.visitors import expect, refusal, serving

RUNS = "/api/journey/runs"


@cache
def finished(ways="lrrl", seed=0):
    return journey_run(ways, EXPERT, seed)


@cache
def late(seed=0):
    """Out of time in the last stage."""
    return journey_run("rrrr", NOVICE, seed)


def outcome(run_file):
    return replay_journey(FIXED, read_run(run_file))


def board(site, **query):
    return site.read("/api/journey/board", **query)


def names(site, **query):
    return [entry["name"] for entry in board(site, **query)["entries"]]


def lap_names(site, run_file, **query):
    return site.names(run_file["course"], mode="laser-run", **query)


def test_a_day_has_one_journey_and_keeps_its_board_after_midnight(any_site, monkeypatch):
    site = any_site
    with ThreadPoolExecutor() as pool:
        today, again = pool.map(site.read, ["/api/journey"] * 2)
    journey = journey_from_json(today)
    assert (today["routes"], today["id"]) == (again["routes"], time.strftime("%Y-%m-%d", time.gmtime()))
    assert [route["course"] for route in today["routes"]] == list(map(journey.course, ROUTES))
    for route in today["routes"]:
        assert [one["distance"] for one in route["checkpoints"]] == [51, 102, 153, 204, 255]
        assert [one["deadline_ms"] for one in route["checkpoints"]] == journey.deadlines(route["ways"])

    run, ended = drive_journey(journey, "rlrl", EXPERT, seed=0)
    tomorrow = daily.current_day() + 1
    monkeypatch.setattr(daily, "current_day", lambda: tomorrow)
    next_day = site.read("/api/journey")
    assert next_day["rows"] != today["rows"]
    player = site.player("Ann")
    assert player.journey(run.as_json() | {"journey": today["id"]})["time_ms"] == ended.time_ms
    assert [names(site, journey=one) for one in (today["id"], next_day["id"], "fixed")] == [["Ann"], [], []]


def test_the_board_is_by_distance_and_then_by_time_left(site):
    runs = [journey_run("llll", SCRAPPY, 0), finished("rrrr"), late(), finished("llll")]
    players = [site.player(f"P{number}") for number in range(len(runs))]
    posted = [player.journey(run) for player, run in zip(players, runs, strict=True)]
    ended = [outcome(run) for run in runs]
    assert [{name: one[name] for name in ended[0]._fields} for one in posted] == [
        one._asdict() for one in ended
    ]
    assert [bool(one["lap"]) for one in posted] == [False, True, False, True]
    shown = board(site, player=players[2].id)
    rows = [(entry["metres"], entry["time_left_ms"], entry["ways"]) for entry in shown["entries"]]
    assert rows == sorted((one[:3] for one in ended), reverse=True)
    assert (shown["total"], shown["own"], shown["above"]) == (4, shown["entries"][2], shown["entries"][1])
    worse = players[1].journey(late(1))
    assert (worse["best_run_id"], board(site)["entries"]) == (posted[1]["id"], shown["entries"])


def test_a_finished_run_is_an_ordinary_lap_too_and_no_run_is_taken_for_one(site):
    player = site.player("Ann")
    posted, unfinished = player.journey(finished()), player.journey(late())
    lap = site.read(f"/api/runs/{board(site)['entries'][0]['lap_id']}")
    assert (lap["id"], lap["time_ms"]) == (posted["lap"]["id"], posted["time_ms"])
    assert lap_names(site, finished()) == ["Ann"]
    assert player.run(finished(), status=200)["id"] == lap["id"]
    assert [best["run_id"] for best in expect(player.send("GET", "/api/me/bests"))["bests"]] == [lap["id"]]
    assert site.read(f"/api/players/{player.id}")["total"] == 1
    assert refusal(site.get(f"/api/runs/{unfinished['id']}")) == (404, "run_unknown")


@pytest.mark.parametrize("run", [finished, late])
def test_sending_a_run_twice_stores_it_once(site, run):
    player = site.player()
    first, second = player.journey(run()), player.journey(run(), status=200)
    assert (first["id"], first["new"], second["new"]) == (second["id"], True, False)
    assert site.sql("SELECT count(*) FROM runs") == [(2 if first["lap"] else 1,)]


def test_the_replay_checks_the_forks_and_the_clock(any_site):
    player, run = any_site.player(), finished()
    on_the_line = JourneyRace(FIXED).course.text
    for wrong, code in [
        (run | {"course": FIXED.course("rllr")}, "journey_route"),
        (run | {"course": on_the_line, "inputs": [[4, 100]]}, "journey_not_over"),
        (run | {"course": on_the_line, "inputs": [[0, 20_000]]}, "journey_overrun"),
        (run | {"journey": "2001-01-01"}, "journey_unknown"),
        (run | {"journey": "\0\ud800"}, "journey_unknown"),
        (run | {"journey": 5}, "run_field"),
    ]:
        assert refusal(player.send("POST", RUNS, content=json.dumps(wrong))) == (422, code)
    assert refusal(any_site.post(RUNS, json=run)) == (401, "token_missing")
    assert refusal(any_site.get("/api/journey/board?journey=soon")) == (422, "journey_unknown")
    assert any_site.sql("SELECT count(*) FROM runs") == [(0,)]


def test_a_copy_is_on_neither_board_until_a_moderator_ranks_it(site):
    site.player("Ann").journey(late())
    site.player("Bo").run(finished())
    assert site.player().journey(late())["unranked"] == "copy"
    copy = site.player("Cy").journey(finished())
    assert (copy["unranked"], copy["lap"]["unranked"], names(site)) == ("copy", "copy", ["Ann"])
    moderation.rank(site.db, copy["id"])
    assert (names(site), lap_names(site, finished())) == (["Cy", "Ann"], ["Bo", "Cy"])


def test_programs_have_their_own_board(site):
    posted = site.player("Bot").journey(finished() | {"program": True})
    assert (posted["program"], names(site), names(site, programs=True)) == ("declared", [], ["Bot"])
    moderation.set_program(site.db, posted["lap"]["id"], False)
    assert (names(site), names(site, programs=True), lap_names(site, finished())) == (["Bot"], [], ["Bot"])


def test_hiding_a_run_or_its_lap_or_its_player_hides_both(site):
    player = site.player("Ann")
    posted = player.journey(finished())
    expect(site.player().send("POST", "/api/reports", {"kind": "run", "id": posted["id"]}), 201)
    assert moderation.open_cases(site.db)[0].description.startswith("14166 m with ")
    for target in (("run", posted["lap"]["id"]), ("run", posted["id"]), ("player", player.id)):
        for hidden, shown in ((True, []), (False, ["Ann"])):
            moderation.set_hidden(site.db, *target, hidden)
            assert names(site) == lap_names(site, finished()) == shown
        assert moderation.open_cases(site.db) == []


def test_a_hidden_lap_does_not_come_back_as_a_run(site):
    player = site.player("Ann")
    lap_id = player.run(finished())["id"]
    moderation.set_hidden(site.db, "run", lap_id, True)
    posted = player.journey(finished())
    assert (posted["unranked"], posted["rank"], names(site)) == ("hidden", None, [])
    moderation.set_hidden(site.db, "run", lap_id, False)
    assert names(site) == ["Ann"]


def test_runs_follow_their_player_through_a_merge_an_export_and_deletion(site):
    owner, guest = site.player("Ann"), site.player()
    owner.journey(late())
    guest.journey(finished())
    guest.recover(owner.recovery_code())
    assert [(entry["name"], entry["ways"]) for entry in board(site)["entries"]] == [("Ann", "lrrl")]
    exported = expect(owner.send("GET", "/api/me/export"))
    assert [run["metres"] for run in exported["journey_runs"]] == [outcome(late()).metres, 14_166]
    assert [owner.journey(run, 200)["id"] for run in exported["journey_runs"]] == [
        run["id"] for run in exported["journey_runs"]
    ]
    assert [run["course"] for run in exported["runs"]] == [finished()["course"]]
    owner.send("DELETE", "/api/me").raise_for_status()
    assert (board(site)["total"], site.sql("SELECT count(*) FROM journey_runs")) == (0, [(0,)])


def test_clean_up_keeps_a_best_run_and_its_lap_and_no_others(site):
    player = site.player()
    quick, middling, slow = sorted(
        (finished(seed=seed) for seed in range(3)), key=lambda run: outcome(run).time_ms
    )
    player.run(quick)
    best = player.journey(middling)
    player.journey(slow)
    player.journey(late())
    site.sql("UPDATE runs SET created_at = 0")
    assert loops.run(lambda: clean_up(site.db, keep_days=30)) == 3
    assert board(site)["entries"][0]["lap_id"] == best["lap"]["id"]


def test_a_run_and_its_lap_fit_the_quota_together_or_are_refused_together(tmp_path, monkeypatch):
    monkeypatch.setattr(quotas, "PLAYER_BYTES", 1)
    with serving(tmp_path / "db") as site:
        player = site.player()
        assert refusal(player.send("POST", RUNS, finished())) == (429, "storage_quota")
        assert site.sql("SELECT count(*) FROM runs") == [(0,)]
        player.journey(late())
        player.journey(late(), status=200)
        assert refusal(player.send("POST", RUNS, late(1))) == (429, "storage_quota")
