"""A new course each UTC day, and the streak of days that a player has raced it.

The course is seeded by a secret that the database makes for itself, so the source does not tell tomorrow's.
"""

import datetime
import time

from pydantic import BaseModel, Field

from server.services.courses.medals import medal_held
from server.solver.generator import daily_course
from server.store import days
from server.store.database import Database
from server.store.days import DAY_SECONDS
from server.store.records import Viewer
from server.store.transaction import Transaction

GRACE_SECONDS = 900  # a lap that began before midnight still counts for its day
DAY_ZERO = datetime.date(1970, 1, 1)


class Daily(BaseModel):
    date: datetime.date
    course: str


class Today(Daily):
    seconds_left: float = Field(description="Until the next course, by the server's clock")
    grace_seconds: int = Field(description="After its day, a lap adds to a streak for this long")


class Day(Daily):
    players: int
    record_ms: int | None
    time_ms: int | None = Field(description="The best of the player who was asked about")
    medal: str | None


class Days(BaseModel):
    streak: int
    total: int
    days: list[Day]


def current_day() -> int:
    return int(time.time()) // DAY_SECONDS


def today(db: Database) -> Today:
    day = current_day()
    with db.read() as tx:
        course = days.course_on(tx, day)
    while course is None:
        with db.write() as tx:
            days.add(tx, day, daily_course(days.seed(tx, "daily", day)))
            course = days.course_on(tx, day)
    seconds_left = max(0, round((day + 1) * DAY_SECONDS - time.time(), 3))
    return Today(date=date_of(day), course=course, seconds_left=seconds_left, grace_seconds=GRACE_SECONDS)


def past_days(db: Database, viewer: Viewer, limit: int, offset: int) -> Days:
    """Today first. A day on which nobody asked for the course never had one."""
    today(db)
    with db.read() as tx:
        listed = [
            Day(**vars(row), date=date_of(row.day), medal=medal_held(row, viewer.mode, viewer.rules))
            for row in days.page(tx, viewer, limit, offset)
        ]
        return Days(streak=streak(tx, viewer.player), total=days.count(tx), days=listed)


def streak(tx: Transaction, player_id: str) -> int:
    """Days in a row up to today, or up to yesterday while today's is still to be raced."""
    raced = days.raced_by(tx, player_id, GRACE_SECONDS) if player_id else set()
    last = current_day() if current_day() in raced else current_day() - 1
    length = 0
    while last - length in raced:
        length += 1
    return length


def date_of(day: int) -> datetime.date:
    return DAY_ZERO + datetime.timedelta(days=day)
