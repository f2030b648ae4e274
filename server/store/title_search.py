"""Chooses and orders the shared courses of a list, and gives each its board's figures."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Select, and_, case, exists, func, literal, or_, select

from game_core.sim.modes import MODES, newest_rules
from server.store.boards import has_key
from server.store.records import CourseFigures, Viewer, course_figures
from server.store.schema import Boards, Favourites, Players, Titles
from server.store.titles import IS_SHOWN
from server.store.transaction import Transaction

Sort = Literal["new", "popular", "length"]


class Search(NamedTuple):
    """A part that is left empty lets every course through."""

    words: tuple[str, ...] = ()  # folded, each to be found within a title
    digits: str = ""  # to be found within a course, as another way to match `words`
    course: str = ""  # the whole of one
    author: str = ""  # a player's id
    name: tuple[str, ...] = ()  # folded words, each to be found within the author's name
    difficulties: tuple[int, ...] = ()
    letters: tuple[str, ...] = ()  # the course has a letter from each of these
    plain: bool = False  # the course has no pieces
    favourite_of: str = ""  # a player's id


class View(NamedTuple):
    viewer: Viewer
    own_mode: bool  # whether a course that was published in a mode has that mode's figures


@dataclass
class TitleFigures(CourseFigures):
    id: str
    mode: str
    rules: int


def count(tx: Transaction, search: Search) -> int:
    return tx.value(select(func.count(Titles.course.distinct())).where(*_conditions(search)))


def page(
    tx: Transaction, search: Search, sort: Sort, view: View, limit: int, offset: int
) -> list[TitleFigures]:
    """A course comes once, under the first of its titles that match, so titling it again gains nothing."""
    matching, sort_key = and_(*_conditions(search)), _sort_key(sort, view).label("sort_key")
    other = select(Titles.number, Titles.course).where(matching).subquery()
    has_earlier = exists().where(other.c.course == Titles.course, other.c.number < Titles.number)
    chosen = select(Titles.number, sort_key).where(matching, ~has_earlier)
    return _figures(
        tx, chosen.order_by(sort_key.desc(), Titles.number.desc()).limit(limit).offset(offset), view
    )


def one(tx: Transaction, title_id: str, view: View) -> list[TitleFigures]:
    """A page of that title alone, which is empty if it is hidden or gone."""
    chosen = select(Titles.number, Titles.number.label("sort_key"))
    return _figures(tx, chosen.where(IS_SHOWN, Titles.id == title_id), view)


def _conditions(search: Search) -> Iterator[ColumnElement[bool]]:
    yield IS_SHOWN
    if search.words:
        in_title = _has_all(Titles.folded, search.words)
        yield in_title | Titles.course.contains(search.digits) if search.digits else in_title
    if search.course:
        yield Titles.course == search.course
    if search.author:
        yield Titles.player_id == search.author
    if search.name:
        yield exists().where(Players.id == Titles.player_id, _has_all(Players.folded, search.name))
    if search.difficulties:
        yield Titles.difficulty.in_(search.difficulties)
    for letters in search.letters:
        yield or_(*(Titles.course.contains(letter) for letter in letters))
    if search.plain:
        yield func.length(Titles.course) == Titles.length
    if search.favourite_of:
        yield Titles.course.in_(select(Favourites.course).where(Favourites.player_id == search.favourite_of))


def _has_all(folded: ColumnElement[str], words: tuple[str, ...]) -> ColumnElement[bool]:
    """In any order, and also within a longer word, since Japanese has no spaces between its words."""
    return and_(*(folded.contains(word, autoescape=True) for word in words))


def _mode_and_rules(view: View) -> tuple[ColumnElement[str], ColumnElement[int]]:
    mode, rules = literal(view.viewer.mode), literal(view.viewer.rules)
    if not view.own_mode:
        return mode, rules
    newest = {name: newest_rules(name) for name in MODES}
    return func.coalesce(Titles.mode, mode), case(newest, value=Titles.mode, else_=rules)


def _sort_key(sort: Sort, view: View) -> ColumnElement[int]:
    """The greatest comes first."""
    if sort == "popular":
        players = select(Boards.players).where(has_key(Boards, Titles.course, *_mode_and_rules(view)))
        return func.coalesce(players.scalar_subquery(), 0)
    return Titles.number if sort == "new" else -Titles.length


def _figures(tx: Transaction, chosen: Select[int, int], view: View) -> list[TitleFigures]:
    numbers, (mode, rules) = chosen.subquery(), _mode_and_rules(view)
    page = (
        select(numbers, Titles.id, Titles.course, mode.label("mode"), rules.label("rules"))
        .join_from(numbers, Titles.table, Titles.number == numbers.c.number)
        .subquery()
    )
    query = (
        course_figures(page, view.viewer.player, page.c.mode, page.c.rules)
        .add_columns(page.c.id, page.c.mode, page.c.rules)
        .order_by(page.c.sort_key.desc(), page.c.number.desc())
    )
    return tx.rows(TitleFigures, query)
