"""The daily courses so far. Each is stored, so a later generator cannot change a past day."""

import hmac
import secrets
from dataclasses import dataclass

from sqlalchemy import BigInteger, cast, exists, func, select

from server.store.boards import WINS_MEDALS
from server.store.expressions import upsert
from server.store.records import CourseFigures, Viewer, course_figures
from server.store.schema import Boards, Days, Runs, Secrets
from server.store.transaction import Transaction

DAY_SECONDS = 86_400


@dataclass
class DayRow(CourseFigures):
    day: int


def seed(tx: Transaction, name: str, day: int) -> bytes:
    """A day's, from the secret of that name, which is made if there is none yet."""
    tx.run(upsert(Secrets.table).values(name=name, secret=secrets.token_bytes()).on_conflict_do_nothing())
    secret = tx.value(select(Secrets.secret).where(Secrets.name == name))
    return hmac.digest(secret, str(day).encode(), "sha256")


def course_on(tx: Transaction, day: int) -> str | None:
    return tx.value_or_none(select(Days.course).where(Days.day == day))


def day_of(tx: Transaction, course: str) -> int | None:
    """The last day on which it was the daily course."""
    return tx.value(select(func.max(Days.day)).where(Days.course == course))


def add(tx: Transaction, day: int, course: str) -> None:
    tx.run(upsert(Days.table).values(day=day, course=course).on_conflict_do_nothing())


def count(tx: Transaction) -> int:
    return tx.value(select(func.count()).select_from(Days.table))


def page(tx: Transaction, viewer: Viewer, limit: int, offset: int) -> list[DayRow]:
    days = select(Days.day, Days.course).order_by(Days.day.desc()).limit(limit).offset(offset).subquery()
    return tx.rows(DayRow, course_figures(days, *viewer).add_columns(days.c.day).order_by(days.c.day.desc()))


def raced_by(tx: Transaction, player_id: str, grace_seconds: int) -> set[int]:
    """The days whose course the player finished that day, in any mode. A first lap never expires."""
    # Nested, to hold SQLite to this order. Given a join, it reads all the player's laps for each day.
    lap_in_time = exists().where(
        Runs.player_id == player_id,
        Runs.board == Boards.number,
        ~Runs.copied,
        Runs.created_at - grace_seconds < (cast(Days.day, BigInteger) + 1) * DAY_SECONDS,
    )
    raced = exists().where(
        Boards.course == Days.course, WINS_MEDALS, lap_in_time.correlate_except(Runs.table)
    )
    return set(tx.column(select(Days.day).where(raced)))
