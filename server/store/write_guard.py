"""Makes the database itself refuse writes from a release whose revision is not the database's own.

Every table has a trigger that names the revision, and each writer declares its own. Releases from before
this guard declare none, so they are refused too, with an error that they answer as 503. An upgrade drops the
triggers and makes them again, so a migration need not think of the instances that are still running.
"""

import sqlite3
from pathlib import Path

from server.store.schema import metadata
from server.store.transaction import Transaction

VERSIONS = Path(__file__).with_name("migrations") / "versions"
REVISION = max(file.name.partition("_")[0] for file in VERSIONS.glob("[0-9]*.py"))
GUARD = "lockline_revision"  # begins the names of its triggers and functions, and is in each of its errors
DECLARE_TO_POSTGRESQL = f"SET LOCAL lockline.revision = '{REVISION}'"


def declare_to_sqlite(connection: sqlite3.Connection) -> None:
    """SQLite will not compile a write whose trigger names a function that the connection lacks."""
    connection.create_function(f"{GUARD}_{REVISION}", 0, lambda: None)
    connection.execute("PRAGMA trusted_schema = ON")  # or some builds let no trigger name it


def add_guard(tx: Transaction) -> None:
    for statement in _sqlite_triggers() if tx.is_sqlite else _postgresql_triggers():
        tx.connection.exec_driver_sql(statement)


def drop_guard(tx: Transaction) -> None:
    run = tx.connection.exec_driver_sql
    if not tx.is_sqlite:
        run(f"DROP FUNCTION IF EXISTS {GUARD} CASCADE")
        return
    for (name,) in run(
        f"SELECT name FROM sqlite_master WHERE type = 'trigger' AND name GLOB '{GUARD}_*'"
    ).all():
        run(f"DROP TRIGGER {tx.connection.dialect.identifier_preparer.quote(name)}")


def _sqlite_triggers() -> list[str]:
    return [
        f"CREATE TRIGGER {GUARD}_{table}_{change} BEFORE {change} ON {table} "
        f"WHEN 0 BEGIN SELECT {GUARD}_{REVISION}(); END"
        for table in metadata.tables
        for change in ("insert", "update", "delete")
    ]


def _postgresql_triggers() -> list[str]:
    refuse = f"""CREATE FUNCTION {GUARD}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = '{GUARD}: only a Lockline with revision {REVISION} may write to this database',
            HINT = 'Upgrade this instance. To write by hand, first SET lockline.revision = ''{REVISION}''.';
        END $$"""
    return [
        refuse,
        *(
            f"CREATE TRIGGER {GUARD} BEFORE INSERT OR UPDATE OR DELETE ON {table} FOR EACH STATEMENT "
            f"WHEN (current_setting('lockline.revision', true) IS DISTINCT FROM '{REVISION}') "
            f"EXECUTE FUNCTION {GUARD}()"
            for table in metadata.tables
        ),
    ]
