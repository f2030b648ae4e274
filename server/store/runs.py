"""Stored laps."""

import json
from typing import NamedTuple

from sqlalchemy import and_, bindparam, delete, exists, insert, or_, select, update

from server.store.boards import ON_KEY, BoardKey, LapKind
from server.store.expressions import among, constant
from server.store.schema import Boards, EventLaps, Events, JourneyRuns, Players, Runs
from server.store.schema import ProgramReason as ProgramReason
from server.store.transaction import Transaction
from server.store.weeks import ALL_TIME


class NewRun(NamedTuple):
    id: str
    player_id: str
    board: int
    time_ms: int
    medal: str | None
    digest: bytes
    inputs: bytes
    copied: bool
    program: str | None


class RunRow(NamedTuple):
    number: int
    id: str
    board: int
    time_ms: int
    inputs: bytes
    copied: bool
    hidden: bool
    kept: bool
    created_at: int
    course: str
    mode: str
    rules: int
    player_id: str
    name: str
    player_hidden: bool
    kind: LapKind


class SameRun(NamedTuple):
    id: str
    copied: bool
    hidden: bool
    program: ProgramReason | None
    kind: LapKind
    created_at: int


class TimedRun(NamedTuple):
    number: int
    time_ms: int


_RUNS = (
    select(Runs.number, Runs.id, Runs.board, Runs.time_ms, Runs.inputs, Runs.copied, Runs.hidden, Runs.kept)
    .add_columns(Runs.created_at, Boards.course, Boards.mode, Boards.rules)
    .add_columns(Players.id, Players.name, Players.hidden, Boards.kind)
    .select_from(Runs.table.join(Boards.table).join(Players.table))
)
_FIND = _RUNS.where(Runs.id == bindparam("id"))
_NUMBERED = _RUNS.where(among(Runs.number, "numbers"))
_OWN_ON_BOARD = and_(Runs.player_id == bindparam("player"), Runs.board == bindparam("board"))
KIND = select(Boards.kind).where(Boards.number == Runs.board).scalar_subquery()
_FIND_SAME = (
    select(Runs.id, Runs.copied, Runs.hidden, Runs.program, KIND, Runs.created_at)
    .where(Runs.player_id == bindparam("player"), Runs.digest == bindparam("digest"))
    .where(Runs.board.in_(select(Boards.number).where(ON_KEY, Boards.week == constant(ALL_TIME))))
    .order_by(Runs.program.is_distinct_from("moderator"), bindparam("kind") != KIND, Runs.number.desc())
)
_ADD = insert(Runs.table).returning(Runs.number)


def add(tx: Transaction, run: NewRun, kept: bool, now: int) -> int:
    """Returns the run's number."""
    return tx.value(_ADD, hidden=False, kept=kept, created_at=now, **run._asdict())


def find(tx: Transaction, run_id: str) -> RunRow | None:
    return tx.row(RunRow, _FIND, id=run_id)


def find_same(tx: Transaction, player_id: str, key: BoardKey, digest: bytes, kind: LapKind) -> SameRun | None:
    """One that a moderator has moved, or else the latest of that kind, or else the latest of any."""
    return tx.row(SameRun, _FIND_SAME, player=player_id, digest=digest, kind=kind, **key._asdict())


def numbers_of(tx: Transaction, player_id: str) -> list[int]:
    """In order of arrival."""
    return sorted(tx.column(select(Runs.number).where(Runs.player_id == player_id)))


def numbered(tx: Transaction, numbers: list[int]) -> list[RunRow]:
    """In order of arrival."""
    return sorted(tx.rows(RunRow, _NUMBERED, numbers=json.dumps(numbers)))


def boards_of(tx: Transaction, player_id: str) -> list[int]:
    """In the order in which boards are locked."""
    raced = Boards.number.in_(select(Runs.board).where(Runs.player_id == player_id))
    query = select(Boards.course, Boards.mode, Boards.rules, Boards.kind, Boards.number).where(raced)
    return [number for *_, number in sorted(tx.rows(lambda *row: row, query))]


_FASTEST = (
    select(Runs.number, Runs.time_ms)
    .where(_OWN_ON_BOARD, ~Runs.copied, ~Runs.hidden)
    .order_by(Runs.time_ms, Runs.number)
    .limit(1)
)
_FASTEST_RANKED = _FASTEST.join(Players.table).where(~Players.hidden, Runs.created_at >= bindparam("since"))


def fastest_ranked(tx: Transaction, board: int, player_id: str, since: int = 0) -> TimedRun | None:
    return tx.row(TimedRun, _FASTEST_RANKED, board=board, player=player_id, since=since)


def fastest_time(tx: Transaction, board: int, player_id: str) -> int | None:
    """What a hidden player's best would be if they were on the board."""
    fastest = tx.row(TimedRun, _FASTEST, board=board, player=player_id)
    return fastest.time_ms if fastest else None


def keep(tx: Transaction, number: int) -> None:
    tx.run(update(Runs.table).where(Runs.number == number).values(kept=True))


def set_resent(tx: Transaction, run_id: str, now: int) -> None:
    tx.run(update(Runs.table).where(Runs.id == run_id).values(resent_at=now))


def set_hidden(tx: Transaction, number: int, hidden: bool) -> None:
    tx.run(update(Runs.table).where(Runs.number == number).values(hidden=hidden))


def clear_copied(tx: Transaction, number: int) -> None:
    tx.run(update(Runs.table).where(Runs.number == number).values(copied=False))


def set_board(tx: Transaction, number: int, board: int, program: ProgramReason | None) -> None:
    tx.run(update(Runs.table).where(Runs.number == number).values(board=board, program=program))


def expire(tx: Transaction, before: int, limit: int) -> int:
    """Delete up to `limit` old laps that nothing keeps. Returns how many were deleted.

    A lap in an event is as old as the event's close, since it may yet replace a struck one. A copy stays
    while it is its player's fastest lap, since it holds their medal.
    A Journey's lap stays as long as its run.
    """
    in_event = exists().where(
        EventLaps.run == Runs.number, Events.number == EventLaps.event, Events.closes_at >= before
    )
    own = Runs.table.alias("own")
    beaten = exists().where(
        own.c.player_id == Runs.player_id,
        own.c.board == Runs.board,
        own.c.time_ms < Runs.time_ms,
        ~own.c.hidden,
    )
    spare = and_(
        ~Runs.kept, ~in_event, ~exists().where(JourneyRuns.lap == Runs.number), or_(~Runs.copied, beaten)
    )
    old = select(Runs.number).where(spare, Runs.created_at < before).limit(limit)
    return tx.run(delete(Runs.table).where(Runs.number.in_(old.with_for_update(skip_locked=True))))
