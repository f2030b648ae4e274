"""Leaderboards: each player's best lap, in the order of their places. `places.py` explains a place.

A course, mode and rules have a board for each `LapKind`, for all time and for each week.
"""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Select, and_, bindparam, case, delete, select, update

from server.store.expressions import constant, upsert
from server.store.places import rank_of, run_number_in, update_tallies
from server.store.schema import Bests, Boards, Players, Runs, Solutions, SolverQueue
from server.store.schema import LapKind as LapKind
from server.store.transaction import Transaction
from server.store.weeks import ALL_TIME


class BoardKey(NamedTuple):
    course: str
    mode: str
    rules: int


class Board(NamedTuple):
    number: int
    players: int


class BoardBest(NamedTuple):
    """A board and its size, then one player's best lap there, if they have one."""

    board: int
    total: int
    place: int | None
    time_ms: int | None
    medal: str | None
    run_id: str | None
    rank: int | None  # only for all time


class EntryRow(NamedTuple):
    name: str
    player_id: str
    time_ms: int
    run_id: str
    created_at: int


def has_key(
    table: type[Boards | Solutions | SolverQueue], course: object, mode: object, rules: object
) -> ColumnElement[bool]:
    """Of a key's boards, this finds the main one: the people's, for all time."""
    same = and_(table.course == course, table.mode == mode, table.rules == rules)
    return and_(same, IS_MAIN) if table is Boards else same


IS_MAIN = and_(Boards.week == constant(ALL_TIME), Boards.kind == "people")
WINS_MEDALS = and_(Boards.week == constant(ALL_TIME), Boards.kind != "programs")
KEY_PARAMETERS: list[object] = [bindparam(name) for name in BoardKey._fields]
ON_KEY = and_(*(Boards.table.c[name] == bindparam(name) for name in BoardKey._fields))
OF_KIND = and_(ON_KEY, Boards.kind == bindparam("kind"))
_IS_BEST = and_(Bests.player_id == bindparam("player"), Bests.board == bindparam("board"))

_FIND = select(Boards.number, Boards.players).where(OF_KIND, Boards.week == bindparam("week"))
_IS_RANKED = and_(Boards.week == constant(ALL_TIME), Bests.place.is_not(None))
_RANK = case((_IS_RANKED, rank_of(Bests.board, Bests.place)))
_BESTS = (
    select(Boards.number, Boards.players, Bests.place, Runs.time_ms, Runs.medal, Runs.id, _RANK)
    .select_from(Boards.table)
    .outerjoin(Bests.table, and_(Bests.board == Boards.number, Bests.player_id == bindparam("player")))
    .outerjoin(Runs.table, Runs.number == run_number_in(Bests.place))
    .where(OF_KIND, Boards.week.in_([constant(ALL_TIME), bindparam("week")]))
    .order_by(Boards.week)
)
_PLACE_HELD = select(Bests.place).where(_IS_BEST)
_weekly = Boards.table.alias("weekly")
_OF_WEEK = select(_weekly.c.number).where(
    Boards.number == bindparam("board"),
    _weekly.c.week == bindparam("week"),
    *(_weekly.c[name] == Boards.table.c[name] for name in (*BoardKey._fields, "kind")),
)


def find(tx: Transaction, key: BoardKey, kind: LapKind = "people", week: int = ALL_TIME) -> Board | None:
    return tx.row(Board, _FIND, kind=kind, week=week, **key._asdict())


def of_week(tx: Transaction, board: int, week: int) -> int | None:
    """The number of a week's board, from that of the all-time one."""
    return tx.value_or_none(_OF_WEEK, board=board, week=week)


def bests_of(tx: Transaction, key: BoardKey, kind: LapKind, week: int, player_id: str) -> list[BoardBest]:
    """For all time, and then for the week. The boards are made if they are new."""
    named = {"kind": kind, **key._asdict()}
    while len(rows := tx.rows(BoardBest, _BESTS, player=player_id, week=week, **named)) < 2:
        both = [{"players": 0, "week": each, **named} for each in (week, ALL_TIME)]
        tx.run(upsert(Boards.table).values(both).on_conflict_do_nothing())
    return rows


def place_held(tx: Transaction, board: int, player_id: str) -> int | None:
    return tx.value_or_none(_PLACE_HELD, board=board, player=player_id)


_RESIZE = (
    update(Boards.table)
    .where(Boards.number == bindparam("board"))
    .values(players=Boards.players + bindparam("joined"))
    .returning(Boards.players)
)
_NEW_BEST = upsert(Bests.table)
_SET_BEST = _NEW_BEST.on_conflict_do_update(
    index_elements=Bests.table.primary_key, set_={Bests.place: _NEW_BEST.excluded.place}
)


def move(tx: Transaction, board: int, player_id: str, old: int | None, new: int | None) -> int:
    """Move a player from one place to another, where None is off the board. Returns the board's size.

    Move them on the week's board before the all-time one, which is the order in which the two are locked.
    """
    # This comes first because it also locks the board.
    size = tx.value(_RESIZE, board=board, joined=(new is not None) - (old is not None))
    if new is None:
        tx.run(delete(Bests.table).where(_IS_BEST), board=board, player=player_id)
    else:
        tx.insert_many(_SET_BEST, [{"player_id": player_id, "board": board, "place": new}])
    update_tallies(tx, board, old, new)
    return size


def _entries_at(places: Select[int]) -> Select[str, str, int, str, int]:
    page = places.subquery()
    return (
        select(Players.name, Players.id, Runs.time_ms, Runs.id, Runs.created_at)
        .join_from(page, Runs.table, Runs.number == run_number_in(page.c.place))
        .join(Players.table, Players.id == Runs.player_id)
        .order_by(page.c.place)
    )


_PLACES = select(Bests.place).where(Bests.board == bindparam("board"))
_PAGE = _entries_at(_PLACES.order_by(Bests.place).limit(bindparam("limit")).offset(bindparam("offset")))
_AT_AND_ABOVE = _entries_at(
    _PLACES.where(Bests.place <= bindparam("place")).order_by(Bests.place.desc()).limit(2)
)


def page(tx: Transaction, board: int, limit: int, offset: int) -> list[EntryRow]:
    return tx.rows(EntryRow, _PAGE, board=board, limit=limit, offset=offset)


def at_and_above(tx: Transaction, board: int, place: int) -> list[EntryRow]:
    """The entry at a place, after the one just ahead of it if there is one."""
    return tx.rows(EntryRow, _AT_AND_ABOVE, board=board, place=place)
