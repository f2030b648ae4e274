"""Browsing and searching what players have shared."""

import re
from typing import NamedTuple

from pydantic import BaseModel, Field

from game_core.courses.difficulty import DIFFICULTIES
from game_core.courses.features import LETTERS, PLAIN
from game_core.formats.course_text import read_course
from game_core.formats.errors import FormatError
from server.errors import RequestError
from server.services.courses.course_details import StoredTitle, details_of, link_to
from server.services.courses.medals import medal_held
from server.store import players, title_search, titles
from server.store.database import Database
from server.store.title_search import Search, Sort, TitleFigures, View
from server.store.transaction import Transaction
from server.text.user_text import fold, read_line, search_words


class Listed(StoredTitle):
    course: str
    url: str
    players: int = Field(description="Players on the course's board")
    record_ms: int | None
    medal: str | None = Field(description="The medal held by the player who was asked about")


class Listing(BaseModel):
    total: int
    entries: list[Listed]


class HiddenCourse(BaseModel):
    course: str
    title: str


class HiddenCourses(BaseModel):
    entries: list[HiddenCourse]


class ListRequest(NamedTuple):
    search: Search
    sort: Sort
    view: View
    limit: int
    offset: int


def read_search(text: str, course: str, author: str, name: str, difficulty: str, pieces: str) -> Search:
    line, wanted = read_line(text, "search"), _read_choices(pieces, "pieces", (*LETTERS, PLAIN))
    try:
        digits = read_course(line)
    except FormatError:
        digits = ""
    return Search(
        words=search_words(line),
        digits=digits,
        course=course and read_course(course),
        author=author,
        name=search_words(read_line(name, "search")),
        difficulties=tuple(map(DIFFICULTIES.index, _read_choices(difficulty, "difficulty", DIFFICULTIES))),
        letters=tuple(LETTERS[each] for each in wanted if each != PLAIN),
        plain=PLAIN in wanted,
    )


def _read_choices(text: str, parameter: str, choices: tuple[str, ...]) -> list[str]:
    chosen = set(re.findall(r"[^\s,、]+", fold(read_line(text, "search"))))
    if not chosen <= set(choices):
        raise RequestError("filter_unknown", {"parameter": parameter, "names": ", ".join(choices)})
    return sorted(chosen)


def browse(db: Database, request: ListRequest, origin: str) -> Listing:
    search, sort, view, limit, offset = request
    with db.read() as tx:
        if search.author and (author := players.find(tx, search.author)):
            search = search._replace(author=author.id)  # a merged guest's id leads to their player
        page = title_search.page(tx, search, sort, view, limit, offset)
        return Listing(total=title_search.count(tx, search), entries=_entries(tx, page, origin))


def fetch(db: Database, title_id: str, view: View, origin: str) -> Listed:
    with db.read() as tx:
        entries = _entries(tx, title_search.one(tx, title_id, view), origin)
    if not entries:
        raise RequestError("title_unknown")
    return entries[0]


def hidden_courses(db: Database, player_id: str, limit: int) -> HiddenCourses:
    with db.read() as tx:
        rows = titles.hidden_of(tx, player_id, limit)
    return HiddenCourses(entries=[HiddenCourse(course=row.course, title=row.title) for row in rows])


def _entries(tx: Transaction, page: list[TitleFigures], origin: str) -> list[Listed]:
    shown = titles.shown(tx, [row.id for row in page])
    return [
        Listed(
            **dict(details_of(shown[row.id])),
            course=row.course,
            url=link_to(shown[row.id], origin),
            players=row.players,
            record_ms=row.record_ms,
            medal=medal_held(row, row.mode, row.rules),
        )
        for row in page
        if row.id in shown
    ]
