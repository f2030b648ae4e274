"""Who has joined each event, with the laps that count for them. Lock a player before writing their row."""

import json
from typing import NamedTuple

from sqlalchemy import BigInteger, and_, bindparam, delete, func, insert, literal, select

from server.store.boards import BoardKey, LapKind
from server.store.expressions import upsert
from server.store.schema import EventCourses, EventMembers, Events, Players
from server.store.transaction import Transaction


class CountedLap(NamedTuple):
    number: int
    time_ms: int
    assisted: bool


class Member(NamedTuple):
    removed: bool
    created_at: int
    bests: list[CountedLap | None]  # for each course


class Entrant(NamedTuple):
    player_id: str
    name: str
    times: str  # a JSON list, with a time or null for each course
    assisted: str  # a JSON list of the positions of those that had assists


class Listed(NamedTuple):
    player_id: str
    name: str
    removed: bool


class Entry(NamedTuple):
    """One course of an event that a player is in."""

    event: int
    id: str
    title: str
    opens_at: int
    closes_at: int
    hidden: bool
    position: int
    entrants: LapKind


_IN_EVENT = EventMembers.event == bindparam("of_event")
_IS_MEMBER = and_(_IN_EVENT, EventMembers.player_id == bindparam("player"))
_FIND = select(
    EventMembers.removed,
    EventMembers.created_at,
    EventMembers.laps,
    EventMembers.times,
    EventMembers.assisted,
).where(_IS_MEMBER)
_IS_SHOWN = and_(_IN_EVENT, Players.id == EventMembers.player_id, ~Players.hidden)
_ENTRANTS = (
    select(Players.id, Players.name, EventMembers.times, EventMembers.assisted)
    .where(_IS_SHOWN, ~EventMembers.removed)
    .order_by(EventMembers.player_id)
)
_UNFINISHED = (
    select(func.count())
    .select_from(EventMembers.table.join(Events.table))
    .where(~EventMembers.removed, Events.closes_at > bindparam("now"), ~Events.cancelled, ~Events.hidden)
)
_ENTRIES = (
    select(Events.number, Events.id, Events.title, Events.opens_at, Events.closes_at, Events.hidden)
    .add_columns(EventCourses.position, Events.entrants)
    .select_from(EventMembers.table.join(Events.table).join(EventCourses.table))
    .where(EventMembers.player_id == bindparam("player"), ~EventMembers.removed, ~Events.cancelled)
    .where(Events.opens_at <= bindparam("now"), Events.closes_at > bindparam("since"))
    .where(*(EventCourses.table.c[name] == bindparam(name) for name in BoardKey._fields))
)


def find(tx: Transaction, event: int, player_id: str) -> Member | None:
    return tx.row(_member, _FIND, of_event=event, player=player_id)


def _member(removed: bool, created_at: int, laps: str, times: str, assisted: str) -> Member:
    pairs, marked = enumerate(zip(json.loads(laps), json.loads(times), strict=True)), json.loads(assisted)
    bests = [CountedLap(lap, time_ms, at in marked) if lap else None for at, (lap, time_ms) in pairs]
    return Member(removed, created_at, bests)


def save(tx: Transaction, event: int, player_id: str, member: Member) -> None:
    values = {
        "removed": member.removed,
        "times": json.dumps([best and best.time_ms for best in member.bests], separators=(",", ":")),
        "laps": json.dumps([best and best.number for best in member.bests], separators=(",", ":")),
        "assisted": json.dumps([at for at, best in enumerate(member.bests) if best and best.assisted]),
    }
    new = upsert(EventMembers.table).values(event=event, player_id=player_id, created_at=member.created_at)
    tx.run(new.values(values).on_conflict_do_update(index_elements=["event", "player_id"], set_=values))


def leave(tx: Transaction, event: int, player_id: str) -> None:
    tx.run(delete(EventMembers.table).where(_IS_MEMBER), of_event=event, player=player_id)


def count(tx: Transaction, event: int) -> int:
    return tx.value(select(func.count()).where(_IS_SHOWN, ~EventMembers.removed), of_event=event)


def count_unfinished(tx: Transaction, player_id: str, now: int) -> int:
    """How many events a player is in that have yet to close."""
    return tx.value(_UNFINISHED.where(EventMembers.player_id == player_id), now=now)


def copy_all(tx: Transaction, earlier: int, event: int, courses: int, now: int, busy: int) -> int:
    """Copies an event's locked members, with no laps, and returns how many.

    Those who are in `busy` unfinished events already are left out, unless they are removed.
    """
    old, no_laps = EventMembers.table.alias(), literal(json.dumps([None] * courses, separators=(",", ":")))
    unfinished = _UNFINISHED.where(EventMembers.player_id == old.c.player_id).scalar_subquery()
    rows = (
        select(literal(event), old.c.player_id, old.c.removed, no_laps, no_laps, literal(now, BigInteger))
        .where(old.c.event == earlier, Players.id == old.c.player_id, ~Players.hidden)
        .where(old.c.removed | (unfinished < busy))
    )
    columns = ["event", "player_id", "removed", "times", "laps", "created_at"]
    copy = insert(EventMembers.table).from_select(columns, rows).returning(EventMembers.removed)
    return len(tx.column(copy, now=now))


def ranked_among(tx: Transaction, event: int, player_ids: list[str]) -> set[str]:
    """Those of these players who are members, and neither removed nor hidden."""
    query = select(Players.id).where(_IS_SHOWN, ~EventMembers.removed, EventMembers.player_id.in_(player_ids))
    return set(tx.column(query, of_event=event))


def removed_ids(tx: Transaction, event: int) -> set[str]:
    return set(
        tx.column(select(EventMembers.player_id).where(_IN_EVENT, EventMembers.removed), of_event=event)
    )


def listed(tx: Transaction, event: int) -> list[Listed]:
    """In the order of joining."""
    query = select(Players.id, Players.name, EventMembers.removed).where(_IS_SHOWN)
    return tx.rows(Listed, query.order_by(EventMembers.created_at, Players.id), of_event=event)


def entrants(tx: Transaction, event: int) -> list[Entrant]:
    return tx.rows(Entrant, _ENTRANTS, of_event=event)


def laps_of(tx: Transaction, event: int, player_ids: list[str]) -> dict[str, list[int | None]]:
    """Each of these members' run numbers, by course."""
    query = select(EventMembers.player_id, EventMembers.laps).where(EventMembers.player_id.in_(player_ids))
    return dict(tx.rows(lambda one, laps: (one, json.loads(laps)), query.where(_IN_EVENT), of_event=event))


def entries(tx: Transaction, player_id: str, key: BoardKey, now: int, since: int) -> list[Entry]:
    """Where a board is in the player's events that have opened, and had not closed by `since`.

    Every posted lap asks this. For a player in no event it reads one index, and finds nothing.
    """
    return tx.rows(Entry, _ENTRIES, player=player_id, now=now, since=since, **key._asdict())
