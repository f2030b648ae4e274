"""A SQLite or PostgreSQL database, and the beginning and end of transactions.

A write has reached the disk when its `with` block ends. When the database is away, locked, full, damaged
or a later release's, the block raises a `RequestError` that says so, and the next one tries afresh.
"""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, Text, column, exc, select, table

from server.errors import RequestError, SetupError
from server.store.engines import LOCAL_SETTINGS, REQUESTS, Waits, read_location
from server.store.schema import Players
from server.store.sqlite import WriterLock, sqlite_engine
from server.store.transaction import Transaction
from server.store.write_guard import DECLARE_TO_POSTGRESQL, GUARD, REVISION

# How SQLite (result codes) and PostgreSQL (SQLSTATEs) say why.
CAUSES = {
    "disk_full": (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE, "53100"),
    "database_locked": (sqlite3.SQLITE_BUSY, "55P03", "40P01"),
    "database_damaged": (
        *(sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_CORRUPT_INDEX, sqlite3.SQLITE_NOTADB),
        *("XX001", "XX002"),
    ),
    "server_busy": ("57014",),  # a statement took too long
}
# A ping cannot see these, so it repeats for this many seconds what a request has met.
UNHEALTHY_SECONDS = {"database_locked": 30, "database_damaged": 3600}
BRIEF_LOCK_WAIT = "50ms"
STORED_REVISION = select(column("version_num", Text)).select_from(table("alembic_version"))

log = logging.getLogger(__name__)
log.addHandler(logging.NullHandler())  # a command, which sets up no log, says what went wrong itself


class Database:
    """A SQLite file or a PostgreSQL database, named by a path or a URL."""

    def __init__(self, location: str, waits: Waits = REQUESTS) -> None:
        self.url = read_location(location)
        self.file = Path(self.url.database or "") if self.url.get_backend_name() == "sqlite" else None
        self.engine = sqlite_engine(self.url) if self.file else _postgresql_engine(self.url, waits)
        self._one_writer = WriterLock(self.file).held if self.file else nullcontext
        self._unhealthy_until = dict.fromkeys(UNHEALTHY_SECONDS, 0.0)

    def __str__(self) -> str:
        """Where the data is, with no password."""
        return str(self.file or self.url.set(drivername="postgresql", query={}))

    @contextmanager
    def autocommit(self) -> Iterator[Transaction]:
        """For reads that need not agree with each other. It saves `read`'s two trips to the database."""
        with self._as_request_errors(), self.engine.connect() as connection:
            if LOCAL_SETTINGS in connection.info:
                _begin(connection, "BEGIN")
            yield Transaction(connection)

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        """One unchanging view of the data, which holds up no writer."""
        with self._as_request_errors(), self.engine.begin() as connection:
            _begin(connection, "BEGIN" if self.file else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield Transaction(connection)

    @contextmanager
    def write(self, *, wait_for_rows: bool = True) -> Iterator[Transaction]:
        with self._as_request_errors(), self._one_writer(), self.engine.begin() as connection:
            _begin(connection, "BEGIN IMMEDIATE" if self.file else f"BEGIN; {DECLARE_TO_POSTGRESQL}")
            if not (wait_for_rows or self.file):
                connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{BRIEF_LOCK_WAIT}'")
            yield Transaction(connection)

    def ping(self) -> None:
        with self.autocommit() as tx:
            if tx.value(STORED_REVISION) != REVISION:
                raise RequestError("server_outdated")
            tx.column(select(Players.id).limit(1))
        for code, until in self._unhealthy_until.items():
            if time.monotonic() < until:
                raise RequestError(code)

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _as_request_errors(self) -> Iterator[None]:
        driver = self.engine.dialect.loaded_dbapi
        try:
            yield
        except RequestError as refusal:
            self._remember(refusal.code)
            raise
        except exc.TimeoutError as error:
            raise RequestError("server_busy") from error
        except (exc.DBAPIError, driver.Error) as error:
            fault = getattr(error, "orig", error)  # the driver's own error, if SQLAlchemy wrapped it
            cause = getattr(fault, "sqlite_errorcode", None) or getattr(fault, "sqlstate", None)
            code = next((code for code, causes in CAUSES.items() if cause in causes), None)
            if GUARD in str(fault) and isinstance(fault, driver.OperationalError):
                code = "server_outdated"
            if code is None and not isinstance(fault, driver.OperationalError | driver.InterfaceError):
                raise
            log.warning("database unavailable", extra={"reason": str(fault)})
            self._remember(code)
            raise RequestError(code or "database_away") from fault

    def _remember(self, code: str | None) -> None:
        if code in UNHEALTHY_SECONDS:
            self._unhealthy_until[code] = time.monotonic() + UNHEALTHY_SECONDS[code]


@contextmanager
def as_setup_error(failure: str, advice: str = "") -> Iterator[None]:
    """Gives an operator the database's own words, where a player would get a `RequestError`."""
    try:
        yield
    except (RequestError, exc.DatabaseError, OSError) as error:
        raise SetupError(f"{failure}: {error.__cause__ or error}\n{advice}".strip()) from error


def _begin(connection: Connection, begin: str) -> None:
    connection.exec_driver_sql("; ".join((begin, *connection.info.get(LOCAL_SETTINGS, ()))))


def _postgresql_engine(url: URL, waits: Waits) -> Engine:
    try:
        from server.store.postgresql import postgresql_engine
    except ImportError as error:  # psycopg has no build for Windows on Arm that carries the library
        raise SetupError(
            "PostgreSQL's client library, libpq, is missing. Install it, or give --database a SQLite file."
        ) from error
    return postgresql_engine(url, waits)
