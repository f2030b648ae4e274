"""Keeps storage bounded, and finishes what a crash cut short.

After a while, a lap goes if it was never a best and its link was never used, and a guest goes if they
never raced, shared, starred a course, joined or made an event, or made a recovery code. A week's laps and
boards stay until it is over.
"""

import logging
import time

import anyio
import anyio.to_thread

from server.services.events.counting import catch_up
from server.services.limits.quotas import forget_past_days
from server.store import events, places, players, reports, runs, saved_rooms, weeks
from server.store.database import Database
from server.store.days import DAY_SECONDS

EVERY_SECONDS = 3600
BATCH = 200  # laps or guests deleted in one write, so that a new lap never waits long behind it

log = logging.getLogger(__name__)


async def clean_up_hourly(db: Database, keep_days: int) -> None:
    """Runs for as long as the server does. Any number of instances may run it at once."""
    while True:
        try:
            log.info("old laps expired", extra={"laps": await clean_up(db, keep_days)})
        except Exception as error:
            log.warning("cleanup postponed", extra={"reason": repr(error)})
        await anyio.sleep(EVERY_SECONDS)


async def clean_up(db: Database, keep_days: int) -> int:
    """Returns how many laps were deleted."""
    before = int(time.time()) - keep_days * DAY_SECONDS
    week, expired = weeks.this_week(), 0
    await anyio.to_thread.run_sync(_catch_up_events, db)
    await anyio.to_thread.run_sync(_clear_past_weeks, db, week)
    while batch := await anyio.to_thread.run_sync(_expire, db, min(before, weeks.start_of(week))):
        expired += batch
    await anyio.to_thread.run_sync(_delete_leftovers, db, before)
    return expired


def _catch_up_events(db: Database) -> None:
    with db.read() as tx:
        open_ids = events.open_ids(tx, int(time.time()))
    for event_id in open_ids:
        catch_up(db, event_id)


def _clear_past_weeks(db: Database, week: int) -> None:
    with db.read() as tx:
        past = weeks.boards_before(tx, week)
    for board in past:
        with db.write() as tx:
            weeks.clear(tx, board)


def _expire(db: Database, before: int) -> int:
    with db.write() as tx:
        return runs.expire(tx, before, BATCH)


def _delete_leftovers(db: Database, before: int) -> None:
    with db.read() as tx:
        guests = players.idle_guests(tx, before)
    for start in range(0, len(guests), BATCH):
        with db.write() as tx:
            for player_id in guests[start : start + BATCH]:
                players.delete_if_idle(tx, player_id, before)
    with db.write() as tx:
        places.drop_empty_tallies(tx)
        events.drop_cancelled(tx)
        reports.close_orphans(tx)
        saved_rooms.drop_before(tx, int(time.time()) - DAY_SECONDS)
        forget_past_days(tx)
