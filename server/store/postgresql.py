"""Connects to PostgreSQL so that no wait is endless, whether a row is locked or the server is frozen.

A pooler such as PgBouncer may give each transaction another session, so nothing is left in one there.
Only this module needs psycopg, and it is imported only for a PostgreSQL URL.
"""

from typing import Any

import psycopg
from psycopg.pq import TransactionStatus
from sqlalchemy import URL, Engine, event
from sqlalchemy.pool import ConnectionPoolEntry

from server.breaker import Breaker
from server.store.engines import LOCAL_SETTINGS, WAIT_SECONDS, Waits, pooled_engine

REPLY_SECONDS = 1  # for PostgreSQL to say that it has given up on a statement
CONNECTION_OPTIONS: dict[str, Any] = {
    "connect_timeout": WAIT_SECONDS,
    "tcp_user_timeout": WAIT_SECONDS * 1000,
    "client_encoding": "utf8",
}


class BoundedConnection(psycopg.Connection):
    """A frozen server enforces none of its timeouts, and its kernel keeps the socket alive, so we time it."""

    seconds: float
    breaker: Breaker

    def wait(self, gen: Any, *arguments: Any, **options: Any) -> Any:
        try:
            return super().wait(gen, *arguments, **{"timeout": self.seconds, **options})
        except psycopg.OperationalError:
            if self.pgconn.transaction_status == TransactionStatus.ACTIVE:  # no answer came
                self.close()
                self.breaker.trip()
            raise


def postgresql_engine(url: URL, waits: Waits) -> Engine:
    engine = pooled_engine(url, pool_pre_ping=True)  # or the first use after its restart would fail
    arguments, named = engine.dialect.create_connect_args(url)
    options = {**named, **CONNECTION_OPTIONS}

    def is_silent() -> bool:
        try:
            psycopg.connect(*arguments, **options).close()
        except psycopg.OperationalError as error:
            return isinstance(error, psycopg.errors.ConnectionTimeout)
        return False

    breaker = Breaker("database_away", is_silent)

    @event.listens_for(engine, "do_connect")
    def connect(_: object, entry: ConnectionPoolEntry, *__: object) -> BoundedConnection:
        breaker.check()
        try:
            connection = BoundedConnection.connect(*arguments, **options, autocommit=True)
        except psycopg.errors.ConnectionTimeout:
            breaker.trip()
            raise
        connection.seconds, connection.breaker = waits.statement + REPLY_SECONDS, breaker
        if _is_pooled(connection):
            connection.prepare_threshold = None
            entry.info[LOCAL_SETTINGS] = _timeouts("LOCAL", waits)
        else:
            connection.execute("; ".join(_timeouts("SESSION", waits)))
        return connection

    return engine


def _is_pooled(connection: BoundedConnection) -> bool:
    """A pooler greets its client with a process id of its own making."""
    return connection.execute("SELECT pg_backend_pid()").fetchone() != (connection.info.backend_pid,)


def _timeouts(scope: str, waits: Waits) -> list[str]:
    """The last frees the rows that a frozen Lockline has locked, for the other instances."""
    return [
        f"SET {scope} lock_timeout = '{waits.lock}s'",
        f"SET {scope} statement_timeout = '{waits.statement}s'",
        f"SET {scope} idle_in_transaction_session_timeout = '{waits.statement * 5}s'",
    ]
