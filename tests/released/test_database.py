"""A database or backup written by a release opens whole, and gives the answers that it gave then."""

import sqlite3
from contextlib import closing
from itertools import accumulate
from operator import ge

import psycopg
import pytest
from sqlalchemy import inspect

from game_core.courses.difficulty import DIFFICULTIES, difficulty_of
from game_core.medals.medals import Medals, best_medal
from game_core.sim.course import Course
from harness.raw_sql import execute
from server.cli import main
from server.store.database import Database
from server.store.migrations import open_database
from tests.server.visitors import Player, serving

SETTINGS = {
    "no_rate_limit": True,
    "solve_seconds": 1,
    "keep_days": 36_500,
    "public_url": "http://127.0.0.1:24034",
}


def postgresql_database(release, folder, url):
    with psycopg.connect(url) as connection:
        connection.execute(release.unpacked("postgresql.sql", folder).read_bytes())
    return url


def lockline(*arguments, status=0):
    with pytest.raises(SystemExit) as stopped:
        main([str(argument) for argument in arguments])
    assert stopped.value.code == status


def restored(release, folder, target):
    lockline("restore", release.unpacked("lockline.backup", folder), "--database", target)
    return target


@pytest.fixture
def database(request, release, tmp_path):
    """The release's data, in the way that the test's parameter names."""
    is_postgresql = "PostgreSQL" in request.param
    url = request.getfixturevalue("postgresql").new_database() if is_postgresql else None
    if "backup" in request.param:
        return restored(release, tmp_path, url or tmp_path / "restored.db")
    return postgresql_database(release, tmp_path, url) if url else release.sqlite_database(tmp_path)


def with_fields_of(then, now):
    """`now` without the fields that were added since: replies may gain fields, and lose none."""
    if isinstance(then, dict):
        return {name: with_fields_of(then[name], now[name]) for name in then}
    if isinstance(then, list):
        return [with_fields_of(*pair) for pair in zip(then, now, strict=True)]
    return now


def without_easing(then, now):
    """`now` with the medals of `then`, once none is harder to win and none has been lost."""
    if isinstance(then, list):
        return [without_easing(*pair) for pair in zip(then, now, strict=True)]
    if not isinstance(then, dict):
        return now
    if "ace" in then and "run" in then:
        assert all(now[medal] >= then[medal] for medal in Medals._fields)
        return now | {medal: then[medal] for medal in Medals._fields}
    if "ace" in then:  # how many a player holds
        best_first = Medals._fields[::-1]
        held = (accumulate(counts[medal] for medal in best_first) for counts in (now, then))
        assert all(map(ge, *held))
        return then
    if then.get("medal"):
        assert best_medal(then["medal"], now["medal"]) == now["medal"]
        now = now | {"medal": then["medal"]}
    return {name: without_easing(then[name], now[name]) for name in then}


@pytest.mark.parametrize(
    "database", ["SQLite", "PostgreSQL", "backup into SQLite", "backup into PostgreSQL"], indirect=True
)
def test_it_answers_as_it_did_and_its_tokens_and_codes_still_work(release, database, tmp_path):
    open_database(str(database), backup=tmp_path).close()
    with serving(database, **SETTINGS) as site:
        player = Player(site, release.player)
        for path, then in release.replies.items():
            now = (player.send("GET", path) if path.startswith("/api/me/") else site.get(path)).json()
            assert without_easing(then, with_fields_of(then, now)) == then, path
        assert site.get(f"/api/players/{release.facts['hidden_player']}").status_code == 404

        for entry in site.read("/api/courses")["entries"]:
            assert entry["difficulty"] == DIFFICULTIES[difficulty_of(entry["course"])]
            assert entry["length"] == Course(entry["course"]).length
            assert entry in site.read("/api/courses", by=entry["author"].upper())["entries"]

        exported = player.send("GET", "/api/me/export").json()
        assert len(exported["runs"]) == release.laps
        assert [report["reason"] for report in exported["reports"]] == ["Markup in the name"]
        assert site.player().recover(release.facts["recovery_code"]).id == release.player["id"]


def every_row(database):
    with closing(Database(str(database))) as db, db.read() as tx:
        names = inspect(tx.connection).get_table_names()
        return {name: set(map(tuple, execute(tx, f"SELECT * FROM {name}"))) for name in names}


def definitions(file):
    with closing(sqlite3.connect(file)) as connection:
        listed = connection.execute("SELECT name, sql FROM sqlite_master").fetchall()
    return {name: sql and sorted(line.strip(" ,") for line in sql.splitlines()) for name, sql in listed}


@pytest.mark.parametrize("database", ["SQLite", "PostgreSQL"], indirect=True)
def test_only_serving_upgrades_it_and_that_keeps_a_backup_such_as_the_release_wrote(
    release, database, tmp_path, capsys
):
    rows = every_row(database)
    assert rows["alembic_version"] == {(release.revision,)} and rows["runs"]
    lockline("backup", tmp_path / "by-hand.db", "--database", database)
    lockline("moderate", "reports", "--database", database, status=1)
    assert "is an earlier release's, and was left as it is" in capsys.readouterr().err
    assert every_row(database) == rows

    open_database(str(database), backup=tmp_path / "kept").close()
    (kept,) = (tmp_path / "kept").iterdir()
    for backup in (tmp_path / "by-hand.db", kept):
        assert every_row(backup) == rows
        assert definitions(backup) == definitions(release.unpacked("lockline.backup", tmp_path))
    lockline("moderate", "reports", "--database", database)
    assert "Markup in the name" in capsys.readouterr().out
