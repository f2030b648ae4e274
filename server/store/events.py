"""Events and their courses."""

import time
from typing import NamedTuple

from sqlalchemy import bindparam, delete, exists, insert, select, union, update

from server.store.boards import BoardKey, LapKind
from server.store.schema import EventCourses, EventLaps, EventMembers, Events
from server.store.transaction import Transaction


class EventRow(NamedTuple):
    id: str
    organiser_id: str | None
    title: str
    opens_at: int
    closes_at: int
    members_only: bool
    invite: str
    created_at: int
    watch_key: str | None
    opens_local: str | None
    closes_local: str | None
    entrants: LapKind
    hidden: bool = False
    number: int = 0  # until it is stored


EVENTS = (
    select(Events.id, Events.organiser_id, Events.title, Events.opens_at, Events.closes_at)
    .add_columns(Events.members_only, Events.invite, Events.created_at)
    .add_columns(Events.watch_key, Events.opens_local, Events.closes_local, Events.entrants)
    .add_columns(Events.hidden, Events.number)
    .where(~Events.cancelled)
)
_FIND = EVENTS.where(Events.id == bindparam("id"))
_COURSES = (
    select(EventCourses.course, EventCourses.mode, EventCourses.rules)
    .where(EventCourses.event == bindparam("event"))
    .order_by(EventCourses.position)
)


def add(tx: Transaction, event: EventRow, courses: list[BoardKey]) -> EventRow:
    values = {name: value for name, value in event._asdict().items() if name != "number"}
    number = tx.value(insert(Events.table).values(cancelled=False, **values).returning(Events.number))
    rows = [{"event": number, "position": at, **key._asdict()} for at, key in enumerate(courses)]
    tx.run(insert(EventCourses.table).values(rows))
    return event._replace(number=number)


def find(tx: Transaction, event_id: str) -> EventRow | None:
    return tx.row(EventRow, _FIND, id=event_id)


def courses_of(tx: Transaction, event: int) -> list[BoardKey]:
    return tx.rows(BoardKey, _COURSES, event=event)


def open_ids(tx: Transaction, now: int) -> list[str]:
    return tx.column(select(Events.id).where(Events.opens_at <= now, Events.closes_at > now))


def unopened_courses(tx: Transaction, organiser_id: str, now: int) -> list[str]:
    query = select(EventCourses.course).join(Events.table).where(Events.organiser_id == organiser_id)
    return tx.column(query.where(Events.opens_at > now, ~Events.cancelled))


def of_player(tx: Transaction, player_id: str) -> list[EventRow]:
    """Those that they organise or have joined, the last to close first."""
    numbers = union(
        select(Events.number).where(Events.organiser_id == player_id),
        select(EventMembers.event).where(EventMembers.player_id == player_id),
    )
    query = EVENTS.where(Events.number.in_(numbers)).order_by(Events.closes_at.desc(), Events.number.desc())
    return tx.rows(EventRow, query)


def change(tx: Transaction, event: int, **columns: str | int) -> None:
    tx.run(update(Events.table).where(Events.number == event).values(columns))


def drop_cancelled(tx: Transaction) -> None:
    """Their rows stay until this clean-up, so that a lap which was being entered just then did not fail."""
    tx.run(delete(Events.table).where(Events.cancelled))


def hand_over(tx: Transaction, organiser_id: str, successor_id: str) -> None:
    tx.run(update(Events.table).where(Events.organiser_id == organiser_id).values(organiser_id=successor_id))


def lose_organiser(tx: Transaction, organiser_id: str) -> None:
    """An event stays for its other members, and goes if there are none.

    What the organiser wrote goes either way. The date of the opening takes the title's place.
    """
    organised = select(Events.number, Events.opens_at).where(Events.organiser_id == organiser_id)
    for event, opens_at in tx.rows(lambda *row: row, organised):
        change(tx, event, title=time.strftime("%Y-%m-%d", time.gmtime(opens_at)))
        struck = update(EventLaps.table).where(EventLaps.event == event, EventLaps.struck.is_not(None))
        tx.run(struck.values(struck=""))
    has_others = exists().where(
        EventMembers.event == Events.number, EventMembers.player_id != organiser_id, ~EventMembers.removed
    )
    theirs = update(Events.table).where(Events.organiser_id == organiser_id)
    erased = theirs.values(organiser_id=None, opens_local=None, closes_local=None)
    tx.run(erased.values(cancelled=Events.cancelled | ~has_others))
