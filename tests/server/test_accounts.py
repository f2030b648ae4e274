"""What a browser needs from the server to keep its player and bests true."""

import sqlite3
from contextlib import closing

from alembic import command
from alembic.config import Config
from sqlalchemy import create_engine

from server.store.migrations.upgrading import FOLDER
from server.text.ids import hash_secret
from tests.server.laps import lap, time_of
from tests.server.visitors import Player, expect, refusal, serving


def report(reporter, kind, target_id):
    assert reporter.send("POST", "/api/reports", {"kind": kind, "id": target_id}).status_code == 201


def test_every_device_can_tell_a_deleted_player_from_a_lost_one(site):
    first, lost = site.player("Aoi"), site.player()
    second = site.player().recover(first.recovery_code())
    report(site.player(), "player", first.id)
    first.send("DELETE", "/api/me")
    site.sql("DELETE FROM players WHERE id = :id", id=lost.id)
    answers = [expect(one.send("GET", "/api/me"), 401)["values"] for one in (first, second, lost)]
    assert answers == [{"deleted": True}, {"deleted": True}, {"deleted": False}]
    assert "Aoi" not in repr(site.dump())
    assert first.id not in repr(site.dump())


def test_signing_out_ends_one_token(site):
    first = site.player()
    second = site.player().recover(first.recovery_code())
    assert second.send("DELETE", "/api/me/token").status_code == 204
    assert refusal(second.send("GET", "/api/me")) == (401, "token_unknown")
    assert expect(first.send("GET", "/api/me"))["has_code"]


def test_a_merged_guests_link_leads_to_the_player_they_joined(site):
    player, guest = site.player("Aoi"), site.player()
    guest.run(lap())
    guest.recover(player.recovery_code())
    profile = site.read(f"/api/players/{guest.id}")
    assert (profile["id"], profile["name"], profile["total"]) == (player.id, "Aoi", 1)
    assert "Aoi on Lockline" in site.get(f"/p/{guest.id}").text


def test_recovery_says_whether_the_laps_came_along_even_when_it_is_repeated(any_site):
    code, guest, other = any_site.player().recovery_code(), any_site.player(), any_site.player()
    other.recovery_code()
    replies = [expect(one.send("POST", "/api/recover", {"code": code})) for one in (guest, guest, other)]
    assert [reply["merged"] for reply in replies] == [True, True, False]


def test_a_hidden_player_still_has_their_bests(site, lockline):
    player = site.player()
    for run in (lap(9), lap(3), lap(5), lap(0, "55")):
        player.run(run)
    shown = expect(player.send("GET", "/api/me/bests"))
    assert [best["time_ms"] for best in shown["bests"]] == [time_of(lap(0, "55")), time_of(lap(3))]
    lockline("moderate", "hide", "player", player.id, "--database", site.database)
    assert expect(player.send("GET", "/api/me"))["hidden"]
    assert expect(player.send("GET", "/api/me/bests")) == shown


def test_a_report_keeps_the_name_through_renames_and_a_merge(site, lockline):
    rude, reporter, heir = site.player("Rude"), site.player(), site.player("Polite")
    report(reporter, "player", rude.id)
    report(reporter, "course", rude.share("5555", "Rude title")["id"])
    rude.send("PATCH", "/api/me", {"name": "Ruder"})
    report(reporter, "player", rude.id)
    rude.share("5555", "Kind title", 200)
    rude.recover(heir.recovery_code())
    listed = lockline("moderate", "reports", "--database", site.database).out
    assert (
        f"player {heir.id}  “Polite”  reports: 1\n    reported as “Rude”\n    reported as “Ruder”" in listed
    )
    assert "reported as “Rude title”" in listed


def test_a_database_and_a_backup_of_the_first_revision_open_whole(lockline, tmp_path):
    old, restored = tmp_path / "old.db", tmp_path / "restored.db"
    config, engine = Config(), create_engine(f"sqlite:///{old}")
    config.set_main_option("script_location", FOLDER)
    with engine.begin() as config.attributes["connection"]:
        command.upgrade(config, "0001")
    engine.dispose()
    with closing(sqlite3.connect(old)) as rows, rows:
        rows.execute("INSERT INTO players VALUES ('AAAAAAAAAAAA', 'Aoi', FALSE, NULL, 1)")
        rows.execute("INSERT INTO tokens VALUES (?, 'AAAAAAAAAAAA')", [hash_secret("token")])
        rows.execute("INSERT INTO reports VALUES ('AAAAAAAAAAAA', 'player', 'AAAAAAAAAAAA', 'Why', 1)")
    assert lockline("restore", old, "--database", restored).status == 0
    for database in (old, restored):
        with serving(database) as site:
            player = Player(site, {"id": "AAAAAAAAAAAA", "name": "Aoi", "token": "token"})
            assert expect(player.send("GET", "/api/me"))["name"] == "Aoi"
        assert "“Aoi”  reports: 1\n    Why" in lockline("moderate", "reports", "--database", database).out
