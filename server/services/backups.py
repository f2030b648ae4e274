"""Backup and restore. A backup is itself a Lockline SQLite file, whichever database it came from.

So it carries its schema's version, a later release migrates it like any other, and it can be served as it is.
"""

import tempfile
from contextlib import closing
from pathlib import Path

from server.errors import SetupError
from server.store import transfer
from server.store.database import Database
from server.store.migrations import open_database, open_existing


def back_up(location: str, file: Path, overwrite: bool) -> dict[str, int]:
    """Write one moment's data while the server goes on. The file appears whole or not at all."""
    with closing(open_existing(location)) as source:
        _refuse_same_file(source, file)
        if file.exists() and not overwrite:
            raise SetupError(f"{file} exists already. Choose another name, or add --overwrite.")
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".lockline-backup-") as scratch:
            draft = Path(scratch, "backup.db")
            with (
                closing(open_database(str(draft), live=False)) as target,
                source.read() as rows,
                target.write() as tx,
            ):
                counts = transfer.replace_all(rows, tx)
            draft.replace(file)
    return counts


def restore(location: str, file: Path, overwrite: bool) -> dict[str, int]:
    """All of the backup arrives, or nothing changes."""
    with tempfile.TemporaryDirectory() as scratch:
        # An older backup is migrated as it is opened, and that must not touch the file itself.
        copy = Path(scratch, "backup.db")
        transfer.copy_backup(file, copy)
        with closing(open_database(str(copy))) as source, closing(open_database(location)) as target:
            _refuse_same_file(target, file)
            with source.read() as rows, target.write() as tx:
                transfer.shut_out_writers(tx)
                if transfer.has_players(tx) and not overwrite:
                    raise SetupError(
                        f"{target} has players already. To replace all its data, add --overwrite."
                    )
                return transfer.replace_all(rows, tx)


def _refuse_same_file(db: Database, file: Path) -> None:
    if db.file and file.exists() and file.samefile(db.file):
        raise SetupError(f"{file} is the database itself. The backup has to be another file.")
