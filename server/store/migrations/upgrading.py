"""An upgrade is one transaction: shut everyone else out, back up, migrate, and guard the new tables."""

import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from server.errors import RequestError, SetupError
from server.settings import default_database
from server.store import transfer
from server.store.database import Database, as_setup_error
from server.store.engines import UPGRADES
from server.store.transaction import Transaction
from server.store.write_guard import REVISION, add_guard, drop_guard

FOLDER = str(Path(__file__).parent)
MIGRATION_LOCK = 1
RETRY_SECONDS = 1  # in which running instances get their turn
PROGRESS_SECONDS = 10


def upgrade(location: str, backup: Path | bool) -> None:
    """Waits for as long as another instance or program holds the database."""
    with closing(Database(location, UPGRADES)) as db:
        if _try_upgrade(db, backup):
            return
        with _step(f"Waiting for another instance or program to finish with {db}"):
            while not _try_upgrade(db, backup):
                time.sleep(RETRY_SECONDS)


def refuse_unknown(db: Database, revision: str | None) -> None:
    if revision not in [script.revision for script in ScriptDirectory(FOLDER).walk_revisions()]:
        raise SetupError(f"{db} was not written by this or an earlier Lockline. Upgrade Lockline.")


def current_revision(tx: Transaction) -> str | None:
    return MigrationContext.configure(tx.connection).get_current_revision()


def write_backup(rows: Transaction, revision: str, file: Path) -> dict[str, int]:
    """The file appears whole or not at all. Returns how many rows each table has."""
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=".lockline-backup-") as scratch:
        draft = Path(scratch, "backup.db")
        with closing(new_backup(draft, revision)) as target, target.write() as tx:
            counts = transfer.replace_all(rows, tx)
        draft.replace(file)
    return counts


def new_backup(file: Path, revision: str) -> Database:
    """An empty file with that revision's tables. It has no write-ahead log, so it reads from anywhere."""
    file.touch(mode=0o600)
    db = Database(str(file))
    with db.write() as tx:
        migrate(tx, revision)
    return db


def _try_upgrade(db: Database, backup: Path | bool) -> bool:
    """False if the database is locked."""
    try:
        if db.file:
            with db.autocommit() as tx:
                tx.connection.exec_driver_sql("PRAGMA journal_mode = WAL").all()
        with db.write() as tx:
            tx.advisory_lock(MIGRATION_LOCK)
            revision = current_revision(tx)
            if revision is None:
                migrate(tx, REVISION)
                add_guard(tx)
            elif revision != REVISION:
                _upgrade_from(revision, db, tx, backup)
    except RequestError as refusal:
        if refusal.code == "database_locked":
            return False
        raise
    return True


def _upgrade_from(revision: str, db: Database, tx: Transaction, backup: Path | bool) -> None:
    refuse_unknown(db, revision)
    scripts = list(ScriptDirectory(FOLDER).iterate_revisions(REVISION, revision))[::-1]
    # Before the backup, so that it has every write that an earlier release ever acknowledged.
    transfer.lock_all_tables(tx, against_readers=True)
    print(f"Upgrading {db} from revision {revision} to {REVISION}", flush=True)
    with ExitStack() as on_failure:
        if backup:
            file = _backup_file(db, revision, backup)
            advice = "Nothing was changed. Give another --backup-folder, or --no-backup if you have your own."
            with _step(f"Backing it up to {file}"), as_setup_error(f"Cannot back up {db}", advice):
                file.parent.mkdir(parents=True, exist_ok=True)
                write_backup(tx, revision, file)
            on_failure.callback(file.unlink)  # or a server that is restarted for ever would fill the disk
        drop_guard(tx)
        for number, script in enumerate(scripts, start=1):
            with _step(f"Step {number} of {len(scripts)}: {script.doc}"):
                migrate(tx, script.revision)
        add_guard(tx)
        on_failure.pop_all()


def _backup_file(db: Database, revision: str, folder: Path | bool) -> Path:
    if not isinstance(folder, Path):
        folder = (db.file or Path(default_database())).parent
    name = Path(db.url.database or "lockline").stem
    return folder.expanduser() / f"{name}-{revision}-{time.strftime('%Y%m%dT%H%M%SZ', time.gmtime())}.backup"


def migrate(tx: Transaction, revision: str) -> None:
    config = Config(attributes={"connection": tx.connection})
    config.set_main_option("script_location", FOLDER.replace("%", "%%"))
    command.upgrade(config, revision)


@contextmanager
def _step(doing: str) -> Iterator[None]:
    """Says what is being done, and goes on saying that it is."""
    began, done = time.monotonic(), threading.Event()

    def report() -> None:
        while not done.wait(PROGRESS_SECONDS):
            print(f"  {time.monotonic() - began:.0f} s so far", flush=True)

    print(doing, flush=True)
    threading.Thread(target=report, daemon=True).start()
    try:
        yield
    finally:
        done.set()
