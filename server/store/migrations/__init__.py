"""Opens a database, and has `upgrading.py` bring its tables up to date.

Nothing is written to a database until it has proved to be empty or Lockline's own.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import func, inspect, select

from server.errors import SetupError
from server.store.database import Database, as_setup_error
from server.store.engines import MAINTENANCE, REQUESTS, Waits
from server.store.migrations.upgrading import current_revision, refuse_unknown, upgrade
from server.store.sqlite import find_damage
from server.store.write_guard import REVISION

OWN_TABLES = {"alembic_version", "players", "runs", "boards", "bests", "tallies"}  # in every revision


def open_database(location: str, waits: Waits = REQUESTS, backup: Path | bool = True) -> Database:
    """Make or upgrade it. `backup` says whether to back it up before an upgrade, or in which folder."""
    with _opening(location, waits) as db:
        revision = revision_of(db)
        _require_utf8(db)
        if db.file:
            _make_file(db.file)
        if db.file or revision != REVISION:  # for a file, this also proves that it can be written
            upgrade(location, backup)
    return db


def open_existing(location: str) -> tuple[Database, str]:
    """The database as it is, and its revision. One that was named by mistake is refused, and not made."""
    with _opening(location, MAINTENANCE) as db:
        if revision := revision_of(db):
            return db, revision
    raise SetupError(f"There is no Lockline database at {db}. Name yours with --database.")


def refuse_damaged(location: str, seconds: float | None = None) -> None:
    """Reads all of a SQLite file, or as much as it can in `seconds`."""
    with _opening(location, MAINTENANCE) as db:
        if db.file and db.file.is_file() and (damage := find_damage(db.file, seconds)):
            raise SetupError(
                f"{db} is damaged, or is not a Lockline database: {damage}. Nothing was changed. "
                "Move it aside, with its -wal file if it has one, and `lockline restore` a backup."
            )


def revision_of(db: Database) -> str | None:
    """None for a database that is empty or not yet made. Refuses one that this release cannot use."""
    if db.file and not db.file.exists():
        return None
    with as_setup_error(f"Cannot open the database {db}"), db.autocommit() as tx:
        tables = set(inspect(tx.connection).get_table_names())
        if not tables:
            return None
        if not tables >= OWN_TABLES:
            raise SetupError(
                f"{db} is not a Lockline database: it has other tables, such as “{min(tables)}”. "
                "Nothing was changed. Give Lockline a file or a database of its own."
            )
        revision = current_revision(tx)
    refuse_unknown(db, revision)
    return revision


@contextmanager
def _opening(location: str, waits: Waits) -> Iterator[Database]:
    """The database is closed afterwards, and connects again when it is next used."""
    with closing(Database(location, waits)) as db, as_setup_error(f"Cannot open the database {db}"):
        yield db


def _require_utf8(db: Database) -> None:
    if db.file:
        return
    with db.autocommit() as tx:
        encoding = tx.value(select(func.current_setting("server_encoding")))
    if encoding != "UTF8":
        raise SetupError(
            f"{db} has the encoding {encoding}, and players' names need UTF8. Make a database with "
            "`createdb --encoding UTF8 --locale C --template template0 NAME`."
        )


def _make_file(file: Path) -> None:
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)
