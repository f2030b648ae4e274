"""An upgrade, with this checkout as the earlier release and a copy with one more migration as the next."""

import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psycopg
import pytest
from alembic.script import ScriptDirectory

from harness.services import PATIENCE_SECONDS, ROOT, Lockline, wait_for
from server.store import engines
from server.store.database import Database
from server.store.migrations import open_database, upgrading
from server.store.schema import metadata
from server.store.write_guard import REVISION
from tests.server.laps import lap
from tests.server.test_backups import dump
from tests.server.test_outages import laps_arriving, wait_for_more
from tests.server.visitors import Player, refusal, serving

NEXT_MIGRATION = f'''"""Adds a column that earlier releases would leave wrong."""
import os
import sqlalchemy as sa
from alembic import op
revision, down_revision = "9999", "{REVISION}"
def upgrade():
    op.add_column("runs", sa.Column("seconds", sa.Integer()))
    op.execute("UPDATE runs SET seconds = time_ms / 1000")
    assert "BREAK_MIGRATION" not in os.environ
'''


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """Opens a database as the next release's `serve` does."""
    folder = tmp_path_factory.mktemp("next")
    shutil.copytree(ROOT / "server", folder / "server")
    (folder / "server/store/migrations/versions/9999_next.py").write_text(NEXT_MIGRATION)
    script = """import pathlib, sys
from server.store.migrations import open_database
open_database(sys.argv[1], backup=pathlib.Path(sys.argv[2]))"""

    def start(database, backups):
        command = [sys.executable, "-c", script, database, backups]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=PATIENCE_SECONDS)

    return start


@pytest.fixture(params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    if request.param == "postgresql":
        return request.getfixturevalue("postgresql").new_database
    return lambda: str(tmp_path_factory.mktemp("data") / "lockline.db")


@contextmanager
def plain_connection(database):
    """As releases up to 0.2.0 connect: it declares no revision."""
    is_url = "://" in database
    with closing(
        psycopg.connect(database, autocommit=True)
        if is_url
        else sqlite3.connect(database, isolation_level=None)
    ) as connection:
        yield connection


def test_the_revision_is_the_one_that_migrations_lead_to():
    assert ScriptDirectory(upgrading.FOLDER).get_heads() == [REVISION]


def test_a_release_from_before_the_guard_can_read_every_table_and_write_to_none(site):
    """Those releases answer an `OperationalError` with 503, so the lap waits in the browser."""
    with plain_connection(site.database) as connection:
        for name, table in metadata.tables.items():
            column = table.columns[0].name
            connection.execute(f"SELECT * FROM {name}").fetchall()
            for write in (
                f"INSERT INTO {name} SELECT * FROM {name}",
                f'UPDATE {name} SET "{column}" = "{column}"',
                f"DELETE FROM {name}",
            ):
                with pytest.raises((sqlite3.OperationalError, psycopg.OperationalError), match="_revision"):
                    connection.execute(write)


def test_an_instance_left_running_stops_writing_and_the_steps_back_lose_no_lap(
    new_database, next_release, lockline, tmp_path
):
    with serving(new_database(), no_rate_limit=True) as site:
        player = site.player()
        with laps_arriving(site) as acknowledged:
            wait_for_more(acknowledged)
            upgrade = next_release(site.database, tmp_path)
        assert upgrade.returncode == 0, upgrade.stderr
        (backup,) = tmp_path.iterdir()
        assert upgrade.stdout.splitlines()[-1].startswith(("Step 1 of 1: Adds a column", "  "))
        assert f"from revision {REVISION} to 9999\nBacking it up to {backup}\n" in upgrade.stdout
        for reply in (
            player.send("POST", "/api/runs", lap()),
            site.post("/api/players"),
            site.get("/healthz"),
        ):
            assert refusal(reply) == (503, "server_outdated")
        assert site.sql("SELECT id FROM runs WHERE seconds IS NULL") == []
        board, rows = site.board(), site.dump()

    earlier = new_database()
    assert lockline("restore", backup, "--database", earlier).status == 0
    assert dump(earlier) == rows
    with serving(earlier) as site:
        assert site.board() == board
        assert Player(site, vars(player)).run(lap())["new"]


def test_an_upgrade_that_cannot_back_up_or_migrate_changes_nothing(
    new_database, next_release, tmp_path, monkeypatch
):
    with serving(new_database()) as site:
        site.player().run(lap())
        (tmp_path / "file").touch()
        assert "another --backup-folder" in next_release(site.database, tmp_path / "file").stderr
        monkeypatch.setenv("BREAK_MIGRATION", "1")
        assert "AssertionError" in next_release(site.database, tmp_path / "backups").stderr
        assert list((tmp_path / "backups").iterdir()) == []
        assert site.player().run(lap(1))["rank"] == 2
        assert site.get("/healthz").is_success


def test_a_second_instance_waits_for_the_first_and_says_so(new_database, monkeypatch, capsys):
    monkeypatch.setattr(engines, "WAIT_SECONDS", 1)
    monkeypatch.setattr(upgrading, "PROGRESS_SECONDS", 0.05)
    database, printed = new_database(), []
    with ThreadPoolExecutor(1) as pool, closing(Database(database)) as first:
        with first.write() as tx:
            tx.advisory_lock(upgrading.MIGRATION_LOCK)
            second = pool.submit(open_database, database)
            wait_for(
                lambda: printed.append(capsys.readouterr().out) or "so far" in printed[-1] or second.done()
            )
        second.result().close()
    assert "".join(printed).startswith("Waiting for another instance")
    assert dump(database)["players"] == []


@pytest.mark.parametrize(
    ("flags", "kept"), [((), "."), (("--backup-folder", "{}/kept"), "kept"), (("--no-backup",), None)]
)
def test_serve_keeps_its_backup_where_it_is_told(tmp_path, flags, kept):
    upgrading.new_backup(tmp_path / "old.db", "0001").close()
    with Lockline(*(flag.format(tmp_path) for flag in flags), database=tmp_path / "old.db") as server:
        assert f"from revision 0001 to {REVISION}" in server.log()
    assert [file.parent for file in tmp_path.rglob("old-0001-*.backup")] == (
        [tmp_path / kept] if kept else []
    )
