"""Shared courses. Each is one player's title and details for a road; the boards go by the road alone.

A title that its author takes down keeps its row, hidden and with no words or details. That holds their
place as the road's first author, and gives them the same id if they publish it again.
"""

from typing import NamedTuple

from sqlalchemy import and_, or_, select, update

from server.store.expressions import upsert
from server.store.schema import Boards, Players, Runs, Titles
from server.store.transaction import Transaction


class TitleRow(NamedTuple):
    id: str
    player_id: str
    course: str
    created_at: int
    hidden: bool = False
    title: str = ""
    description: str = ""
    mode: str | None = None
    scenery: str | None = None
    run_id: str = ""
    source_course: str = ""
    source_id: str = ""


class ShownTitle(NamedTuple):
    """A title that anyone may see, with its author's lap if that is shown, and its road's first title."""

    id: str
    course: str
    title: str
    description: str
    mode: str | None
    scenery: str | None
    length: int
    difficulty: int
    source_course: str
    source_id: str
    player_id: str
    author: str
    run_id: str | None
    run_ms: int | None
    run_rules: int | None
    first_id: str
    first_title: str  # empty if it was taken down
    first_player_id: str
    first_author: str


IS_TAKEN_DOWN = Titles.title == ""
IS_SHOWN = and_(
    ~Titles.hidden, Titles.player_id.not_in(select(Players.id).where(Players.hidden).correlate(None))
)
_ROWS = select(*(Titles.table.c[name] for name in TitleRow._fields)).order_by(Titles.number)
_TITLES = _ROWS.where(~IS_TAKEN_DOWN)

_credited = (
    select(Titles.number, Titles.course, Titles.id, Titles.title, Titles.player_id, Players.name)
    .join_from(Titles.table, Players.table)
    .where(or_(~Titles.hidden, IS_TAKEN_DOWN), ~Players.hidden)
    .subquery()
)
# The road's first title, with a subquery for each column. Given a join, PostgreSQL reads every title.
_FIRST = [
    select(_credited.c[name])
    .where(_credited.c.course == Titles.course)
    .order_by(_credited.c.number)
    .limit(1)
    .correlate(Titles.table)
    .scalar_subquery()
    for name in ("id", "title", "player_id", "name")
]
_SHOWN_TITLES = (
    select(Titles.id, Titles.course, Titles.title, Titles.description, Titles.mode, Titles.scenery)
    .add_columns(Titles.length, Titles.difficulty, Titles.source_course, Titles.source_id)
    .add_columns(Players.id, Players.name, Runs.id, Runs.time_ms, Boards.rules)
    .add_columns(*_FIRST)
    .select_from(Titles.table.join(Players.table))
    .outerjoin(Runs.table, and_(Runs.id == Titles.run_id, ~Runs.hidden))
    .outerjoin(Boards.table, Boards.number == Runs.board)
    .where(IS_SHOWN)
)


def find(tx: Transaction, title_id: str) -> TitleRow | None:
    return tx.row(TitleRow, _TITLES.where(Titles.id == title_id))


def own(tx: Transaction, player_id: str, course: str) -> TitleRow | None:
    return tx.row(TitleRow, _TITLES.where(Titles.player_id == player_id, Titles.course == course))


def taken_down(tx: Transaction, player_id: str, course: str) -> TitleRow | None:
    query = _ROWS.where(Titles.player_id == player_id, Titles.course == course, IS_TAKEN_DOWN)
    return tx.row(TitleRow, query)


def hidden_of(tx: Transaction, player_id: str, limit: int) -> list[TitleRow]:
    """Those that a moderator has hidden, alone or with their player."""
    return tx.rows(TitleRow, _TITLES.where(Titles.player_id == player_id, ~IS_SHOWN).limit(limit))


def of_player(tx: Transaction, player_id: str) -> list[TitleRow]:
    return tx.rows(TitleRow, _TITLES.where(Titles.player_id == player_id))


def ids_for(tx: Transaction, course: str) -> list[str]:
    return tx.column(select(Titles.id).where(Titles.course == course, ~IS_TAKEN_DOWN))


def first_shown(tx: Transaction, course: str, title_id: str | None = None) -> ShownTitle | None:
    """A title goes only with its own road, so editing a link cannot put it on another course."""
    query = _SHOWN_TITLES.where(Titles.course == course)
    if title_id is not None:
        query = query.where(Titles.id == title_id)
    return tx.row(ShownTitle, query.order_by(Titles.number).limit(1))


def shown(tx: Transaction, title_ids: list[str]) -> dict[str, ShownTitle]:
    """By id. Those that are hidden or gone are left out."""
    return {row.id: row for row in tx.rows(ShownTitle, _SHOWN_TITLES.where(Titles.id.in_(title_ids)))}


def save(tx: Transaction, row: TitleRow, folded: str, length: int, difficulty: int) -> None:
    """Never undoes a moderator, who may have hidden the title since `row` was read."""
    values = {**row._asdict(), "folded": folded, "length": length, "difficulty": difficulty}
    changes = {name: value for name, value in values.items() if name != "id"}
    changes["hidden"] = and_(Titles.hidden, ~IS_TAKEN_DOWN)
    tx.run(
        upsert(Titles.table).values(values).on_conflict_do_update(index_elements=[Titles.id], set_=changes)
    )


def take_down_unless_hidden(tx: Transaction, player_id: str, course: str) -> None:
    """A player has two titles for a course if a guest who had one too was merged into them."""
    own = update(Titles.table).where(Titles.player_id == player_id, Titles.course == course, ~Titles.hidden)
    tx.run(own.values({**TitleRow._field_defaults, "folded": "", "hidden": True}))


def set_hidden(tx: Transaction, title_id: str, hidden: bool) -> None:
    tx.run(update(Titles.table).where(Titles.id == title_id, ~IS_TAKEN_DOWN).values(hidden=hidden))
