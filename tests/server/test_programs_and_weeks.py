"""A course's four boards: people's and programs', for all time and for this week."""

import time
from datetime import UTC, datetime, timedelta
from random import Random

from game_core.sim.buttons import ACCELERATE, LEFT, RIGHT
from harness.crowds import ADD_RUNS
from harness.raw_sql import execute
from server.services.hosting import moderation
from server.services.hosting.cleanup import clean_up
from server.store import weeks
from server.store.migrations.upgrading import new_backup
from server.store.packing import pack
from tests import loops
from tests.server.laps import STRAIGHT, driven, lap, steered
from tests.server.visitors import expect, refusal, serving

PROGRAM = {"program": True}
LONG = "5" * 20


def ids(site, course=STRAIGHT, **view):
    return [entry["run_id"] for entry in site.board(course, limit=100, **view)["entries"]]


def let_a_week_pass(monkeypatch):
    clock = time.time
    monkeypatch.setattr(time, "time", lambda: clock() + weeks.WEEK_SECONDS)


def test_a_week_begins_on_monday_at_midnight_utc():
    monday = datetime(2026, 3, 2, tzinfo=UTC).timestamp()
    assert weeks.start_of(weeks.week_at(monday)) == monday
    assert weeks.week_at(monday - 1) + 1 == weeks.week_at(monday) == weeks.week_at(monday + 7 * 86_400 - 1)


def test_a_programs_lap_is_nobodys_best_medal_or_author_lap(site):
    player = site.player()
    own, bot = player.run(lap(30)), player.run(lap() | PROGRAM)
    assert (bot["unranked"], bot["program"], bot["rank"], bot["total"]) == ("program", "declared", 1, 1)
    assert (ids(site), ids(site, programs=True)) == ([own["id"]], [bot["id"]])
    bests = expect(player.send("GET", "/api/me/bests"))["bests"]
    for listed in (bests, site.read(f"/api/players/{player.id}")["records"]):
        assert [best["run_id"] for best in listed] == [own["id"]]
    assert player.share(STRAIGHT, "Mine", status=422, run_id=bot["id"])["code"] == "author_lap_unranked"
    assert site.read(f"/api/runs/{bot['id']}")["program"] is True
    assert [run.get("program") for run in expect(player.send("GET", "/api/me/export"))["runs"]] == [
        None,
        True,
    ]
    assert refusal(player.send("POST", "/api/runs", lap() | {"program": "yes"})) == (422, "run_program")


def test_a_moderator_undoes_an_accusation_and_sending_again_undoes_no_move(site, lockline):
    player, flicking = site.player(), driven(LONG, [ACCELERATE | LEFT, ACCELERATE | RIGHT] * 400)
    posted = player.run(flicking)
    assert (posted["program"], ids(site, LONG), ids(site, LONG, programs=True)) == (
        "presses",
        [],
        [posted["id"]],
    )
    for verdict, reason in (("person", None), ("program", "moderator")):
        moved = lockline("moderate", verdict, f"{site.url}/r/{posted['id']}", "--database", site.database)
        assert ("programs' board" in moved.out) == bool(reason)
        assert player.run(flicking, status=200)["program"] == reason
        assert ids(site, LONG, programs=bool(reason)) == [posted["id"]]
        assert ids(site, LONG, programs=not reason) == []


def test_declaring_a_program_does_not_rank_a_copy_of_a_persons_lap(site):
    site.player().run(steered(1))
    assert site.player().run(steered(1) | PROGRAM)["unranked"] == "copy"


def test_the_week_has_each_players_best_of_it_and_its_laps_outlast_the_cleanup(site, monkeypatch):
    player = site.player()
    record = player.run(lap())
    let_a_week_pass(monkeypatch)
    assert ids(site, period="week") == []
    _, best, _ = (player.run(lap(late)) for late in (9, 5, 7))
    loops.run(lambda: clean_up(site.db, keep_days=-1))
    assert (ids(site), ids(site, period="week")) == ([record["id"]], [best["id"]])
    assert site.sql("SELECT COUNT(*) FROM bests") == [(2,)]
    week = site.board(period="week", player=player.id)
    posted_at, ends_at = map(datetime.fromisoformat, (week["own"]["posted_at"], week["ends_at"]))
    assert abs(posted_at.timestamp() - time.time()) < 600
    assert timedelta() < ends_at - posted_at <= timedelta(days=7)


def test_a_flat_out_lap_counts_in_each_week_and_a_telling_one_only_in_its_first(site, monkeypatch):
    player, telling = site.player(), steered(1)
    first, _ = player.run(lap()), player.run(telling)
    let_a_week_pass(monkeypatch)
    again = player.run(lap())
    assert player.run(lap(), status=200)["id"] == again["id"]
    player.run(telling, status=200)
    assert (ids(site), ids(site, period="week")) == ([first["id"]], [again["id"]])
    assert ids(site, telling["course"], period="week") == []


def counted(site, programs, since):
    """A board worked out from the laps alone."""
    laps = site.sql(
        """SELECT player_id, runs.id, program FROM runs JOIN players ON players.id = player_id
           WHERE NOT (runs.hidden OR players.hidden) AND runs.created_at >= :since
           ORDER BY time_ms, number""",
        since=since,
    )
    bests = {}
    for player_id, run_id, program in laps:
        if bool(program) == programs:
            bests.setdefault(player_id, run_id)
    return list(bests.values())


def test_every_board_equals_a_count_of_the_laps_whatever_happens(site, monkeypatch):
    random, players = Random(13), [site.player() for _ in range(5)]
    for step in range(90):
        player, event = random.choice(players), random.random()
        run_ids = [run_id for (run_id,) in site.sql("SELECT id FROM runs ORDER BY number")]
        if step == 45:
            let_a_week_pass(monkeypatch)
        if event < 0.6 or not run_ids:
            run_file = lap(random.randrange(12)) | {"program": random.random() < 0.4}
            posted = player.send("POST", "/api/runs", run_file).raise_for_status().json()
            ranked = dict(enumerate(counted(site, bool(posted["program"]), 0), start=1))
            assert (ranked.get(posted["rank"]), len(ranked)) == (posted["best_run_id"], posted["total"])
        elif event < 0.72:
            moderation.set_program(site.db, random.choice(run_ids), random.random() < 0.5)
        elif event < 0.82:
            moderation.set_hidden(site.db, "run", random.choice(run_ids), random.random() < 0.7)
        elif event < 0.9:
            moderation.set_hidden(site.db, "player", player.id, random.random() < 0.4)
        else:
            players.remove(player)
            if event < 0.96:
                player.recover(players[0].recovery_code())
            else:
                player.send("DELETE", "/api/me").raise_for_status()
            players.append(site.player())
        for period, since in (("all", 0), ("week", weeks.start_of(weeks.this_week()))):
            programs = bool(step % 2)
            board = site.board(period=period, programs=programs, player=player.id)
            expected = counted(site, programs, since)
            assert ([entry["run_id"] for entry in board["entries"]], board["total"]) == (
                expected,
                len(expected),
            )
            assert board["own"] in (None, *board["entries"])


def test_an_upgrade_ranks_the_laps_of_this_week(tmp_path):
    db = new_backup(tmp_path / "old.db", "0004")
    with db.write() as tx:
        execute(tx, "INSERT INTO players (id, name, hidden, created_at) VALUES ('p', 'Aoi', FALSE, 0)")
        execute(tx, "INSERT INTO boards VALUES (1, '5555', 'time-attack', 1, 0)")
        for run_id, time_ms, when in (("old", 1, 0), ("slow", 3, time.time()), ("best", 2, time.time())):
            values = f"'{run_id}', 'p', 1, {time_ms}, :lap, :lap, FALSE, FALSE, TRUE, {int(when)}"
            execute(tx, f"{ADD_RUNS} VALUES ({values})", lap=pack(((4, 1),)))
    db.close()
    with serving(tmp_path / "old.db") as site:
        assert ids(site, period="week") == ["best"]
        newcomer = site.player()
        newcomer.run(lap())
        assert site.board(period="week", player=newcomer.id)["own"]["rank"] == 2
