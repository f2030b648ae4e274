"""Connects to a SQLite file, lets one connection write at a time, and checks the file for damage."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL, Engine, event

from server.errors import RequestError, SetupError
from server.store import engines
from server.store.write_guard import declare_to_sqlite

OLDEST_VERSION = (3, 35)  # the first with RETURNING
PRAGMAS = ("synchronous = FULL", "foreign_keys = ON", "secure_delete = FAST")
MAX_ROW_BYTES = 16_000_000  # far more than Lockline writes, so it bounds only what a backup could hold
POLL_SECONDS = 0.002  # while another process writes


def sqlite_engine(url: URL) -> Engine:
    if sqlite3.sqlite_version_info < OLDEST_VERSION:
        raise SetupError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Lockline needs "
            f"{'.'.join(map(str, OLDEST_VERSION))} or later. Use a newer Python, or PostgreSQL."
        )
    engine = engines.pooled_engine(url, paramstyle="named", connect_args={"timeout": engines.WAIT_SECONDS})
    # SQLAlchemy would write `NOT kept` as `kept = 0`, which SQLite does not match to a partial index.
    engine.dialect.supports_native_boolean = True

    @event.listens_for(engine, "connect")
    def set_up(connection: sqlite3.Connection, _: object) -> None:
        for pragma in PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_ROW_BYTES)
        declare_to_sqlite(connection)

    return engine


class WriterLock:
    """Held through a write, its commit, and the checkpoint that may follow the commit.

    SQLite's own lock ends before that checkpoint. Before 3.51.3, a commit during another connection's
    checkpoint can corrupt the file (https://sqlite.org/wal.html#walresetbug).
    """

    def __init__(self, file: Path) -> None:
        self._threads = threading.Lock()  # so that this process's writers need not poll
        self._processes = FileLock(f"{file}-lock", thread_local=False)

    @contextmanager
    def held(self) -> Iterator[None]:
        if not self._threads.acquire(timeout=engines.WAIT_SECONDS):
            raise RequestError("server_busy")
        with ExitStack() as locks:
            locks.callback(self._threads.release)
            try:
                locks.enter_context(self._processes.acquire(engines.WAIT_SECONDS, POLL_SECONDS))
            except OSError as error:
                raise RequestError(
                    "database_locked" if isinstance(error, Timeout) else "disk_full"
                ) from error
            yield


def find_damage(file: Path, seconds: float | None = None) -> str | None:
    """What is wrong with the file, if anything is, or as much as could be found in `seconds`."""
    with closing(sqlite3.connect(file, timeout=engines.WAIT_SECONDS)) as connection:
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_ROW_BYTES)
        timer = threading.Timer(seconds or threading.TIMEOUT_MAX, connection.interrupt)
        timer.start()
        try:
            return _cut_short(file, connection) or _broken_pages(connection)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
                return None
            if isinstance(error, sqlite3.OperationalError):  # such as a locked or unreadable file
                raise SetupError(f"Cannot read {file}: {error}") from error
            return str(error)
        finally:
            timer.cancel()
            timer.join()


def _cut_short(file: Path, connection: sqlite3.Connection) -> str | None:
    """SQLite reads the missing end of its last page as zeros, and says nothing."""
    (page_size,) = connection.execute("PRAGMA page_size").fetchone()
    log = Path(f"{file}-wal")
    if log.exists() and log.stat().st_size:  # the log may hold that page
        return None
    missing = -file.stat().st_size % page_size
    return f"it is cut short, by {missing:,} bytes or more" if missing else None


def _broken_pages(connection: sqlite3.Connection) -> str | None:
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    return None if verdict == "ok" else str(verdict).splitlines()[-1]
