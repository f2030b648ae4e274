"""Opens a database and brings its tables up to date, in one transaction, one instance at a time."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.exc import DatabaseError

from server.errors import Refusal, SetupError
from server.store.database import Database

MIGRATION_LOCK = 1


def open_database(location: str, *, create: bool = True) -> Database:
    db = Database(location)
    if db.file and not create and not db.file.exists():
        raise SetupError(f"There is no database at {db}. Name yours with --database.")
    try:
        if db.file and not db.file.exists():
            db.file.parent.mkdir(parents=True, exist_ok=True)
            db.file.touch(mode=0o600)
        _upgrade(db)
    except CommandError as error:
        db.close()
        raise SetupError(f"{db} was not written by this or an earlier Lockline. Upgrade Lockline.") from error
    except (Refusal, DatabaseError, OSError) as error:
        db.close()
        raise SetupError(f"Cannot open the database {db}: {error.__cause__ or error}") from error
    return db


def _upgrade(db: Database) -> None:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    with db.write() as tx:
        tx.take_turn(MIGRATION_LOCK)
        config.attributes["connection"] = tx.connection
        command.upgrade(config, "head")
