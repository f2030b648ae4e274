"""Cut backups, damaged databases, and other programs' databases: each is refused, and none changed."""

import sqlite3
import zlib
from contextlib import closing

import psycopg
import pytest

from game_core.sim.buttons import ALL_BUTTONS
from game_core.sim.race import MAX_TICKS
from server.store.packing import pack, unpack
from tests.server.test_backups import fill
from tests.server.visitors import refusal, serving

PAGE = 4096


@pytest.fixture
def backup(any_site, lockline, tmp_path):
    fill(any_site)
    assert lockline("backup", tmp_path / "backup.db", "--database", any_site.database).status == 0
    return tmp_path / "backup.db"


def execute(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(statement).fetchall()


def spoil_table(file, table):
    [(page,)] = execute(file, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    whole = file.read_bytes()
    file.write_bytes(whole[: (page - 1) * PAGE] + b"\xff" * PAGE + whole[page * PAGE :])


def commands_on(database, backup):
    """Every command that writes to a database, or copies it."""
    new = backup.with_name("new.db")
    for command in (("serve", "--port", 0), ("backup", new), ("restore", backup, "--overwrite")):
        yield *command, "--database", database
        assert not new.exists()


def test_a_cut_or_spoilt_backup_changes_nothing(any_site, backup, lockline):
    before, whole = any_site.dump(), backup.read_bytes()
    [(inputs,)] = execute(backup, "SELECT inputs FROM runs ORDER BY length(inputs) DESC LIMIT 1")
    spoilt = [whole[:-cut] for cut in (1, 2, 16, 32, 33, PAGE, 5000, len(whole))]
    spoilt += [b"not a backup", whole.replace(inputs, inputs[:-2] + b"\0\0")]
    for content in spoilt:
        backup.write_bytes(content)
        outcome = lockline("restore", backup, "--overwrite", "--database", any_site.database)
        assert (outcome.status, str(backup) in outcome.err) == (1, True), outcome
        assert (any_site.dump(), backup.read_bytes()) == (before, content)
    assert "of “runs” is damaged" in outcome.err


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (f"UPDATE runs SET inputs = x'01{zlib.compress(b' ' * 5_000_000).hex()}'", "of “runs” is damaged"),
        (
            "INSERT INTO solutions (course, mode, rules, time_ms, bronze, silver, gold, ace, raced, inputs, "
            "replaced_inputs) SELECT '1', 'time-attack', 1, 1, 5, 4, 3, 2, TRUE, inputs, x'01' "
            "FROM runs LIMIT 1",
            "of “solutions” is damaged",
        ),
        ("UPDATE secrets SET secret = zeroblob(17000000)", "too big"),
        ("ALTER TABLE runs ADD COLUMN filler AS (zeroblob(1000000))", "not Lockline's: “filler”"),
        ("CREATE TRIGGER filler AFTER UPDATE ON runs BEGIN SELECT 1; END", "not Lockline's: “filler”"),
        ("CREATE VIEW filler AS SELECT 1", "not Lockline's: “filler”"),
    ],
    ids=["lap", "replaced lap", "row", "column", "trigger", "view"],
)
def test_a_backup_that_unpacks_to_more_than_lockline_writes_changes_nothing(
    any_site, backup, lockline, change, reason
):
    before = any_site.dump()
    execute(backup, change)
    outcome = lockline("restore", backup, "--overwrite", "--database", any_site.database)
    assert (outcome.status, reason in outcome.err) == (1, True), outcome
    assert any_site.dump() == before


def test_the_busiest_lap_is_within_that_bound():
    inputs = tuple((ALL_BUTTONS - tick % 2, 1) for tick in range(MAX_TICKS))
    assert unpack(pack(inputs)) == inputs


def test_a_damaged_database_is_refused_by_every_command(backup, lockline, tmp_path):
    file = tmp_path / "damaged.db"
    file.write_bytes(backup.read_bytes())
    spoil_table(file, "runs")
    for content in (file.read_bytes(), backup.read_bytes()[:-1], b"Some other file. " * 500):
        file.write_bytes(content)
        for command in commands_on(file, backup):
            outcome = lockline(*command)
            assert (outcome.status, "is damaged" in outcome.err) == (1, True), outcome
            assert file.read_bytes() == content


def test_damage_met_while_serving_is_named_to_players_and_by_health(backup):
    spoil_table(backup, "runs")
    with serving(backup) as site:
        for path in ("/api/leaderboard?course=5555", "/healthz"):
            assert refusal(site.get(path)) == (503, "database_damaged")
        assert site.get("/c/5555").status_code == 200


@pytest.mark.parametrize("table", ["notes (text TEXT)", "alembic_version AS SELECT '0001' AS version_num"])
def test_another_programs_database_is_left_alone(backup, lockline, postgresql, tmp_path, table):
    file, url = tmp_path / "other.db", postgresql.new_database()
    execute(file, f"CREATE TABLE {table}")
    before = file.read_bytes()
    with psycopg.connect(url, autocommit=True) as other:
        other.execute(f"CREATE TABLE {table}")
        for command in (
            *commands_on(file, backup),
            *commands_on(url, backup),
            ("restore", file, "--database", url),
        ):
            assert "is not a Lockline database: it has other tables" in lockline(*command).err
        assert other.execute("SELECT COUNT(*) FROM pg_tables WHERE schemaname = 'public'").fetchone() == (1,)
    assert (file.read_bytes(), list(tmp_path.glob("other*"))) == (before, [file])


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_cannot_hold_every_name_is_refused(lockline, postgresql, encoding):
    outcome = lockline("serve", "--port", 0, "--database", postgresql.new_database(encoding))
    assert f"has the encoding {encoding}, and players' names need UTF8" in outcome.err
