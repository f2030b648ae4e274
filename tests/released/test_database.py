"""A database or backup written by a release opens whole, and gives the answers that it gave then."""

from contextlib import closing
from itertools import accumulate
from operator import ge

import psycopg
import pytest
from sqlalchemy import inspect

from game_core.play.difficulty import DIFFICULTIES, difficulty_of
from game_core.play.medals import Medals, best_medal
from server.cli import main
from server.store.database import Database
from tests.released.stored import FACTS, PLAYER, REPLIES, sqlite_database, unpacked
from tests.server.raw_sql import execute
from tests.server.visitors import Player, serving

SETTINGS = {
    "no_rate_limit": True,
    "solve_seconds": 1,
    "keep_days": 36_500,
    "public_url": "http://127.0.0.1:24034",
}


def postgresql_database(folder, url):
    with psycopg.connect(url) as connection:
        connection.execute(unpacked("postgresql.sql", folder).read_bytes())
    return url


def lockline(*arguments):
    with pytest.raises(SystemExit) as stopped:
        main([str(argument) for argument in arguments])
    assert not stopped.value.code


def restored(folder, target):
    lockline("restore", unpacked("lockline.backup", folder), "--database", target)
    return target


DATABASES = {
    "SQLite": lambda folder, _: sqlite_database(folder),
    "PostgreSQL": lambda folder, new_url: postgresql_database(folder, new_url()),
    "backup into SQLite": lambda folder, _: restored(folder, folder / "restored.db"),
    "backup into PostgreSQL": lambda folder, new_url: restored(folder, new_url()),
}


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


@pytest.mark.parametrize("kind", DATABASES)
def test_it_answers_as_it_did_and_its_tokens_and_codes_still_work(kind, tmp_path, request):
    database = DATABASES[kind](tmp_path, lambda: request.getfixturevalue("postgresql").new_database())
    with serving(database, **SETTINGS) as site:
        for path, then in REPLIES.items():
            assert without_easing(then, with_fields_of(then, site.get(path).json())) == then, path
        assert site.get(f"/api/players/{FACTS['hidden_player']}").status_code == 404

        for entry in site.read("/api/courses")["entries"]:
            assert entry["difficulty"] == DIFFICULTIES[difficulty_of(entry["course"])]
            assert entry["length"] == len(entry["course"])
            assert entry in site.read("/api/courses", by=entry["author"].upper())["entries"]

        exported = Player(site, PLAYER).send("GET", "/api/me/export").json()
        assert len(exported["runs"]) == 3
        assert [report["reason"] for report in exported["reports"]] == ["Markup in the name"]
        assert site.player().recover(FACTS["recovery_code"]).id == PLAYER["id"]


def every_row(database):
    with closing(Database(str(database))) as db, db.read() as tx:
        names = inspect(tx.connection).get_table_names()
        return {name: set(map(tuple, execute(tx, f"SELECT * FROM {name}"))) for name in names}


@pytest.mark.parametrize("kind", ["SQLite", "PostgreSQL"])
def test_it_is_backed_up_whole_and_unchanged_and_then_moderated(kind, tmp_path, request, capsys):
    database = DATABASES[kind](tmp_path, lambda: request.getfixturevalue("postgresql").new_database())
    backup = tmp_path / "before-upgrading.db"
    rows = every_row(database)
    lockline("backup", backup, "--database", database)
    assert every_row(database) == every_row(backup) == rows
    assert rows["alembic_version"] == {("0001",)} and rows["runs"]

    lockline("restore", backup, "--database", tmp_path / "restored.db")
    lockline("moderate", "reports", "--database", tmp_path / "restored.db")
    assert "Markup in the name" in capsys.readouterr().out
