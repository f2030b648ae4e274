"""A player's best laps, each with what is needed to say which medal it has.

A lap that was taken for a copy has no rank, but it is still a best and wins its medal. A browser awards
medals offline, where it cannot tell, and a medal once won is kept.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, Select, Subquery, and_, case, cast, func, select

from game_core.medals.medals import Medals
from server.store.boards import WINS_MEDALS, LapKind, has_key
from server.store.expressions import constant
from server.store.journeys import JOURNEY
from server.store.places import ARRIVAL_BITS, run_number_in
from server.store.schema import Bests, Boards, Players, Runs, Solutions
from server.store.transaction import Transaction


class Viewer(NamedTuple):
    """Whose medals, on which boards, go beside each course in a list."""

    player: str
    mode: str
    rules: int


@dataclass
class BestLap:
    """A player's best on a course, if they have one, and the course's medal times, if they are stored."""

    course: str
    time_ms: int | None
    won: str | None  # the best medal stored with any of their laps there
    bronze: int | None
    silver: int | None
    gold: int | None
    ace: int | None


@dataclass
class CourseFigures(BestLap):
    players: int
    record_ms: int | None


@dataclass
class PlayerRecord(BestLap):
    mode: str
    rules: int
    board: int
    place: int
    run_id: str
    kind: LapKind


_own = Runs.table.alias("own")
# A copy and a ranked lap may each hold a medal that was won before the course's times changed.
_WON = (
    select(_own.c.medal)
    .where(_own.c.player_id == Runs.player_id, _own.c.board == Runs.board, ~_own.c.hidden)
    .order_by(
        case({medal: rank for rank, medal in enumerate(Medals._fields)}, value=_own.c.medal, else_=-1).desc()
    )
    .limit(1)
    .correlate(Runs.table)
    .scalar_subquery()
)
_BEST_LAP = (Runs.time_ms, _WON, Solutions.bronze, Solutions.silver, Solutions.gold, Solutions.ace)
_SOLVES_BOARD = has_key(Solutions, Boards.course, Boards.mode, Boards.rules)
_top = Bests.table.alias("top")
_RECORD_MS = select(func.min(_top.c.place).bitwise_rshift(constant(ARRIVAL_BITS))).where(
    _top.c.board == Boards.number
)


def course_figures(
    courses: Subquery, player_id: str, mode: object, rules: object
) -> Select[*tuple[Any, ...]]:
    """The fields of `CourseFigures` for each `course` in a subquery. `mode` and `rules` may be columns."""
    best_run = (
        select(_own.c.number)
        .join(Players.table, and_(Players.id == _own.c.player_id, ~Players.hidden))
        .where(_own.c.player_id == player_id, _own.c.board == Boards.number, ~_own.c.hidden)
        .order_by(_own.c.time_ms, _own.c.number)
        .limit(1)
        .correlate(Boards.table)
    )
    return (
        select(courses.c.course, *_BEST_LAP, func.coalesce(Boards.players, 0), _RECORD_MS.scalar_subquery())
        .select_from(courses)
        .outerjoin(Boards.table, has_key(Boards, courses.c.course, mode, rules))
        .outerjoin(Runs.table, Runs.number == best_run.scalar_subquery())
        .outerjoin(Solutions.table, _SOLVES_BOARD)
    )


def ranked(tx: Transaction, player_id: str) -> list[PlayerRecord]:
    """The laps that hold the player's places on boards, newest first."""
    held = _records_at(tx, select(Bests.board, Bests.place).where(Bests.player_id == player_id))
    return [record for record in held if record.kind == "people"]


def fastest(tx: Transaction, player_id: str) -> list[PlayerRecord]:
    """The player's fastest lap on each board, with assists and without, ranked or not, newest first."""
    place = cast(Runs.time_ms, BigInteger).bitwise_lshift(constant(ARRIVAL_BITS)).bitwise_or(Runs.number)
    by_board = select(Runs.board, func.min(place).label("place")).group_by(Runs.board)
    return _records_at(tx, by_board.where(Runs.player_id == player_id, ~Runs.hidden))


def _records_at(tx: Transaction, places: Select[int, int]) -> list[PlayerRecord]:
    best = places.subquery()
    query = (
        select(Boards.course, *_BEST_LAP, Boards.mode, Boards.rules, Boards.number, best.c.place, Runs.id)
        .add_columns(Boards.kind)
        .join_from(best, Boards.table, and_(Boards.number == best.c.board, WINS_MEDALS))
        .outerjoin(Runs.table, Runs.number == run_number_in(best.c.place))
        .outerjoin(Solutions.table, _SOLVES_BOARD)
        .where(Boards.mode != JOURNEY)
        .order_by(Runs.number.desc())
    )
    return tx.rows(PlayerRecord, query)
