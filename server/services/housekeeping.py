"""Keeps storage bounded. A lap that was never a best, and whose link was never used, goes after a while."""

import logging
import time

import anyio
import anyio.to_thread

from server.errors import Refusal
from server.store import boards, reports, runs
from server.store.database import Database
from server.store.days import DAY_SECONDS

EVERY_SECONDS = 3600
BATCH_LAPS = 500  # deleted in one write, so that a new lap never waits long behind it

log = logging.getLogger(__name__)


async def keep_house(db: Database, keep_days: int) -> None:
    """Runs for as long as the server does. Any number of instances may run it at once."""
    while True:
        try:
            log.info("old laps expired", extra={"laps": await tidy(db, keep_days)})
        except Refusal as outage:
            log.warning("housekeeping put off", extra={"code": outage.code})
        await anyio.sleep(EVERY_SECONDS)


async def tidy(db: Database, keep_days: int) -> int:
    """Returns how many laps went."""
    before = int(time.time()) - keep_days * DAY_SECONDS
    expired = 0
    while batch := await anyio.to_thread.run_sync(_expire, db, before):
        expired += batch
    await anyio.to_thread.run_sync(_sweep, db)
    return expired


def _expire(db: Database, before: int) -> int:
    with db.write() as tx:
        return runs.expire(tx, before, BATCH_LAPS)


def _sweep(db: Database) -> None:
    with db.write() as tx:
        boards.drop_empty_tallies(tx)
        reports.close_orphans(tx)
