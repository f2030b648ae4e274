"""The laps that are entered in each event, and those that its organiser has struck."""

import json
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Text,
    and_,
    bindparam,
    delete,
    exists,
    literal,
    or_,
    select,
    type_coerce,
    union,
    update,
)

from server.store.boards import OF_KIND, BoardKey, LapKind
from server.store.events import EventRow
from server.store.expressions import among, constant, upsert
from server.store.schema import Boards, EventCourses, EventLaps, EventMembers, Fingerprints, Players, Runs
from server.store.transaction import Transaction
from server.store.weeks import ALL_TIME

MOST_COMPARED = 8  # earlier laps that one lap is compared with in full


class Candidate(NamedTuple):
    number: int
    time_ms: int
    inputs: bytes
    created_at: int
    kind: LapKind


class Barred(NamedTuple):
    time_ms: int
    inputs: bytes
    struck: bool


@dataclass
class Strike:
    run_id: str
    position: int
    player_id: str
    name: str
    time_ms: int
    reason: str


class LapLink(NamedTuple):
    number: int
    id: str
    created_at: int


_OWN = Runs.player_id == bindparam("player")
# One value, since with a join or a list PostgreSQL may read all of a player's laps on every board.
_ON_COURSE = (
    Runs.board == select(Boards.number).where(OF_KIND, Boards.week == constant(ALL_TIME)).scalar_subquery()
)
_OF_RUN = and_(EventLaps.event == bindparam("of_event"), EventLaps.run == Runs.number)
_FASTEST = (
    select(Runs.number, Runs.time_ms, Runs.inputs, Runs.created_at)
    .where(_OWN, _ON_COURSE, ~Runs.copied, ~Runs.hidden)
    .where(exists().where(_OF_RUN, EventLaps.struck.is_(None)))
    .order_by(Runs.time_ms, Runs.number)
    .limit(bindparam("limit"))
)
_ALIKE = union(
    select(Runs.number).where(_OWN, _ON_COURSE, Runs.time_ms == bindparam("time_ms")),
    select(Fingerprints.run).where(among(Fingerprints.fingerprint, "probes")),
)
_IS_STRUCK = select(EventLaps.struck).where(_OF_RUN).scalar_subquery().is_not(None)
_BARRED = (
    select(Runs.time_ms, Runs.inputs, _IS_STRUCK)
    .where(_OWN, Runs.number != bindparam("run"))
    .where(
        or_(
            Runs.created_at < bindparam("opens_at"),
            and_(Runs.number < bindparam("run"), _IS_STRUCK),
        )
    )
    .limit(bindparam("limit"))
)
_OTHER_TIME = Runs.time_ms != bindparam("time_ms")
_BARRED_ALIKE = _BARRED.where(among(Runs.number, "alike")).order_by(_OTHER_TIME, Runs.number)
_BARRED_FASTEST = _BARRED.where(_ON_COURSE).order_by(_OTHER_TIME, ~_IS_STRUCK, Runs.time_ms, Runs.number)
_ADD = upsert(EventLaps.table).on_conflict_do_nothing()


def add(tx: Transaction, event: int, position: int, run: int) -> None:
    tx.run(_ADD, event=event, position=position, run=run)


def _sent_inside(event: EventRow) -> ColumnElement[bool]:
    """A run that arrived inside the window, for the first time or again, on one of the event's courses."""
    same_key = (EventCourses.table.c[name] == Boards.table.c[name] for name in BoardKey._fields)
    inside = (at.between(event.opens_at, event.closes_at - 1) for at in (Runs.created_at, Runs.resent_at))
    return and_(EventCourses.event == event.number, *same_key, Runs.board == Boards.number, or_(*inside))


def add_all_sent(tx: Transaction, event: EventRow, player_id: str) -> None:
    """Enter the laps that a player has sent so far inside the window."""
    sent = select(literal(event.number), EventCourses.position, Runs.number).where(_sent_inside(event))
    tx.run(_ADD.from_select(["event", "position", "run"], sent.where(Runs.player_id == player_id)))


def members_with_unentered(tx: Transaction, event: EventRow) -> set[str]:
    """The members who have sent a lap inside the window that is not entered."""
    query = (
        select(Runs.player_id)
        .where(EventMembers.event == event.number, ~EventMembers.removed)
        .where(Runs.player_id == EventMembers.player_id, _sent_inside(event), ~exists().where(_OF_RUN))
    )
    return set(tx.column(query, of_event=event.number))


def withdraw(tx: Transaction, event: int, player_id: str) -> None:
    """Struck laps stay, so that leaving and joining again clears no strike."""
    theirs = EventLaps.run.in_(select(Runs.number).where(Runs.player_id == player_id))
    tx.run(delete(EventLaps.table).where(EventLaps.event == event, theirs, EventLaps.struck.is_(None)))


def fastest(
    tx: Transaction, event: int, key: BoardKey, kind: LapKind, player_id: str, limit: int
) -> list[Candidate]:
    """A member's entered laps of one kind on one course that are not struck, hidden or copied."""
    values = {"of_event": event, "kind": kind, "player": player_id, "limit": limit, **key._asdict()}
    return tx.rows(partial(Candidate, kind=kind), _FASTEST, **values)


def earlier_or_struck_like(
    tx: Transaction, event: int, opens_at: int, key: BoardKey, player: str, lap: Candidate, probes: list[int]
) -> list[Barred]:
    """The player's laps with that time or a fingerprint in common, from before the window or struck.

    A lap with too little steering for fingerprints gets their fastest instead.
    """
    values = {"player": player, "run": lap.number, "time_ms": lap.time_ms, "kind": lap.kind, **key._asdict()}
    if probes:
        values["alike"] = json.dumps(tx.rows(int, _ALIKE, probes=json.dumps(probes), **values))
    query = _BARRED_ALIKE if probes else _BARRED_FASTEST
    return tx.rows(Barred, query, of_event=event, opens_at=opens_at, limit=MOST_COMPARED, **values)


def is_struck(tx: Transaction, event: int, run: int) -> bool | None:
    """None if the lap is not entered."""
    query = select(EventLaps.struck.is_not(None)).where(EventLaps.event == event, EventLaps.run == run)
    return tx.value_or_none(query)


def set_struck(tx: Transaction, event: int, run: int, reason: str | None) -> None:
    tx.run(
        update(EventLaps.table).where(EventLaps.event == event, EventLaps.run == run).values(struck=reason)
    )


def struck(tx: Transaction, event: int) -> list[Strike]:
    reason = type_coerce(EventLaps.struck, Text)
    query = (
        select(Runs.id, EventLaps.position, Players.id, Players.name, Runs.time_ms, reason)
        .select_from(EventLaps.table.join(Runs.table).join(Players.table))
        .where(EventLaps.event == event, EventLaps.struck.is_not(None), ~Runs.hidden, ~Players.hidden)
    )
    return tx.rows(Strike, query.order_by(EventLaps.run))


def links(tx: Transaction, numbers: list[int]) -> dict[int, LapLink]:
    query = select(Runs.number, Runs.id, Runs.created_at).where(among(Runs.number, "numbers"))
    return {row.number: row for row in tx.rows(LapLink, query, numbers=json.dumps(numbers))}
