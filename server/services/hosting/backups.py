"""Backup and restore. A backup is itself a Lockline SQLite file, whichever database it came from.

So it carries its schema's version, a later release migrates it like any other, and it can be served as it is.
"""

import tempfile
from contextlib import closing
from pathlib import Path

from server.errors import SetupError
from server.store import transfer
from server.store.database import Database, as_setup_error
from server.store.engines import RESTORES
from server.store.migrations import open_database, open_existing, refuse_damaged, revision_of
from server.store.migrations.upgrading import write_backup
from server.store.sqlite import find_damage
from server.store.transaction import Transaction


def back_up(location: str, file: Path, overwrite: bool) -> dict[str, int]:
    """Write one moment's data while the server goes on.

    A database of an earlier release is not upgraded, and nor is its backup, so that release can restore it.
    """
    refuse_damaged(location)
    source, revision = open_existing(location)
    with closing(source), as_setup_error(f"Cannot back up {source}"):
        _refuse_same_file(source, file)
        if file.exists() and not overwrite:
            raise SetupError(f"{file} exists already. Choose another name, or add --overwrite.")
        with source.read() as rows:
            return write_backup(rows, revision, file)


def restore(location: str, file: Path, overwrite: bool) -> dict[str, int]:
    """All of the backup arrives, or nothing changes."""
    with tempfile.TemporaryDirectory() as scratch, as_setup_error(f"Cannot restore {file}"):
        _check_backup(file)
        _check_target(location, file, overwrite)
        # An older backup is migrated as it is opened, and that must not touch the file itself.
        copy = Path(scratch, "backup.db")
        transfer.copy_file(file, copy)
        with (
            closing(open_database(str(copy), backup=False)) as source,
            closing(open_database(location, RESTORES)) as target,
            source.read() as rows,
            target.write() as tx,
        ):
            transfer.lock_all_tables(tx)
            _refuse_to_overwrite(target, tx, overwrite)  # again, since a player may have come meanwhile
            return transfer.replace_all(rows, tx)


def _check_backup(file: Path) -> None:
    if damage := find_damage(file):
        raise SetupError(f"{file} is not a whole Lockline backup: {damage}. Nothing was changed.")
    with closing(Database(str(file))) as backup:
        if revision_of(backup) is None:
            raise SetupError(f"{file} is empty. Nothing was changed.")
        with backup.autocommit() as tx:
            if names := transfer.foreign_code(tx):
                raise SetupError(
                    f"{file} has a view, trigger or computed column that is not Lockline's: “{names[0]}”. "
                    "Nothing was changed."
                )


def _check_target(location: str, file: Path, overwrite: bool) -> None:
    """Before it is opened, which would migrate it."""
    refuse_damaged(location)
    with closing(Database(location)) as target:
        _refuse_same_file(target, file)
        if revision_of(target):
            with target.autocommit() as tx:
                _refuse_to_overwrite(target, tx, overwrite)


def _refuse_to_overwrite(db: Database, tx: Transaction, overwrite: bool) -> None:
    if transfer.has_players(tx) and not overwrite:
        raise SetupError(f"{db} has players already. To replace all its data, add --overwrite.")


def _refuse_same_file(db: Database, file: Path) -> None:
    if db.file and db.file.exists() and file.exists() and file.samefile(db.file):
        raise SetupError(f"{file} is the database itself. The backup has to be another file.")
