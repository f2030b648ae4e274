"""Opens a database and brings its tables up to date, in one transaction, one instance at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from sqlalchemy.exc import DatabaseError

from server.errors import Refusal, SetupError
from server.store.database import Database

MIGRATION_LOCK = 1
FOLDER = str(Path(__file__).parent)


def open_database(location: str, *, live: bool = True) -> Database:
    """Make or upgrade it. A file that is not `live` gets no write-ahead log, so it reads from anywhere."""
    with _opening(location) as db:
        if db.file and not db.file.exists():
            db.file.parent.mkdir(parents=True, exist_ok=True)
            db.file.touch(mode=0o600)
        if db.file and live:
            with db.glance() as tx:
                tx.first("PRAGMA journal_mode = WAL")
        _upgrade(db)
    return db


def open_existing(location: str) -> Database:
    """For commands that must change nothing in a database that was named by mistake."""
    with _opening(location) as db:
        revision = None
        if db.file is None or db.file.exists():
            with db.glance() as tx:
                revision = MigrationContext.configure(tx.connection).get_current_revision()
        if revision is None:
            raise SetupError(f"There is no Lockline database at {db}. Name yours with --database.")
        if revision != ScriptDirectory(FOLDER).get_current_head():
            raise SetupError(f"{db} is not of this release. Use the Lockline that serves it.")
    return db


@contextmanager
def _opening(location: str) -> Iterator[Database]:
    db = Database(location)
    try:
        yield db
    except CommandError as error:
        raise SetupError(f"{db} was not written by this or an earlier Lockline. Upgrade Lockline.") from error
    except (Refusal, DatabaseError, OSError) as error:
        raise SetupError(f"Cannot open the database {db}: {error.__cause__ or error}") from error
    finally:
        db.close()  # it connects again when it is next used


def _upgrade(db: Database) -> None:
    config = Config()
    config.set_main_option("script_location", FOLDER.replace("%", "%%"))
    with db.write() as tx:
        tx.take_turn(MIGRATION_LOCK)
        config.attributes["connection"] = tx.connection
        command.upgrade(config, "head")
