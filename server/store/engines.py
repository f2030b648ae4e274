"""What the SQLite and PostgreSQL engines share: how one is named, its pool, and how long it may wait."""

from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import URL, Engine, create_engine, exc, make_url

from server.errors import SetupError

POOL_SIZE = 16  # connections a process
WAIT_SECONDS = 5  # for a connection, or for SQLite's one lock, before the player is told to try again
# In the `info` of a connection that goes through a pooler: the settings that each transaction has to repeat.
LOCAL_SETTINGS = "local_settings"


class Waits(NamedTuple):
    """The seconds that PostgreSQL may take."""

    lock: int
    statement: int


REQUESTS = Waits(lock=1, statement=4)
MAINTENANCE = Waits(lock=5, statement=60)  # cleanup, moderation and backups
RESTORES = Waits(lock=60, statement=3600)
UPGRADES = Waits(lock=2, statement=3600)  # and then tried again, since everyone else queues behind its wait


def read_location(location: str) -> URL:
    if "://" not in location:
        return URL.create("sqlite", database=str(Path(location).expanduser().resolve()))
    try:
        url = make_url(location)
    except (exc.ArgumentError, ValueError):
        raise SetupError("--database is not a URL like postgresql://USER:PASSWORD@HOST:PORT/NAME.") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return read_location(url.database or "")
    raise SetupError("--database takes a file path, sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME.")


def pooled_engine(url: URL, **options: Any) -> Engine:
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
