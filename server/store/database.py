"""Connections to SQLite or PostgreSQL, and the beginning and end of transactions.

A write has reached the disk when its `with` block ends. When the database is away or full, the block
raises a `Refusal` that says so, and the next one tries afresh.
"""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psycopg
from sqlalchemy import URL, Engine, create_engine, event, exc, make_url

from server.errors import Refusal, SetupError
from server.store.transaction import Transaction

POOL_SIZE = 16  # connections a process
WAIT_SECONDS = 5  # for a connection or a lock, before the player is told to try again
SQLITE_PRAGMAS = ("synchronous = FULL", "foreign_keys = ON", "secure_delete = FAST")
OUTAGES = (exc.OperationalError, exc.InterfaceError, sqlite3.OperationalError, psycopg.OperationalError)
# How SQLite (a result code) and PostgreSQL (an SQLSTATE) say why.
CAUSES: dict[object, str] = {
    **dict.fromkeys(
        (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE, "53100"), "disk_full"
    ),
    sqlite3.SQLITE_BUSY: "server_busy",
}

log = logging.getLogger(__name__)


class Database:
    """A SQLite file or a PostgreSQL database, named by a path or a URL."""

    def __init__(self, location: str) -> None:
        self.url = _read_location(location)
        self.file = Path(self.url.database or "") if self.url.get_backend_name() == "sqlite" else None
        self.engine = _sqlite_engine(self.url) if self.file else _postgresql_engine(self.url)
        # SQLite makes a second writer poll and sleep; waiting on a lock is quicker.
        self._writer = threading.Lock()

    def __str__(self) -> str:
        """Where the data is, with no password."""
        return str(self.file or self.url.set(drivername="postgresql", query={}))

    @contextmanager
    def glance(self) -> Iterator[Transaction]:
        """For reads that need not agree with each other. It saves `read`'s two trips to the database."""
        with _outages(), self.engine.connect() as connection:
            yield Transaction(connection)

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        """One unchanging view of the data, which holds up no writer."""
        with _outages(), self.engine.begin() as connection:
            tx = Transaction(connection)
            tx.run("BEGIN" if self.file else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield tx

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        with _outages(), self._turn_to_write(), self.engine.begin() as connection:
            tx = Transaction(connection)
            tx.run("BEGIN IMMEDIATE" if self.file else "BEGIN")
            yield tx

    def ping(self) -> None:
        with self.glance() as tx:
            tx.first("SELECT 1 FROM players LIMIT 1")

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        if self.file and not self._writer.acquire(timeout=WAIT_SECONDS):
            raise Refusal("server_busy")
        try:
            yield
        finally:
            if self.file:
                self._writer.release()


def _read_location(location: str) -> URL:
    if "://" not in location:
        return URL.create("sqlite", database=str(Path(location).expanduser().resolve()))
    try:
        url = make_url(location)
    except (exc.ArgumentError, ValueError):
        raise SetupError("--database is not a URL like postgresql://USER:PASSWORD@HOST:PORT/NAME.") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return _read_location(url.database or "")
    raise SetupError("--database takes a file path, sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME.")


def _engine(url: URL, **options: Any) -> Engine:
    return create_engine(
        url,
        pool_size=POOL_SIZE,
        max_overflow=0,
        pool_timeout=WAIT_SECONDS,
        pool_use_lifo=True,
        hide_parameters=True,
        isolation_level="AUTOCOMMIT",  # so that the driver leaves BEGIN to us
        **options,
    )


def _sqlite_engine(url: URL) -> Engine:
    engine = _engine(url, connect_args={"timeout": WAIT_SECONDS})

    @event.listens_for(engine, "connect")
    def set_pragmas(connection: sqlite3.Connection, _: object) -> None:
        for pragma in SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql_engine(url: URL) -> Engine:
    timeouts = {"connect_timeout": WAIT_SECONDS, "tcp_user_timeout": WAIT_SECONDS * 1000}
    return _engine(url, pool_pre_ping=True, connect_args=timeouts)


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except exc.TimeoutError as error:
        raise Refusal("server_busy") from error
    except OUTAGES as error:
        fault = getattr(error, "orig", error)  # the driver's own error, if SQLAlchemy wrapped it
        cause = getattr(fault, "sqlite_errorcode", None) or getattr(fault, "sqlstate", None)
        log.warning("database unavailable", extra={"reason": str(fault)})
        raise Refusal(CAUSES.get(cause, "database_away")) from fault
