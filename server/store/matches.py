"""The results of live matches, the laps behind them, and the room of each event's final."""

from typing import NamedTuple

from sqlalchemy import delete, exists, insert, select

from server.store.expressions import upsert
from server.store.schema import Events, Finals, Matches, MatchLaps, MatchPlayers, Players, Runs
from server.store.transaction import Transaction


class MatchRow(NamedTuple):
    id: str
    event_id: str | None
    format: str
    raced: int
    decided: bool
    courses: str
    created_at: int


class EntrantRow(NamedTuple):
    member: int
    player_id: str
    place: int
    points: int
    out_in: int | None
    laps: str


class NamedEntrant(NamedTuple):
    entrant: EntrantRow
    name: str
    hidden: bool


class LapRow(NamedTuple):
    member: int
    round: int
    run_id: str


_MATCHES = select(Matches.id, Matches.event_id, Matches.format, Matches.raced, Matches.decided).add_columns(
    Matches.courses, Matches.created_at
)


def save(tx: Transaction, match: MatchRow, entrants: list[EntrantRow], revision: int) -> bool:
    """False, with nothing changed, if these results or later ones are stored already."""
    later = {"raced": match.raced, "decided": match.decided, "courses": match.courses, "revision": revision}
    is_public = exists().where(Events.id == match.event_id, Events.watch_key.is_(None))
    statement = upsert(Matches.table).values(
        private=~is_public if match.event_id else False, revision=revision, **match._asdict()
    )
    statement = statement.on_conflict_do_update(
        index_elements=["id"], set_=later, where=Matches.revision < revision
    )
    if not tx.column(statement.returning(Matches.id)):
        return False
    tx.run(delete(MatchPlayers.table).where(MatchPlayers.match_id == match.id))
    tx.run(insert(MatchPlayers.table).values([{"match_id": match.id, **row._asdict()} for row in entrants]))
    return True


def find(tx: Transaction, match_id: str) -> MatchRow | None:
    return tx.row(MatchRow, _MATCHES.where(Matches.id == match_id))


def is_private(tx: Transaction, match_id: str) -> bool:
    return tx.value(select(Matches.private).where(Matches.id == match_id))


def latest_final(tx: Transaction, event_id: str, decided: bool = False) -> MatchRow | None:
    """The event's match that began last, or the last of those that were decided."""
    query = _MATCHES.where(Matches.event_id == event_id).order_by(Matches.created_at.desc(), Matches.id)
    return tx.row(MatchRow, (query.where(Matches.decided) if decided else query).limit(1))


def of_player(tx: Transaction, player_id: str) -> list[MatchRow]:
    raced = select(MatchPlayers.match_id).where(MatchPlayers.player_id == player_id)
    return tx.rows(MatchRow, _MATCHES.where(Matches.id.in_(raced)).order_by(Matches.created_at, Matches.id))


def entrants(tx: Transaction, match_id: str) -> list[NamedEntrant]:
    """By place."""
    query = (
        select(Players.name, Players.hidden, MatchPlayers.member, MatchPlayers.player_id, MatchPlayers.place)
        .add_columns(MatchPlayers.points, MatchPlayers.out_in, MatchPlayers.laps)
        .select_from(MatchPlayers.table.join(Players.table))
        .where(MatchPlayers.match_id == match_id)
        .order_by(MatchPlayers.place, MatchPlayers.member)
    )
    return tx.rows(lambda name, hidden, *row: NamedEntrant(EntrantRow(*row), name, hidden), query)


def shown_laps(tx: Transaction, match_id: str) -> list[LapRow]:
    laps = select(MatchLaps.member, MatchLaps.round, Runs.id).select_from(MatchLaps.table.join(Runs.table))
    return tx.rows(LapRow, laps.where(MatchLaps.match_id == match_id, ~Runs.hidden))


def set_final_room(tx: Transaction, event: int, room: str) -> None:
    final = upsert(Finals.table).values(event=event, room=room)
    tx.run(final.on_conflict_do_update(index_elements=["event"], set_={"room": room}))


def final_room(tx: Transaction, event: int) -> str | None:
    return tx.value_or_none(select(Finals.room).where(Finals.event == event))
