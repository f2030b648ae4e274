"""The laps that a match's results are waiting for. Whoever posts one, and however late, it is then linked."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import and_, bindparam, delete, select, tuple_, update

from server.store.expressions import upsert
from server.store.schema import AwaitedLaps, Boards, MatchLaps, Runs
from server.store.transaction import Transaction


class AwaitedLap(NamedTuple):
    match_id: str
    round: int
    member: int
    player_id: str
    course: str
    mode: str
    rules: int
    digest: bytes


class _Link(NamedTuple):
    match_id: str
    round: int
    member: int
    run: int


_SAME_INPUTS = and_(Runs.player_id == AwaitedLaps.player_id, Runs.digest == AwaitedLaps.digest)
_ARRIVED = (
    select(AwaitedLaps.match_id, AwaitedLaps.round, AwaitedLaps.member, Runs.number)
    .select_from(AwaitedLaps.table.join(Runs.table, _SAME_INPUTS).join(Boards.table))
    .where(AwaitedLaps.player_id.in_(bindparam("players", expanding=True)))
    .where(Boards.course == AwaitedLaps.course, Boards.mode == AwaitedLaps.mode)
    .where(Boards.rules == AwaitedLaps.rules)
)


def add(tx: Transaction, laps: list[AwaitedLap]) -> None:
    if laps:
        tx.run(upsert(AwaitedLaps.table).values([lap._asdict() for lap in laps]).on_conflict_do_nothing())


def link_arrived(tx: Transaction, player_ids: Collection[str]) -> None:
    """Lock the players first. A match's lap never expires."""
    if links := tx.rows(_Link, _ARRIVED, players=list(player_ids)):
        tx.run(upsert(MatchLaps.table).values([link._asdict() for link in links]).on_conflict_do_nothing())
        tx.run(update(Runs.table).where(Runs.number.in_([link.run for link in links])).values(kept=True))
        slot = tuple_(AwaitedLaps.match_id, AwaitedLaps.round, AwaitedLaps.member)
        tx.run(delete(AwaitedLaps.table).where(slot.in_([link[:3] for link in links])))
